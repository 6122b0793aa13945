import { createRandom } from '../../random.ts';
import { orThrow } from '../../result.ts';
import { SEATS } from '../../seat.ts';
import { dealDamage } from '../../systems/damage.ts';
import { spawnInOrder } from '../../systems/spawn-order.ts';
import { setComponents } from '../../world.ts';
import { randomLayout } from '../layouts.ts';
import { markFinding } from '../marks.ts';
import { setPosition } from '../placing.ts';
import { boardOf, type FleetWorld, fleetOf } from '../world.ts';
import { clueFor, LINES, rankClues } from './clues.ts';
import { readLayout } from './puzzle.ts';
import type { Gun, HuntSetup } from './setup.ts';
import { ENEMY, HUNTER } from './sides.ts';

const NO_GUN: Gun = { countdown: 0, damage: 0 };

/** Takes the place of placing. Records depend on every draw made here, so their order may never change. */
export function openHunt(world: FleetWorld, { guns, clues, wounds, perks, puzzle }: HuntSetup, seed: number): void {
  const { Board, Health } = world.components;
  const random = createRandom(seed);
  const rules = { ...world.setup, ships: world.seas[ENEMY].shapes };
  const layout = puzzle ? orThrow(readLayout(puzzle, rules)) : randomLayout(rules, random);
  for (const [index, ship] of fleetOf(world, ENEMY).entries()) {
    const { countdown, damage } = guns[index] ?? NO_GUN;
    setPosition(world, ship, layout[index]);
    setComponents(world, ship, { Gun: { countdown, reload: countdown, damage } });
  }
  for (const [index, ship] of fleetOf(world, HUNTER).entries())
    dealDamage(world, ship, Math.min(wounds[index] ?? 0, Health.max[ship] - 1));
  for (const seat of SEATS) Board.ready[boardOf(world, seat)] = 1;

  const shipCells = layout.flatMap(({ cells }) => cells);
  const shown = puzzle
    ? puzzle.lines.map((line) => clueFor(line, shipCells, rules.size))
    : rankClues(shipCells, rules.size, random).slice(0, clues);
  for (const { line, index, count } of shown)
    spawnInOrder(world, { Owner: { seat: ENEMY }, Clue: { line: LINES.indexOf(line), index, count } });

  const unseen = random.shuffle(shipCells);
  for (const [index, { kind, amount }] of perks.entries()) {
    spawnInOrder(world, { Owner: { seat: HUNTER }, Perk: { index } });
    if (kind === 'sighting') for (const cell of unseen.splice(0, amount)) markFinding(world, ENEMY, cell, 'Sighting');
  }
}
