import { type Cell, cellsAround } from '../../ecs/fleet/cells.ts';
import type { Berth } from '../../ecs/fleet/shapes.ts';
import type { Lookout } from './lookout.ts';

/**
 * Ways in which a fleet may have been placed, each with its prior chance and its liking for a berth that stays clear
 * of the rim, touches it, or lies along it. People favour the rim, and evidence soon tells the habits apart.
 */
const HABITS = [
  { prior: 0.94, liking: [1, 1, 1] },
  { prior: 0.03, liking: [1, 4, 8] },
  { prior: 0.03, liking: [1, 1, 100] },
];

/** In berths tried. Past it, hits are explained one ship at a time. */
const EXPLAINING_BUDGET = 20_000;
/** How much more a berth counts for each hit that it covers, where hits are explained one ship at a time. */
const HIT_WEIGHT = 30;
/** Stands in for no room at all, so that a ship that must be one of the wounded still divides. */
const NEARLY_NONE = 1e-9;

/** Some ships, in berths that between them cover every hit. */
type Explanation = { quarry: number; berth: Berth }[];

function rimClass(cells: Cell[], size: number): number {
  let onRim = 0;
  for (const cell of cells) {
    const column = cell % size;
    if (cell < size || cell >= size * (size - 1) || column === 0 || column === size - 1) onRim++;
  }
  return onRim === cells.length ? 2 : Math.min(1, onRim);
}

/** By habit. */
function totalLiking(berths: Berth[], size: number): number[] {
  const counts = [0, 0, 0];
  for (const { cells } of berths) counts[rimClass(cells, size)]++;
  return HABITS.map(
    ({ liking }) => liking[0] * counts[0] + liking[1] * counts[1] + liking[2] * counts[2] || NEARLY_NONE,
  );
}

const emptyBoardTotals = new WeakMap<Berth[], number[]>();

function totalOnEmptyBoard(all: Berth[], size: number): number[] {
  const totals = emptyBoardTotals.get(all) ?? totalLiking(all, size);
  emptyBoardTotals.set(all, totals);
  return totals;
}

/** Every explanation of the hits, or null where there are too many to list. */
function explainHits({ hits, quarries, size, touching }: Lookout): Explanation[] | null {
  const explanations: Explanation[] = [];
  const barred = new Uint8Array(size * size);
  const chosen: Explanation = [];
  let budget = EXPLAINING_BUDGET;
  const extend = (): void => {
    const hit = hits.find((cell) => barred[cell] === 0);
    if (hit === undefined) return void explanations.push([...chosen]);
    for (const [quarry, { wounded, count }] of quarries.entries()) {
      if (chosen.filter((each) => each.quarry === quarry).length === count) continue;
      for (const { berth } of wounded) {
        if (budget-- <= 0) return;
        if (!berth.cells.includes(hit) || berth.cells.some((cell) => barred[cell] > 0)) continue;
        const taken = touching ? berth.cells : [...berth.cells, ...cellsAround(berth.cells, size)];
        for (const cell of taken) barred[cell]++;
        chosen.push({ quarry, berth });
        extend();
        chosen.pop();
        for (const cell of taken) barred[cell]--;
      }
    }
  };
  extend();
  return budget > 0 && explanations.length > 0 ? explanations : null;
}

/** The chance of the misses and wrecks under each habit, were no ship wounded. Ships are taken as independent. */
function habitWeights({ quarries, wrecks, size }: Lookout, room: number[][]): number[] {
  return HABITS.map(({ prior, liking }, habit) => {
    // Each factor is taken against the even habit's, so that a large fleet's product does not vanish.
    const against = (here: number, even: number, all: Berth[]): number => {
      const totals = totalOnEmptyBoard(all, size);
      return (here / even) * (totals[0] / totals[habit]);
    };
    let weight = prior;
    for (const { all, cells } of wrecks) weight *= against(liking[rimClass(cells, size)], 1, all);
    for (const [quarry, { all, count }] of quarries.entries()) {
      for (let twin = 0; twin < count; twin++) weight *= against(room[quarry][habit], room[quarry][0], all);
    }
    return weight;
  });
}

/** By cell: about the chance that a ship is there. */
export function likelihoods(lookout: Lookout): Float64Array {
  const { size, quarries } = lookout;
  const room = quarries.map(({ clear }) => totalLiking(clear, size));
  const habits = habitWeights(lookout, room);
  const chances = new Float64Array(size * size);
  const add = ({ cells }: Berth, weight: number): void => {
    for (const cell of cells) chances[cell] += weight;
  };
  /** By quarry and habit: the weight of its ships that are nowhere near a hit. */
  const unfound = quarries.map(() => HABITS.map(() => 0));
  let total = 0;

  const explanations = explainHits(lookout);
  for (const explanation of explanations ?? [[]]) {
    for (const [habit, { liking }] of HABITS.entries()) {
      const left = quarries.map(({ count }) => count);
      let weight = habits[habit];
      for (const { quarry, berth } of explanation) {
        weight *= (left[quarry]-- * liking[rimClass(berth.cells, size)]) / room[quarry][habit];
      }
      total += weight;
      for (const { berth } of explanation) add(berth, weight);
      for (const [quarry, count] of left.entries()) unfound[quarry][habit] += weight * count;
    }
  }

  for (const [quarry, { clear, wounded }] of quarries.entries()) {
    const byRim = [0, 1, 2].map((rim) =>
      HABITS.reduce((sum, { liking }, habit) => sum + (unfound[quarry][habit] * liking[rim]) / room[quarry][habit], 0),
    );
    for (const berth of clear) add(berth, byRim[rimClass(berth.cells, size)]);
    if (!explanations)
      for (const { berth, hits } of wounded) add(berth, (total * HIT_WEIGHT * hits * hits * hits) / wounded.length);
  }
  return chances.map((chance) => chance / total);
}
