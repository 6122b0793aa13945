import { LEVELS, type Level } from '../../src/bots/bot.ts';
import { createFleetBot } from '../../src/bots/fleet/fleet-bot.ts';
import challenges from '../../src/data/hunts.json' with { type: 'json' };
import { type Fleet, fleet } from '../../src/ecs/fleet/fleet.ts';
import type { Outcome } from '../../src/ecs/game.ts';
import { Match } from '../../src/ecs/match.ts';
import { judge, meanOf, median, printRow } from '../measure.ts';

/** Hulls that outlast any Hunt, so that a defeat never cuts the count of shots short. */
const UNSINKABLE = [50, 50];

function playHunts(options: unknown, level: Level, seeds: number): Outcome<Fleet>[] {
  return Array.from({ length: seeds }, (_, seed) => {
    const match = Match.start(fleet, options, seed);
    const bot = createFleetBot(level, seed);
    for (;;) {
      const outcome = match.outcome();
      if (outcome) return outcome;
      const played = match.play(0, bot(match.view(0)) ?? { kind: 'resign' });
      if (!played.ok) throw new Error(played.reason);
    }
  });
}

function meanMisses(outcomes: Outcome<Fleet>[]): number {
  return meanOf(outcomes.map(({ shots, hits }) => shots[0] - hits[0])).mean;
}

function printHunts(label: string, options: unknown, seeds: number): void {
  for (const level of LEVELS) {
    const outcomes = playHunts(options, level, seeds);
    const won = meanOf(outcomes.map(({ winner }) => (winner === 0 ? 100 : 0))).mean;
    const damage = meanOf(outcomes.map(({ hunt }) => hunt?.wounds.reduce((sum, wound) => sum + wound) ?? 0)).mean;
    printRow(`${label}, ${level}`, won.toFixed(0), meanMisses(outcomes).toFixed(2), damage.toFixed(2));
  }
}

export function reportHunts(seeds: number): void {
  console.log(`\nHunt, on ${seeds} seeds`);
  printRow('', 'won, %', 'misses', 'damage');
  printHunts('The default', { hunt: true }, seeds);
  for (const { name, options } of Object.values(challenges)) printHunts(name, options, seeds);
  const reading = playHunts({ ships: UNSINKABLE, hunt: true }, 'normal', seeds);
  // A seed gives the same layout however many clues there are.
  const ignoring = playHunts({ ships: UNSINKABLE, hunt: { clues: 0 } }, 'normal', seeds);
  judge('Normal’s median shots', median(reading.map(({ shots }) => shots[0])), { atMost: 14 }, 0);
  judge('Misses with the clues, over those without', meanMisses(reading) / meanMisses(ignoring), { atMost: 0.5 }, 2);
}
