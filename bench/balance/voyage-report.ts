import { FIGURES } from '../../src/series/voyage/content/figures.ts';
import { BUILDS } from '../../src/series/voyage/relic.ts';
import { sum } from '../../src/series/voyage/share.ts';
import { judge, meanOf, median, printRow } from '../measure.ts';
import { playTournament } from './tournament.ts';
import type { Player, VoyageResult } from './voyages.ts';

const SEAS = FIGURES.seas.map(({ legs }) => legs.length + 1);

function percent(results: VoyageResult[], passes: (result: VoyageResult) => boolean): number {
  return (100 * results.filter(passes).length) / Math.max(1, results.length);
}

const winsOf = (results: VoyageResult[]): number => percent(results, ({ isWon }) => isWon);

/** Builds and picks are weighed only against each other, over thousands of voyages, so their Duels are searched less. */
export const COMPARING_BUDGET = 200;

export function hardPlayer(budget: number): Player {
  return { choices: 'hard', duels: 'hard', hunts: 'hard', sieges: 'hard', budget, tier: 1 };
}

/** The percent of the losses that fell at each stop, by sea. */
function lossesOf(results: VoyageResult[]): number[][] {
  const losses = results.filter(({ isWon }) => !isWon);
  return SEAS.map((stops, sea) =>
    Array.from({ length: stops }, (_, stop) =>
      percent(losses, (loss) => loss.sea === sea + 1 && loss.stop === stop + 1),
    ),
  );
}

function printLosses(results: VoyageResult[]): void {
  for (const [sea, stops] of lossesOf(results).entries())
    printRow(
      `  Percent of losses, by stop of sea ${sea + 1}`,
      stops.map((share) => share.toFixed(0).padStart(4)).join(''),
    );
  const bosses = [...new Set(results.flatMap(({ lostTo }) => lostTo ?? []))].sort();
  console.log(
    `    Lost to ${bosses.map((boss) => `${boss} ${results.filter(({ lostTo }) => lostTo === boss).length}`).join(', ')}`,
  );
}

function judgeNewcomer(results: VoyageResult[]): void {
  const losses = lossesOf(results);
  judge('Normal in both wins', winsOf(results), { atLeast: 15, atMost: 45 });
  judge(
    '  Beats the first boss',
    percent(results, ({ sea }) => sea > 1),
    { atLeast: 70 },
  );
  judge('  Its worst stop’s share of the losses', Math.max(...losses.flat()), { atMost: 40 });
  judge('  Its safest sea’s share of the losses', Math.min(...losses.map(sum)), { atLeast: 15 });
  printLosses(results);
  judge('  Its median shots in a Hunt', median(results.flatMap(({ huntShots }) => huntShots)), { atMost: 14 }, 0);
}

function describeRuns(results: VoyageResult[]): void {
  const total = (count: (result: VoyageResult) => number): number => sum(results.map(count));
  const duelShare = (100 * total(({ duelMoves }) => duelMoves)) / total((each) => each.duelMoves + each.otherMoves);
  const won = results.filter(({ isWon }) => isWon);
  const mean = (count: (result: VoyageResult) => number): string => meanOf(won.map(count)).mean.toFixed(1);
  judge('  Duels’ share of the turn-based moves', duelShare, { atLeast: 50 });
  printRow(
    '  In a win: moves, relics, evolved mates',
    ...[mean((each) => each.duelMoves + each.otherMoves), mean(({ relics }) => relics), mean(({ evolved }) => evolved)],
  );
  printRow('  Median percent of a harbour afforded', median(results.flatMap(({ purses }) => purses)).toFixed(1));
  const met = results.filter(({ firstBossCrew }) => firstBossCrew);
  printRow('  Meets the first boss with three', percent(met, ({ firstBossCrew }) => firstBossCrew === 3).toFixed(1));
}

export async function reportVoyages(budget: number, seeds: number): Promise<void> {
  const all: VoyageResult[] = [];
  const sail = async (label: string, changes: Partial<Player>): Promise<VoyageResult[]> => {
    const results = await playTournament(label, 'playVoyage', { ...hardPlayer(budget), ...changes }, seeds);
    all.push(...results);
    return results;
  };
  console.log(
    `\nPercent of voyages, over ${seeds} seeds each (± ${(98 / Math.sqrt(seeds)).toFixed(1)} at most, at 95%)`,
  );
  const hard = await sail('Hard', {});
  judge('Hard in battles and choices wins', winsOf(hard), { atLeast: 60, atMost: 85 });
  printLosses(hard);
  describeRuns(hard);
  judge('Hard on the top tier wins', winsOf(await sail('Top tier', { tier: FIGURES.tiers.length })), {
    atLeast: 5,
    atMost: 25,
  });
  const aimless = await sail('Random choices', { choices: 'easy' });
  judge('Random choices win fewer by', winsOf(hard) - winsOf(aimless), { atLeast: 25 });
  judge('The biggest number in Duels wins', winsOf(await sail('Biggest number', { duels: 'biggest-number' })), {
    atMost: 25,
  });
  const mindless = await sail('Mindless battles', { duels: 'biggest-number', hunts: 'easy', sieges: 'dump' });
  judge('Mindless in every battle wins', winsOf(mindless), { atMost: 10 });
  judge(
    '  Reaches the last stop',
    percent(mindless, ({ sea, stop }) => sea === SEAS.length && stop === SEAS[sea - 1]),
    { atMost: 30 },
  );
  judgeNewcomer(await sail('Normal', { choices: 'normal', duels: 'normal', hunts: 'normal', sieges: 'normal' }));
  const builds: number[] = [];
  for (const build of BUILDS) {
    builds.push(winsOf(await sail(`Favouring ${build}`, { favours: build, budget: COMPARING_BUDGET })));
    printRow(`Hard, favouring ${build}, wins`, builds[builds.length - 1].toFixed(1));
  }
  judge('  From the best build to the worst', Math.max(...builds) - Math.min(...builds), { atMost: 20 });
  const pits = all.flatMap((result) => result.pits);
  judge(`With no winning order, of ${pits.length} Pits`, pits.filter((wins) => wins === 0).length, { atMost: 0 }, 0);
  judge(`Stuck, of ${all.length} voyages`, all.filter(({ isStuck }) => isStuck).length, { atMost: 0 }, 0);
}
