import { createSignal, type JSX, Show } from 'solid-js';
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
import { freshSeed } from './seats.ts';

export function person(player: Player | undefined): Contestant {
  return player ? { kind: 'player', id: player.id, name: player.name } : { kind: 'guest' };
}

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

interface SeatPickerProps {
  seats: Pair<Contestant>;
  /** A line on how each level of the computer plays. Without this, the only opponent is a friend. */
  levels?: Record<Level, string>;
  onChange: (seats: Pair<Contestant>) => void;
}

/** Chooses a person for the first seat, and the computer or a different person for the second. */
export function SeatPicker(props: SeatPickerProps): JSX.Element {
  const [isAdding, setAdding] = createSignal(false);
  const others = (): Player[] => players().filter(({ id }) => id !== idOf(props.seats[0]));
  const named = (some: Player[]): [string | null, string][] => [
    ...some.map(({ id, name }): [string, string] => [id, name]),
    [null, 'Guest'],
  ];
  const level = (): Level | false => props.seats[1].kind === 'computer' && props.seats[1].level;
  const seatSecond = (contestant: Contestant): void => props.onChange([props.seats[0], contestant]);
  const seatFirst = (id: string | null): void => {
    const [first, second] = props.seats;
    props.onChange([person(playerWithId(id)), id !== null && id === idOf(second) ? first : second]);
  };
  const seatNewcomer = async (player: Player): Promise<void> => {
    if (level()) await choosePlayer(player.id);
    await refreshOverview();
    setAdding(false);
    if (level()) seatFirst(player.id);
    else seatSecond(person(player));
  };
  return (
    <>
      <Choice legend="You" options={named(players())} value={idOf(props.seats[0])} onChange={seatFirst} />
      <Show when={props.levels}>
        <Choice
          legend="Against"
          options={[
            [true, 'The computer'],
            [false, 'A friend'],
          ]}
          value={Boolean(level())}
          onChange={(isComputer) => seatSecond(isComputer ? computer('normal') : person(others().at(0)))}
        />
      </Show>
      <Show
        when={level()}
        fallback={
          <Choice
            legend="Your friend"
            options={named(others())}
            value={idOf(props.seats[1])}
            onChange={(id) => seatSecond(person(playerWithId(id)))}
          />
        }
      >
        {(chosen) => (
          <Choice
            legend="Level"
            options={LEVELS.map((each) => [each, capitalised(each)] as const)}
            value={chosen()}
            onChange={(each) => seatSecond(computer(each))}
          />
        )}
      </Show>
      <div class="seat-footer">
        <p class="hint">{props.levels?.[level() as Level] ?? 'You take turns on this device.'}</p>
        <button type="button" class="button" onClick={() => setAdding(true)}>
          <Icon svg={plusIcon} />
          Player
        </button>
      </div>
      <Show when={isAdding()}>
        <Dialog title="New player" onClose={() => setAdding(false)}>
          <NameForm
            label="Name"
            action="Add"
            submit={(name) => addPlayer(name, Boolean(level()))}
            onDone={seatNewcomer}
          />
        </Dialog>
      </Show>
    </>
  );
}
