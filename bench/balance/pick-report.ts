import { VESSELS } from '../../src/series/voyage/content/content.ts';
import { meanOf, printRow } from '../measure.ts';
import { playTournament } from './tournament.ts';
import { COMPARING_BUDGET, hardPlayer } from './voyage-report.ts';
import type { VoyageResult } from './voyages.ts';

/** Hard wins about half of its voyages on this tier when it picks by chance, which is where a pick shows most. */
const TRIAL_TIER = 2;
/** A pick that surely gains or loses this many points of wins is always, or never, the right one. */
const DECISIVE = 10;

interface Effect {
  name: string;
  mean: number;
  margin: number;
}

/**
 * The bot takes one of those on offer by chance, so each offer is a small randomised trial of taking this and not one
 * of the others. Only a voyage's first offer of it counts, so that trials are independent.
 */
function effectOf(name: string, results: VoyageResult[]): Effect {
  const trials = results.flatMap(({ picks, isWon }) => {
    const pick = picks.find(({ offered }) => offered.includes(name));
    return pick ? [{ isTaken: pick.taken === name, value: 100 * Number(isWon) }] : [];
  });
  const [taken, left] = [true, false].map((wanted) =>
    meanOf(trials.filter(({ isTaken }) => isTaken === wanted).map(({ value }) => value)),
  );
  return { name, mean: taken.mean - left.mean, margin: 1.96 * Math.hypot(taken.error, left.error) };
}

function verdictOn({ mean, margin }: Effect): string {
  if (Math.abs(mean) - margin < DECISIVE) return '';
  return mean > 0 ? 'ALWAYS RIGHT' : 'NEVER RIGHT';
}

export async function reportPicks(seeds: number): Promise<void> {
  const player = { ...hardPlayer(COMPARING_BUDGET), tier: TRIAL_TIER };
  const results = await playTournament('Picks by chance', 'playVoyage', { ...player, isTrial: true }, seeds);
  const names = new Set(results.flatMap(({ picks }) => picks.flatMap(({ offered }) => offered)));
  const effects = [...names].map((name) => effectOf(name, results)).sort((one, other) => other.mean - one.mean);
  console.log(
    `\nPoints of wins for taking each in place of another on offer, in ${seeds} voyages on tier ${TRIAL_TIER}`,
  );
  for (const kind of ['Relic', 'Upgrade', 'First mate']) {
    for (const effect of effects.filter(({ name }) => name.startsWith(kind)))
      printRow(effect.name, `${effect.mean.toFixed(1)} ± ${effect.margin.toFixed(1)}`, verdictOn(effect));
  }
  console.log('\nPercent of voyages won by Hard in each ship, on the same tier');
  for (const { id, name } of VESSELS) {
    const wins = await playTournament(name, 'playVoyage', { ...player, vessel: id }, Math.ceil(seeds / 20));
    const { mean, error } = meanOf(wins.map(({ isWon }) => 100 * Number(isWon)));
    printRow(name, `${mean.toFixed(1)} ± ${(1.96 * error).toFixed(1)}`);
  }
}
