import { createRandom, type Random } from '../random.ts';
import { cellsAround } from './cells.ts';
import { positionsOf, type Shape, type ShipPosition } from './shapes.ts';

/** What decides where ships may lie. */
export interface LayoutRules {
  size: number;
  ships: Shape[];
  touching: boolean;
}

/** A position for each ship, in the fleet's order. */
export type Layout = ShipPosition[];

/** How many positions the packing search may try. */
const PACKING_BUDGET = 1_000_000;
const UNIFORM_TRIES = 2000;
const SCATTER_TRIES = 200;
const MOVES_A_SHIP = 200;

let lastAsked: { key: string; positions: ShipPosition[][] } | undefined;

/** By ship, and one list for all ships of a shape. The last answer is kept, since a match asks it at every move. */
export function fleetPositions({ size, ships }: Pick<LayoutRules, 'size' | 'ships'>): ShipPosition[][] {
  const key = JSON.stringify([size, ships]);
  if (lastAsked?.key !== key) {
    const byShape = new Map(ships.map((shape) => [String(shape), shape]));
    const positions = new Map([...byShape].map(([name, shape]) => [name, positionsOf(shape, size)]));
    lastAsked = { key, positions: ships.map((shape) => positions.get(String(shape)) ?? []) };
  }
  return lastAsked.positions;
}

/** A board that ships are being tried on. Each cell counts the ships that bar it. */
class TrialBoard {
  readonly #rules: LayoutRules;
  readonly #barred: Uint8Array;

  constructor(rules: LayoutRules) {
    this.#rules = rules;
    this.#barred = new Uint8Array(rules.size * rules.size);
  }

  hasRoomFor({ cells }: ShipPosition): boolean {
    return cells.every((cell) => this.#barred[cell] === 0);
  }

  add({ cells }: ShipPosition, change: 1 | -1 = 1): void {
    for (const cell of cells) this.#barred[cell] += change;
    if (!this.#rules.touching) for (const cell of cellsAround(cells, this.#rules.size)) this.#barred[cell] += change;
  }
}

export function isLegal(rules: LayoutRules, layout: Layout): boolean {
  const board = new TrialBoard(rules);
  for (const position of layout) {
    if (!board.hasRoomFor(position)) return false;
    board.add(position);
  }
  return true;
}

/** Gives each ship `tries` random positions. With one try, a layout that succeeds is uniform among all legal ones. */
export function scatter(rules: LayoutRules, positions: ShipPosition[][], random: Random, tries: number): Layout | null {
  const board = new TrialBoard(rules);
  const layout: Layout = [];
  for (const choices of positions) {
    let position = random.pick(choices);
    for (let tried = 1; !board.hasRoomFor(position); tried++) {
      if (tried === tries) return null;
      position = random.pick(choices);
    }
    board.add(position);
    layout.push(position);
  }
  return layout;
}

/** A backtracking search, largest ship first, and then seeded random tries. Null where neither finds a layout. */
export function packFleet(rules: LayoutRules): Layout | null {
  const positions = fleetPositions(rules);
  if (positions.some((choices) => choices.length === 0)) return null;
  const order = [...positions.keys()].sort((one, other) => rules.ships[other].length - rules.ships[one].length);
  const board = new TrialBoard(rules);
  const layout: Layout = [];
  let budget = PACKING_BUDGET;
  const packFrom = (step: number, firstChoice: number): boolean => {
    if (step === order.length) return true;
    const choices = positions[order[step]];
    for (let choice = firstChoice; choice < choices.length && budget-- > 0; choice++) {
      if (!board.hasRoomFor(choices[choice])) continue;
      layout[order[step]] = choices[choice];
      board.add(choices[choice]);
      // Ships of the same shape are tried in one order only.
      if (packFrom(step + 1, positions[order[step + 1]] === choices ? choice + 1 : 0)) return true;
      board.add(choices[choice], -1);
      budget -= choices[choice].cells.length;
    }
    return false;
  };
  if (packFrom(0, 0)) return layout;

  const random = createRandom(0);
  for (let attempt = 0; attempt < SCATTER_TRIES; attempt++) {
    const scattered = scatter(rules, positions, random, SCATTER_TRIES);
    if (scattered) return scattered;
  }
  return null;
}

/**
 * Draws uniformly from all legal layouts. A fleet too crowded for that is packed, and its ships then moved
 * at random.
 */
export function randomLayout(rules: LayoutRules, random: Random): Layout {
  const positions = fleetPositions(rules);
  for (let attempt = 0; attempt < UNIFORM_TRIES; attempt++) {
    const layout = scatter(rules, positions, random, 1);
    if (layout) return layout;
  }
  const layout = packFleet(rules);
  if (!layout) throw new Error('The fleet does not fit on the board.');
  const board = new TrialBoard(rules);
  for (const position of layout) board.add(position);
  for (let move = 0; move < MOVES_A_SHIP * layout.length; move++) {
    const ship = move % layout.length;
    const position = random.pick(positions[ship]);
    board.add(layout[ship], -1);
    if (board.hasRoomFor(position)) layout[ship] = position;
    board.add(layout[ship]);
  }
  return layout;
}
