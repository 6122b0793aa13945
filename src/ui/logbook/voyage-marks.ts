import { BOSSES, RELICS } from '../../series/voyage/content/content.ts';
import { readState } from '../../series/voyage/read-state.ts';
import { BUILDS, partsOf } from '../../series/voyage/relic.ts';
import { isWon } from '../../series/voyage/score.ts';
import { legsPassed } from '../../series/voyage/state.ts';
import { leaderOf, type Stop } from '../../series/voyage/stop.ts';
import { unlocksFrom } from '../../series/voyage/unlocks.ts';
import type { SavedVoyage } from '../../storage/voyages.ts';
import { monsterMarks } from './duel-marks.ts';
import { BARS } from './feats.ts';
import { type Mark, marksFor, marksIf } from './marks.ts';

const BOSS_IDS = new Set(BOSSES.map((boss) => leaderOf(boss).id));
const RELIC_IDS = new Set(RELICS.map(({ id }) => id));

/** The fortress of an earlier format is a boss's stop, and is none of today's bosses. */
function bossesAt(stops: Stop[]): string[] {
  return stops.flatMap((stop) => (stop.kind === 'boss' ? leaderOf(stop).id : [])).filter((id) => BOSS_IDS.has(id));
}

/** The monsters that it has fought are not here, since each battle is a match with marks of its own. */
export function voyageMarks({ state, unlocks, assisted }: SavedVoyage): Mark[] {
  const read = readState(state);
  // A feat that has opened a ship or a relic is shown as earned, whatever became of the state.
  if (!read.ok) return (unlocks?.feats ?? []) as Mark[];
  const voyage = read.value;
  const { chart, route, crew, relics, recruited, tier, pitsWon } = voyage;
  const stops = route.map((lane, leg) => chart[leg][lane]);
  const skilled = [
    ...marksIf({
      'pit-won': pitsWon,
      'full-build': BUILDS.some((build) => partsOf(build, voyage) >= BARS.buildParts),
      'storm-won': isWon(voyage) && tier.number >= BARS.stormTier,
    }),
    ...marksFor('boss-beaten', bossesAt(stops.slice(0, legsPassed(voyage)))),
  ];
  return [
    ...((unlocks ?? unlocksFrom(voyage)).feats as Mark[]),
    ...monsterMarks([...recruited.map((id) => ({ id })), ...crew.map(({ species }) => species)]),
    ...marksFor(
      'relic',
      relics.map(({ id }) => id).filter((id) => RELIC_IDS.has(id)),
    ),
    ...marksFor('boss-met', bossesAt(stops)),
    ...(assisted ? [] : skilled),
  ];
}
