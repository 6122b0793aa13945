import { FIGURES } from '../../src/series/voyage/figures.ts';
import { RELICS } from '../../src/series/voyage/relics.ts';
import { judge, meanOf, printRow } from '../measure.ts';
import { playTournament } from './tournament.ts';
import type { BotSettings, VoyageResult } from './voyages.ts';

type Estimate = ReturnType<typeof meanOf>;

const winsOf = (results: VoyageResult[]): Estimate => meanOf(results.map(({ isWon }) => 100 * Number(isWon)));
const margin = (error: number, digits = 1): string => `± ${(1.96 * error).toFixed(digits)}`;

/**
 * The bot takes one of the relics on offer by chance, so each offer is a small randomised trial: the effect is
 * that of taking this relic and not one of the others. Only a voyage's first offer of it counts, so trials are independent.
 */
function effectOf(id: string, results: VoyageResult[], measure: (result: VoyageResult) => number): Estimate {
  const trials = results.flatMap((result) => {
    const pick = result.picks.find(({ offered }) => offered.includes(id));
    return pick ? [{ isTaken: pick.taken === id, value: measure(result) }] : [];
  });
  const [taken, left] = [true, false].map((wanted) =>
    meanOf(trials.filter(({ isTaken }) => isTaken === wanted).map(({ value }) => value)),
  );
  return { mean: taken.mean - left.mean, error: Math.hypot(taken.error, left.error) };
}

function reportRelics(results: VoyageResult[]): void {
  const signed = ({ mean, error }: Estimate, digits: number): string =>
    `${mean < 0 ? '' : '+'}${mean.toFixed(digits)} ${margin(error, digits)}`;
  console.log(`\nTaking a relic in place of another on offer, in ${results.length} voyages by Hard`);
  printRow('', 'Points of wins', 'Score');
  for (const { id, name } of RELICS) {
    const wins = effectOf(id, results, ({ isWon }) => 100 * Number(isWon));
    const score = effectOf(id, results, (result) => result.score / (FIGURES.tiers[result.tier - 1].scorePercent / 100));
    printRow(name, signed(wins, 1), signed(score, 0));
  }
}

export async function reportVoyages(budget: number, seeds: number): Promise<void> {
  const sail = (level: BotSettings['level'], tier: number): Promise<VoyageResult[]> =>
    playTournament(`${level} on tier ${tier}`, 'playVoyage', { level, tier, budget }, seeds);
  console.log(`\nPercent of voyages won (± 95% interval), over ${seeds} seeds each`);
  const byTier: VoyageResult[][] = [];
  for (const [index, { name }] of FIGURES.tiers.entries()) {
    byTier.push(await sail('hard', index + 1));
    const { mean, error } = winsOf(byTier[index]);
    if (index === 0) judge(`Hard on ${name} (${margin(error)})`, mean, { atLeast: 50, atMost: 85 });
    else printRow(`Hard on ${name} (${margin(error)})`, mean.toFixed(1));
  }
  const easy = await sail('easy', 1);
  judge(`Easy on ${FIGURES.tiers[0].name}`, winsOf(easy).mean, { atMost: 4.9 });
  const top = byTier[byTier.length - 1];
  const gap = meanOf(byTier[0].map(({ isWon }, seed) => 100 * (Number(isWon) - Number(top[seed].isWon))));
  judge(`The top tier is harder by (${margin(gap.error)})`, gap.mean, { atLeast: 20 });

  const all = [...byTier.flat(), ...easy];
  const pits = all.flatMap((result) => result.pits);
  judge(`Stuck, of ${all.length} voyages`, all.filter(({ isStuck }) => isStuck).length, { atMost: 0 }, 0);
  judge(`With no winning order, of ${pits.length} Pits`, pits.filter((wins) => wins === 0).length, { atMost: 0 }, 0);
  const settings: BotSettings = { level: 'hard', tier: byTier.length, budget };
  const stars = (await playTournament('villages', 'raidEveryVillage', settings, seeds)).flat();
  judge(`With no star, of ${stars.length} villages`, stars.filter((count) => count === 0).length, { atMost: 0 }, 0);
  reportRelics(byTier.flat());
}
