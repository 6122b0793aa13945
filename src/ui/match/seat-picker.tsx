import { type Component, createSignal, type JSX, Match, Show, Switch } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { LEVELS, type Level } from '../../bots/bot.ts';
import type { Pair } from '../../ecs/seat.ts';
import { addPlayer } from '../../storage/add-player.ts';
import type { Contestant } from '../../storage/matches.ts';
import { choosePlayer, type Player } from '../../storage/players.ts';
import { Choice } from '../controls/choice.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { Icon } from '../controls/icon.tsx';
import { plusIcon } from '../controls/icons.ts';
import { capitalised } from '../controls/words.ts';
import { NameForm } from '../players/name-form.tsx';
import { currentPlayer, players, playerWithId, refreshOverview } from '../state/overview.ts';
import { freshSeed, isPerson, person } from './seats.ts';

function computer(level: Level): Contestant {
  return { kind: 'computer', level, seed: freshSeed() };
}

export function idOf(contestant: Contestant): string | null {
  return contestant.kind === 'player' ? contestant.id : null;
}

export function usualSeats(against: 'computer' | 'friend' = 'computer'): Pair<Contestant> {
  const friend = players().find((player) => player !== currentPlayer());
  return [person(currentPlayer()), against === 'computer' ? computer('normal') : person(friend)];
}

/** The players, and then Guest, as the options of a choice. */
export function playerOptions(some: Player[]): [string | null, string][] {
  return [...some.map(({ id, name }): [string, string] => [id, name]), [null, 'Guest']];
}

/** Whether the second seat is kept for a friend on another device. */
export function isInviting(seats: Pair<Contestant>): boolean {
  return seats[1].kind === 'remote';
}

interface SeatPickerProps {
  seats: Pair<Contestant>;
  /** A line on how each level of the computer plays. Without this, the only opponent is a friend. */
  levels?: Record<Level, string>;
  /** With this, a friend on another device is offered too, and it is shown once that is chosen. */
  RemoteOptions?: Component;
  onChange: (seats: Pair<Contestant>) => void;
}

/** Chooses a person for the first seat, and the computer or a different person for the second. */
export function SeatPicker(props: SeatPickerProps): JSX.Element {
  const [isAdding, setAdding] = createSignal(false);
  const others = (): Player[] => players().filter(({ id }) => id !== idOf(props.seats[0]));
  const level = (): Level | false => props.seats[1].kind === 'computer' && props.seats[1].level;
  const seatSecond = (contestant: Contestant): void => props.onChange([props.seats[0], contestant]);
  const seatFirst = (id: string | null): void => {
    const [first, second] = props.seats;
    props.onChange([person(playerWithId(id)), id !== null && id === idOf(second) ? first : second]);
  };
  const isAlone = (): boolean => !isPerson(props.seats[1]);
  const opponents = {
    computer: () => computer('normal'),
    friend: () => person(others().at(0)),
    remote: (): Contestant => ({ kind: 'remote', name: 'Your friend' }),
  };
  const hint = (): string => {
    if (isInviting(props.seats)) return 'Your friend scans a code or opens a link.';
    return props.levels?.[level() as Level] ?? 'You take turns on this device.';
  };
  const seatNewcomer = async (player: Player): Promise<void> => {
    if (isAlone()) await choosePlayer(player.id);
    await refreshOverview();
    setAdding(false);
    if (isAlone()) seatFirst(player.id);
    else seatSecond(person(player));
  };
  return (
    <>
      <Choice legend="You" options={playerOptions(players())} value={idOf(props.seats[0])} onChange={seatFirst} />
      <Show when={props.levels}>
        <Choice<keyof typeof opponents>
          legend="Against"
          options={[
            ['computer', 'The computer'],
            ['friend', 'A friend'],
            ...(props.RemoteOptions ? [['remote', 'A friend on another device'] as const] : []),
          ]}
          value={level() ? 'computer' : isAlone() ? 'remote' : 'friend'}
          onChange={(kind) => seatSecond(opponents[kind]())}
        />
      </Show>
      <Switch>
        <Match when={level()}>
          {(chosen) => (
            <Choice
              legend="Level"
              options={LEVELS.map((each) => [each, capitalised(each)] as const)}
              value={chosen()}
              onChange={(each) => seatSecond(computer(each))}
            />
          )}
        </Match>
        <Match when={isInviting(props.seats)}>
          <Dynamic component={props.RemoteOptions} />
        </Match>
        <Match when={true}>
          <Choice
            legend="Your friend"
            options={playerOptions(others())}
            value={idOf(props.seats[1])}
            onChange={(id) => seatSecond(person(playerWithId(id)))}
          />
        </Match>
      </Switch>
      <div class="seat-footer">
        <p class="hint">{hint()}</p>
        <button type="button" class="button" onClick={() => setAdding(true)}>
          <Icon svg={plusIcon} />
          Player
        </button>
      </div>
      <Show when={isAdding()}>
        <Dialog title="New player" onClose={() => setAdding(false)}>
          <NameForm label="Name" action="Add" submit={(name) => addPlayer(name, isAlone())} onDone={seatNewcomer} />
        </Dialog>
      </Show>
    </>
  );
}
