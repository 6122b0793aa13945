// The steps of reasoning that a person takes in a Hunt. Each is sound, so a board that they fill has only one layout.
// The daily puzzles are made with them: a change here changes past days.
import type { Cell } from '../../../ecs/fleet/cells.ts';
import { dropMisfits, holding, type Knowledge, learn, type Place } from './knowledge.ts';

/** A person supposes places only for a ship that has this few left. */
const FEW_PLACES = 4;

function sharedBy([first = [], ...others]: Cell[][]): Cell[] {
  return first.filter((cell) => others.every((cells) => cells.includes(cell)));
}

/** Learns what holds whichever of these places has a ship. */
function learnShared(known: Knowledge, places: Place[]): boolean {
  const foundShip = learn(known, 'ship', sharedBy(places.map(({ cells }) => cells)));
  const foundWater = learn(known, 'water', sharedBy(places.map(({ around }) => around)));
  return foundShip || foundWater;
}

/** The rest of a line is water once its ship cells are found, and ship if it has no cell to spare. */
function count(known: Knowledge): boolean {
  const fruitful = known.lines.filter((line) => {
    const unfound = line.count - holding(known, 'ship', line.cells).length;
    const open = holding(known, 'unknown', line.cells);
    return (unfound === 0 || unfound === open.length) && learn(known, unfound === 0 ? 'water' : 'ship', open);
  });
  return fruitful.length > 0;
}

/** A ship cell is part of some ship, which may have only one way to go. */
function extend(known: Knowledge): boolean {
  const places = known.places.flat();
  const through = (cell: Cell): Place[] => places.filter(({ cells }) => cells.includes(cell));
  return holding(known, 'ship').filter((cell) => learnShared(known, through(cell))).length > 0;
}

/** A ship's places may all have a cell in common. */
function fit(known: Knowledge): boolean {
  return known.places.some((places) => learnShared(known, places));
}

/** A cell that no ship can reach is water. */
function exclude(known: Knowledge): boolean {
  const reached = new Set(known.places.flat().flatMap(({ cells }) => cells));
  const unreached = holding(known, 'unknown').filter((cell) => !reached.has(cell));
  return learn(known, 'water', unreached);
}

/** Whether a ship in this place would, after one round of counting, break a clue or leave another ship no room. */
function leadsToClash(known: Knowledge, ship: number, place: Place): boolean {
  const trial = { ...known, contents: [...known.contents], places: known.places.with(ship, [place]) };
  learnShared(trial, [place]);
  count(trial);
  dropMisfits(trial);
  const isBroken = ({ cells, count }: Knowledge['lines'][number]): boolean =>
    holding(trial, 'ship', cells).length > count || cells.length - holding(trial, 'water', cells).length < count;
  return trial.lines.some(isBroken) || trial.places.some((places) => places.length === 0);
}

/** Tries each of one ship's few places, and rules out those that clash. */
function suppose(known: Knowledge): boolean {
  return known.places.some((places, ship) => {
    if (places.length === 1 || places.length > FEW_PLACES) return false;
    known.places[ship] = places.filter((place) => !leadsToClash(known, ship, place));
    return known.places[ship].length < places.length;
  });
}

/** From the easiest to the hardest. Each says whether it learnt anything. */
const STEPS = { count, extend, fit, exclude, suppose };

export type Deduction = keyof typeof STEPS;
const DEDUCTIONS = Object.keys(STEPS) as Deduction[];

/** Takes the easiest step that learns something, and names it. Undefined where there is none. */
export function deduce(known: Knowledge): Deduction | undefined {
  return DEDUCTIONS.find((name) => {
    // Counting needs no places, so they are brought up to date only after it fails.
    if (name === 'extend') dropMisfits(known);
    return STEPS[name](known);
  });
}
