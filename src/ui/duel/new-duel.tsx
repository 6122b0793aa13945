import { A, useNavigate, useSearchParams } from '@solidjs/router';
import { createResource, createSignal, For, type JSX, Match, Show, Switch } from 'solid-js';
import type { Roster, Species } from '../../ecs/duel/roster.ts';
import { perSeat, SEATS, type Seat } from '../../ecs/seat.ts';
import { loadMatch } from '../../storage/matches.ts';
import { loadRoster } from '../../storage/roster.ts';
import { Icon } from '../controls/icon.tsx';
import { bookOpenIcon } from '../controls/icons.ts';
import { Screen } from '../controls/screen.tsx';
import { Curtain } from '../match/curtain.tsx';
import { GuideButton } from '../match/guide.tsx';
import { SeatPicker, usualSeats } from '../match/seat-picker.tsx';
import { isPerson, matchPath, seatNames } from '../match/seats.ts';
import { spriteOf } from '../monsters/looks.tsx';
import { duelGuide } from './duel-guide.tsx';
import { type Plan, planRematch, seatsToPick, startDuel } from './plan.ts';
import { TeamPicker } from './team-picker.tsx';

const LEVELS = {
  easy: 'Easy picks its moves at random.',
  normal: 'Normal knows its types, and when to switch.',
  hard: 'Hard thinks many turns ahead. It knows the odds, but never the dice.',
};

function DuelLobby(props: { roster: Roster; rematch: Plan | undefined }): JSX.Element {
  const navigate = useNavigate();
  const [plan, setPlan] = createSignal<Plan>(props.rematch ?? { seats: usualSeats(), teams: [[], []], first: 0 });
  const [pickers, setPickers] = createSignal<Seat[]>([]);
  const [isCurtained, setCurtained] = createSignal(false);
  const [isStarting, setStarting] = createSignal(false);
  const nameOf = (seat: Seat): string => seatNames(plan().seats)[seat];
  const setTeam = (seat: Seat, team: Species[]): Plan =>
    setPlan({ ...plan(), teams: perSeat((each) => (each === seat ? team : plan().teams[each])) });

  async function passTo(seats: Seat[]): Promise<void> {
    setStarting(seats.length === 0);
    setCurtained(plan().seats.every(isPerson));
    setPickers(seats);
    if (seats.length === 0) navigate(matchPath(await startDuel(plan(), props.roster)), { replace: true });
  }
  if (props.rematch) passTo(seatsToPick(props.rematch));

  return (
    <Switch>
      <Match when={isStarting()}>{null}</Match>
      <Match when={pickers().length === 0}>
        <Screen title="Duel" tools={<GuideButton guide={duelGuide(props.roster.chart)} />}>
          <div class="sheet">
            <div class="panel lobby">
              <div class="poster duel-poster">
                <For each={['lodesteer', 'mantishear']}>{(id) => <img src={spriteOf({ id })} alt="" />}</For>
              </div>
              <div class="stack">
                <SeatPicker
                  seats={plan().seats}
                  levels={LEVELS}
                  onChange={(seats) => setPlan({ seats, teams: [[], []], first: 0 })}
                />
              </div>
            </div>
          </div>
          <div class="row fill confirm">
            <A href="/duel/roster" replace class="button">
              <Icon svg={bookOpenIcon} />
              Monsters
            </A>
            <button
              type="button"
              class="button main"
              onClick={() => passTo(SEATS.filter((seat) => isPerson(plan().seats[seat])))}
            >
              Pick teams
            </button>
          </div>
        </Screen>
      </Match>
      <Match when={isCurtained()}>
        <Curtain name={nameOf(pickers()[0])} task="pick your team" onLift={() => setCurtained(false)} />
      </Match>
      <Match when={pickers()} keyed>
        {([seat, ...later]) => (
          <TeamPicker
            name={nameOf(seat)}
            roster={props.roster}
            team={plan().teams[seat]}
            onChange={(team) => setTeam(seat, team)}
            onDone={() => passTo(later)}
            onBack={() => setPickers([])}
          />
        )}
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
