import { type Cell, cellsAround } from '../../ecs/fleet/cells.ts';
import type { ShipPosition } from '../../ecs/fleet/shapes.ts';
import type { BoardKnowledge } from './board-knowledge.ts';

/**
 * Ways in which a fleet may have been placed, each with its prior chance and its liking for a position that stays
 * clear of the rim, touches it, or lies along it. People favour the rim, and evidence soon tells the habits apart.
 */
const HABITS = [
  { prior: 0.94, liking: [1, 1, 1] },
  { prior: 0.03, liking: [1, 4, 8] },
  { prior: 0.03, liking: [1, 1, 100] },
];

/** How many positions may be tried. Past that, hits are explained one ship at a time. */
const EXPLAINING_BUDGET = 20_000;
/** How much more a position counts for each hit that it covers, where hits are explained one ship at a time. */
const HIT_WEIGHT = 30;
/** Replaces a total of 0, which a ship with no clear position has, so that the total can be divided by. */
const NEARLY_NONE = 1e-9;

/** Some ships, in positions that between them cover every hit. */
type Explanation = { group: number; position: ShipPosition }[];

function rimClass(cells: Cell[], size: number): number {
  let onRim = 0;
  for (const cell of cells) {
    const column = cell % size;
    if (cell < size || cell >= size * (size - 1) || column === 0 || column === size - 1) onRim++;
  }
  return onRim === cells.length ? 2 : Math.min(1, onRim);
}

/** Sums each habit's liking for the positions. */
function totalLiking(positions: ShipPosition[], size: number): number[] {
  const counts = [0, 0, 0];
  for (const { cells } of positions) counts[rimClass(cells, size)]++;
  return HABITS.map(
    ({ liking }) => liking[0] * counts[0] + liking[1] * counts[1] + liking[2] * counts[2] || NEARLY_NONE,
  );
}

const emptyBoardTotals = new WeakMap<ShipPosition[], number[]>();

function totalOnEmptyBoard(all: ShipPosition[], size: number): number[] {
  const totals = emptyBoardTotals.get(all) ?? totalLiking(all, size);
  emptyBoardTotals.set(all, totals);
  return totals;
}

/** Every explanation of the hits, or null where there are too many to list. */
function explainHits({ hits, remaining, size, touching }: BoardKnowledge): Explanation[] | null {
  const explanations: Explanation[] = [];
  const barred = new Uint8Array(size * size);
  const chosen: Explanation = [];
  let budget = EXPLAINING_BUDGET;
  const extend = (): void => {
    const hit = hits.find((cell) => barred[cell] === 0);
    if (hit === undefined) return void explanations.push([...chosen]);
    for (const [group, { wounded, count }] of remaining.entries()) {
      if (chosen.filter((each) => each.group === group).length === count) continue;
      for (const { position } of wounded) {
        if (budget-- <= 0) return;
        if (!position.cells.includes(hit) || position.cells.some((cell) => barred[cell] > 0)) continue;
        const taken = touching ? position.cells : [...position.cells, ...cellsAround(position.cells, size)];
        for (const cell of taken) barred[cell]++;
        chosen.push({ group, position });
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
function habitWeights({ remaining, wrecks, size }: BoardKnowledge, room: number[][]): number[] {
  return HABITS.map(({ prior, liking }, habit) => {
    // Each factor is taken against the even habit's, so that a large fleet's product does not vanish.
    const against = (here: number, even: number, all: ShipPosition[]): number => {
      const totals = totalOnEmptyBoard(all, size);
      return (here / even) * (totals[0] / totals[habit]);
    };
    let weight = prior;
    for (const { all, cells } of wrecks) weight *= against(liking[rimClass(cells, size)], 1, all);
    for (const [group, { all, count }] of remaining.entries()) {
      for (let twin = 0; twin < count; twin++) weight *= against(room[group][habit], room[group][0], all);
    }
    return weight;
  });
}

/** By cell: about the chance that a ship is there. */
export function likelihoods(knowledge: BoardKnowledge): Float64Array {
  const { size, remaining } = knowledge;
  const room = remaining.map(({ clear }) => totalLiking(clear, size));
  const habits = habitWeights(knowledge, room);
  const chances = new Float64Array(size * size);
  const add = ({ cells }: ShipPosition, weight: number): void => {
    for (const cell of cells) chances[cell] += weight;
  };
  /** By group of remaining ships, then by habit: the weight of the ships that are nowhere near a hit. */
  const unfound = remaining.map(() => HABITS.map(() => 0));
  let total = 0;

  const explanations = explainHits(knowledge);
  for (const explanation of explanations ?? [[]]) {
    for (const [habit, { liking }] of HABITS.entries()) {
      const left = remaining.map(({ count }) => count);
      let weight = habits[habit];
      for (const { group, position } of explanation) {
        weight *= (left[group]-- * liking[rimClass(position.cells, size)]) / room[group][habit];
      }
      total += weight;
      for (const { position } of explanation) add(position, weight);
      for (const [group, count] of left.entries()) unfound[group][habit] += weight * count;
    }
  }

  for (const [group, { clear, wounded }] of remaining.entries()) {
    const byRim = [0, 1, 2].map((rim) =>
      HABITS.reduce((sum, { liking }, habit) => sum + (unfound[group][habit] * liking[rim]) / room[group][habit], 0),
    );
    for (const position of clear) add(position, byRim[rimClass(position.cells, size)]);
    if (!explanations)
      for (const { position, hits } of wounded)
        add(position, (total * HIT_WEIGHT * hits * hits * hits) / wounded.length);
  }
  return chances.map((chance) => chance / total);
}
