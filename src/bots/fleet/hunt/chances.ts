// Listing every layout that fits the clues is too slow, so the chances are estimated by belief propagation: each ship
// has a weight for each position, and each clue in turn favours those that leave the others a count they can make up.
import { type Cell, cellNamed, cellsAround } from '../../../ecs/fleet/cells.ts';
import { cellsInLine } from '../../../ecs/fleet/hunt/clues.ts';
import type { HuntView } from '../../../ecs/fleet/hunt/view.ts';
import { fleetPositions } from '../../../ecs/fleet/layouts.ts';
import { targetMarks } from '../../../ecs/fleet/sightings.ts';
import type { FleetView } from '../../../ecs/fleet/view.ts';

const ROUNDS = 3;
/** No factor is ever quite 0, so that it can be divided out again. */
const NEARLY_NONE = 1e-9;

/** The positions that one ship may still have, as their cells, and the weight of each. */
interface Belief {
  positions: Cell[][];
  weights: number[];
}

/** Cells that are known to hold `count` ship cells: a clue's line, or one sighted cell. */
interface Tally {
  count: number;
  /** By ship and position: how many of the cells it covers. */
  covers: number[][];
  /** By ship and number of cells covered: the factor that this tally has put into the weights. */
  factors: number[][];
}

/** A ship covers its own hits, and otherwise only open cells. */
function beliefsOf(view: FleetView, { enemies }: HuntView): Belief[] {
  const { size, touching } = view;
  const marks = targetMarks(view);
  const hits = enemies.map((enemy) => enemy.hits.map((name) => cellNamed(name, size)));
  return fleetPositions({ size, ships: view.foeShips }).map((all, ship) => {
    const isFree = marks.map((mark, cell) => mark === 'open' || hits[ship].includes(cell));
    if (!touching) for (const cell of cellsAround(hits.toSpliced(ship, 1).flat(), size)) isFree[cell] = false;
    const positions = all
      .map(({ cells }) => cells)
      .filter((cells) => hits[ship].every((hit) => cells.includes(hit)) && cells.every((cell) => isFree[cell]));
    return { positions, weights: positions.map(() => 1) };
  });
}

function tallyOf(counted: Cell[], count: number, beliefs: Belief[], size: number): Tally {
  const isCounted = new Uint8Array(size * size);
  for (const cell of counted) isCounted[cell] = 1;
  return {
    count,
    covers: beliefs.map(({ positions }) => positions.map((cells) => cells.reduce((sum, at) => sum + isCounted[at], 0))),
    factors: beliefs.map(() => new Array(counted.length + 1).fill(1)),
  };
}

function normalised(weights: number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  return weights.map((weight) => weight / total);
}

/** The chances of each sum of two counts, from the chances of each. */
function convolve(one: number[], other: number[]): number[] {
  return one.map((_, sum) => {
    let chance = 0;
    for (let part = 0; part <= sum; part++) chance += one[part] * other[sum - part];
    return chance;
  });
}

function weighBy({ count, covers, factors }: Tally, beliefs: Belief[]): void {
  const shares = beliefs.map(({ weights }, ship) => {
    const share = factors[ship].map(() => 0);
    for (let position = 0; position < weights.length; position++) {
      const covered = covers[ship][position];
      weights[position] /= factors[ship][covered];
      share[covered] += weights[position];
    }
    return normalised(share);
  });
  for (const [ship, { weights }] of beliefs.entries()) {
    const none = factors[ship].map((_, covered) => Number(covered === 0));
    const others = shares.toSpliced(ship, 1).reduce(convolve, none);
    factors[ship] = others.map((_, covered) => (covered > count ? 0 : others[count - covered]) + NEARLY_NONE);
    for (let position = 0; position < weights.length; position++)
      weights[position] *= factors[ship][covers[ship][position]];
  }
}

function chancesOf({ positions, weights }: Belief, size: number): number[] {
  const chances = new Array<number>(size * size).fill(0);
  for (const [position, weight] of normalised(weights).entries())
    for (const cell of positions[position]) chances[cell] += weight;
  return chances;
}

/** By enemy ship, then by cell: about the chance that the ship is there. */
export function shipChances(view: FleetView, hunt: HuntView): number[][] {
  const { size } = view;
  const beliefs = beliefsOf(view, hunt);
  const tallies = [
    ...hunt.clues.map((clue) => tallyOf(cellsInLine(clue, size), clue.count, beliefs, size)),
    ...view.sighted.map((name) => tallyOf([cellNamed(name, size)], 1, beliefs, size)),
  ];
  for (let round = 0; round < ROUNDS; round++) for (const tally of tallies) weighBy(tally, beliefs);
  return beliefs.map((belief) => chancesOf(belief, size));
}
