import { createRandom, type Random } from '../random.ts';
import { cellsAround } from './cells.ts';
import { type Berth, berthsOf, type Shape } from './shapes.ts';

/** What decides where ships may lie. */
export interface Waters {
  size: number;
  ships: Shape[];
  touching: boolean;
}

/** A berth for each ship, in the fleet's order. */
export type Layout = Berth[];

/** In berths tried. */
const PACKING_BUDGET = 1_000_000;
const UNIFORM_TRIES = 2000;
const SCATTER_TRIES = 200;
const STIRS_A_SHIP = 200;

let lastAsked: { key: string; berths: Berth[][] } | undefined;

/** By ship, and one list for all ships of a shape. The last answer is kept, since a match asks it at every move. */
export function fleetBerths({ size, ships }: Pick<Waters, 'size' | 'ships'>): Berth[][] {
  const key = JSON.stringify([size, ships]);
  if (lastAsked?.key !== key) {
    const byShape = new Map(ships.map((shape) => [String(shape), shape]));
    const berths = new Map([...byShape].map(([name, shape]) => [name, berthsOf(shape, size)]));
    lastAsked = { key, berths: ships.map((shape) => berths.get(String(shape)) ?? []) };
  }
  return lastAsked.berths;
}

/** A board that ships are being tried on. Each cell counts the ships that bar it. */
class Harbour {
  readonly #waters: Waters;
  readonly #barred: Uint8Array;

  constructor(waters: Waters) {
    this.#waters = waters;
    this.#barred = new Uint8Array(waters.size * waters.size);
  }

  hasRoomFor({ cells }: Berth): boolean {
    return cells.every((cell) => this.#barred[cell] === 0);
  }

  moor({ cells }: Berth, change: 1 | -1 = 1): void {
    for (const cell of cells) this.#barred[cell] += change;
    if (!this.#waters.touching) for (const cell of cellsAround(cells, this.#waters.size)) this.#barred[cell] += change;
  }
}

/** Gives each ship `tries` random berths. With one, a layout that comes through is uniform among all legal ones. */
export function scatter(waters: Waters, berths: Berth[][], random: Random, tries: number): Layout | null {
  const harbour = new Harbour(waters);
  const layout: Layout = [];
  for (const choices of berths) {
    let berth = random.pick(choices);
    for (let tried = 1; !harbour.hasRoomFor(berth); tried++) {
      if (tried === tries) return null;
      berth = random.pick(choices);
    }
    harbour.moor(berth);
    layout.push(berth);
  }
  return layout;
}

/** A backtracking search, largest ship first, and then some seeded luck. Null where neither finds a layout. */
export function packFleet(waters: Waters): Layout | null {
  const berths = fleetBerths(waters);
  if (berths.some((choices) => choices.length === 0)) return null;
  const order = [...berths.keys()].sort((one, other) => waters.ships[other].length - waters.ships[one].length);
  const harbour = new Harbour(waters);
  const layout: Layout = [];
  let budget = PACKING_BUDGET;
  const packFrom = (step: number, firstChoice: number): boolean => {
    if (step === order.length) return true;
    const choices = berths[order[step]];
    for (let choice = firstChoice; choice < choices.length && budget-- > 0; choice++) {
      if (!harbour.hasRoomFor(choices[choice])) continue;
      layout[order[step]] = choices[choice];
      harbour.moor(choices[choice]);
      // Twin ships are tried in one order only.
      if (packFrom(step + 1, berths[order[step + 1]] === choices ? choice + 1 : 0)) return true;
      harbour.moor(choices[choice], -1);
      budget -= choices[choice].cells.length;
    }
    return false;
  };
  if (packFrom(0, 0)) return layout;

  const random = createRandom(0);
  for (let attempt = 0; attempt < SCATTER_TRIES; attempt++) {
    const scattered = scatter(waters, berths, random, SCATTER_TRIES);
    if (scattered) return scattered;
  }
  return null;
}

/** Uniform among all legal layouts. A fleet too crowded to draw that way is packed, and then stirred. */
export function randomLayout(waters: Waters, random: Random): Layout {
  const berths = fleetBerths(waters);
  for (let attempt = 0; attempt < UNIFORM_TRIES; attempt++) {
    const layout = scatter(waters, berths, random, 1);
    if (layout) return layout;
  }
  const layout = packFleet(waters);
  if (!layout) throw new Error('The fleet does not fit on the board.');
  const harbour = new Harbour(waters);
  for (const berth of layout) harbour.moor(berth);
  for (let stir = 0; stir < STIRS_A_SHIP * layout.length; stir++) {
    const ship = stir % layout.length;
    const berth = random.pick(berths[ship]);
    harbour.moor(layout[ship], -1);
    if (harbour.hasRoomFor(berth)) layout[ship] = berth;
    harbour.moor(layout[ship]);
  }
  return layout;
}
