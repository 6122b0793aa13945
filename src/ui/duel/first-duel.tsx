// A newcomer's first match: a real Duel, cut down so that each of its few turns teaches one thing.
import { A } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { type Duel, duel } from '../../ecs/duel/duel.ts';
import { builtInRoster } from '../../ecs/duel/roster.ts';
import { builtInRules, type DuelSetup } from '../../ecs/duel/setup.ts';
import type { DuelView } from '../../ecs/duel/view.ts';
import { Match } from '../../ecs/match.ts';
import { perSeat, SEATS } from '../../ecs/seat.ts';
import { createMatch, type SavedMatch, seriesKindOf } from '../../storage/matches.ts';
import { snapshotOf } from '../../storage/snapshot.ts';
import type { MatchPurpose } from '../match/purpose.ts';
import { person } from '../match/seats.ts';
import type { Tip } from '../match/tips.ts';
import { currentPlayer } from '../state/overview.ts';

const SERIES = { kind: 'first-duel' };
const TEAMS = [
  ['spigotusk', 'wickmoth'],
  ['kettlehog', 'stooltoad'],
];

export function firstDuelSetup(): DuelSetup {
  const { monsters, chart } = builtInRoster();
  return {
    teams: perSeat((seat) => TEAMS[seat].flatMap((id) => monsters.filter((each) => each.id === id))),
    first: 0,
    chart,
    rules: { ...builtInRules(), secondShield: 0 },
    patterns: [[0], [0]],
  };
}

/** The leads are chosen already, so that the first thing to press is an ability. */
export function startFirstDuel(): Promise<SavedMatch> {
  const match = new Match(duel, firstDuelSetup(), 1);
  for (const seat of SEATS) if (match.waitingFor() === seat) match.play(seat, { kind: 'lead', monster: 0 });
  // Like a roster of one's own, these teams would make a best too easy.
  const options = { series: SERIES, ownRoster: true };
  return createMatch(
    [person(currentPlayer()), { kind: 'computer', level: 'easy', seed: 1, name: 'Pirate' }],
    snapshotOf(match),
    options,
  );
}

/** Whether those two places of the teams are facing each other. */
function isBout({ phase, sides }: DuelView, own: number, foe: number): boolean {
  return phase !== 'over' && sides[0].active === own && sides[1].active === foe;
}

const isBurning = ({ sides }: DuelView): boolean =>
  sides[1].monsters[1].statuses.some(({ status }) => status === 'burn');

const TIPS: Tip<Duel>[] = [
  {
    id: 'first-attack',
    words: 'Water beats Fire. Tap Squirt!',
    isDue: ({ view }) => isBout(view, 0, 0) && view.turns === 0,
  },
  {
    id: 'first-intent',
    words: 'Your buttons show your damage, and the foe shows its next move.',
    isDue: ({ view }) => isBout(view, 0, 0),
  },
  {
    id: 'first-switch',
    words: 'Grass beats Water, but Fire beats Grass. Switch to Wickmoth!',
    isDue: ({ view }) => isBout(view, 0, 1),
  },
  {
    id: 'first-burn',
    words: 'Moves work together. Set it burning with Drip Wax.',
    isDue: ({ view }) => isBout(view, 1, 1) && !isBurning(view),
  },
  {
    id: 'first-pay-off',
    words: 'Now Fan Flames does double!',
    isDue: ({ view }) => isBout(view, 1, 1) && isBurning(view) && view.sides[1].monsters[1].health > 0,
  },
];

function OnToVoyage(): JSX.Element {
  return (
    <div class="row fill">
      <A href="/" replace class="button">
        All games
      </A>
      <A href="/voyage" replace class="button main">
        Start a voyage
      </A>
    </div>
  );
}

export function purposeOf(match: SavedMatch): Partial<MatchPurpose> {
  if (seriesKindOf(match) !== SERIES.kind) return {};
  return { tips: TIPS, startsPlain: true, place: 'beach', WayOn: OnToVoyage };
}
