import { A, useNavigate, useSearchParams } from '@solidjs/router';
import { createResource, createSignal, For, type JSX, Match, Show, Switch } from 'solid-js';
import type { Roster } from '../../ecs/duel/roster.ts';
import { builtInRules } from '../../ecs/duel/setup.ts';
import { type Pair, perSeat, SEATS, type Seat } from '../../ecs/seat.ts';
import { type Contestant, loadMatch } from '../../storage/matches.ts';
import { loadRoster } from '../../storage/roster.ts';
import { Icon } from '../controls/icon.tsx';
import { bookOpenIcon } from '../controls/icons.ts';
import { Screen } from '../controls/screen.tsx';
import { GuideButton } from '../match/guide.tsx';
import { createLobbySeats } from '../match/lobby-seats.ts';
import { idOf, isInviting, SeatPicker } from '../match/seat-picker.tsx';
import { isPerson, matchPath } from '../match/seats.ts';
import { spriteOf } from '../monsters/looks.tsx';
import { createRemembered } from '../navigation/remembered.ts';
import { InviteButton, RelayButton } from '../remote/invite-button.tsx';
import { duelGuide } from './duel-guide.tsx';
import { PickingTurns } from './picking-turns.tsx';
import { type Plan, planRematch, seatsToPick, startDuel } from './plan.ts';

const LEVELS = {
  easy: 'Easy picks its moves at random.',
  normal: 'Normal knows its types, and when to switch.',
  hard: 'Hard thinks many turns ahead. It knows the odds, but never the dice.',
};

function DuelLobby(props: { roster: Roster; rematch: Plan | undefined }): JSX.Element {
  const navigate = useNavigate();
  const [seats, setSeats] = createLobbySeats('duel');
  const [rematch, setRematch] = createSignal(props.rematch);
  if (props.rematch) setSeats(props.rematch.seats);
  // Picks are secret, so they are kept only while the same people sit in the same seats.
  const whoPlays = (): string => String(seats().map((each) => idOf(each) ?? each.kind));
  const [picks, setPicks] = createRemembered<Pair<string[]>>('duel picks', [[], []], whoPlays);
  if (props.rematch) setPicks(perSeat((seat) => props.rematch?.teams[seat].map(({ id }) => id) ?? []));
  const plan = (): Plan => ({
    seats: seats(),
    teams: perSeat((seat) => picks()[seat].flatMap((id) => props.roster.monsters.filter((each) => each.id === id))),
    first: rematch()?.first ?? 0,
  });
  /** Undefined in the lobby, and empty once everyone has picked. */
  const [pickers, setPickers] = createSignal<Seat[]>();

  const changeSeats = (changed: Pair<Contestant>): void => {
    const before = whoPlays();
    setSeats(changed);
    if (whoPlays() === before) return;
    setRematch();
    setPicks([[], []]);
  };
  async function passTo(picking: Seat[]): Promise<void> {
    setPickers(picking);
    if (picking.length > 0) return;
    const starting = startDuel(plan(), props.roster);
    setPicks([[], []]);
    navigate(matchPath(await starting), { replace: true });
  }
  if (props.rematch) passTo(seatsToPick(props.rematch));

  return (
    <Switch>
      <Match when={!pickers()}>
        <Screen title="Duel" tools={<GuideButton guide={duelGuide(props.roster.chart)} />}>
          <div class="sheet">
            <div class="panel lobby">
              <div class="poster duel-poster">
                <For each={['lodesteer', 'mantishear']}>{(id) => <img src={spriteOf({ id })} alt="" />}</For>
              </div>
              <div class="stack">
                <SeatPicker seats={seats()} levels={LEVELS} RemoteOptions={RelayButton} onChange={changeSeats} />
              </div>
            </div>
          </div>
          <div class="row fill confirm">
            <A href="/duel/roster" class="button">
              <Icon svg={bookOpenIcon} />
              Monsters
            </A>
            <Show
              when={!isInviting(seats())}
              fallback={
                <InviteButton game="duel" host={seats()[0]} terms={{ roster: props.roster, rules: builtInRules() }} />
              }
            >
              <button
                type="button"
                class="button main"
                onClick={() => passTo(SEATS.filter((seat) => isPerson(seats()[seat])))}
              >
                Pick teams
              </button>
            </Show>
          </div>
        </Screen>
      </Match>
      <Match when={pickers()?.length}>
        <PickingTurns
          plan={plan()}
          roster={props.roster}
          pickers={pickers() ?? []}
          onChange={(seat, team) =>
            setPicks(perSeat((each) => (each === seat ? team.map(({ id }) => id) : picks()[each])))
          }
          onDone={() => passTo([])}
          onBack={() => setPickers()}
        />
      </Match>
    </Switch>
  );
}

/**
 * Sets up a duel. `?after=` with a finished match's id sets up a rematch, where the seats in `keep` keep their teams.
 */
export default function NewDuel(): JSX.Element {
  const [search] = useSearchParams<{ after: string; keep: string }>();
  const [loaded] = createResource(async () => {
    const { roster } = await loadRoster();
    const last = search.after ? await loadMatch(search.after) : undefined;
    const keeps = perSeat((seat) => search.keep?.includes(String(seat)) ?? false);
    return { roster, rematch: last && planRematch(last, keeps, roster) };
  });
  return <Show when={loaded()}>{(ready) => <DuelLobby {...ready()} />}</Show>;
}
