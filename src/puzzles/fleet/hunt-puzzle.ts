// Past days depend on every draw made here, so their order may never change.
import { type Deduction, deduce } from '../../bots/fleet/hunt/deductions.ts';
import { allPlaces, holding, type Knowledge, knowledgeOf, learnHit } from '../../bots/fleet/hunt/knowledge.ts';
import { placementsOf } from '../../ecs/fleet/commands.ts';
import { allLines, type Clue, clueFor } from '../../ecs/fleet/hunt/clues.ts';
import { type Layout, type LayoutRules, randomLayout } from '../../ecs/fleet/layouts.ts';
import type { FleetSetup } from '../../ecs/fleet/setup.ts';
import { straight } from '../../ecs/fleet/shapes.ts';
import { createRandom, type Random } from '../../ecs/random.ts';
import figures from '../../frozen/puzzles/hunt.json' with { type: 'json' };
import type { PuzzleSpec } from '../puzzle.ts';

interface Level {
  size: number;
  ships: number[];
  /** The most rows and columns that go without a clue. */
  blankLines: number;
  /** The range for the sum of `efforts` over the deductions that a player needs. */
  leastEffort: number;
  mostEffort: number;
}

function isSolvedByCluesAlone(known: Knowledge): boolean {
  while (holding(known, 'unknown').length > 0) if (!deduce(known)) return false;
  return true;
}

/** The deductions of a player who fires at each ship cell as soon as it is certain, and so learns whose it is. */
function stepsInPlay(known: Knowledge, layout: Layout): Deduction[] {
  const steps: Deduction[] = [];
  const unhit = new Map(layout.flatMap(({ cells }, ship) => cells.map((cell) => [cell, ship])));
  for (let step = deduce(known); step && unhit.size > 0; step = deduce(known)) {
    steps.push(step);
    for (const [cell, ship] of unhit)
      if (known.contents[cell] === 'ship' && unhit.delete(cell)) learnHit(known, ship, cell);
  }
  return steps;
}

/** Starts from every clue, and drops those that can be spared. Undefined if the layout does not suit the level. */
function chooseClues(
  layout: Layout,
  { size, blankLines, leastEffort, mostEffort }: Level,
  know: (clues: Clue[]) => Knowledge,
  random: Random,
): Clue[] | undefined {
  const shipCells = layout.flatMap(({ cells }) => cells);
  const all = allLines(size).map((line) => clueFor(line, shipCells, size));
  if (!isSolvedByCluesAlone(know(all))) return undefined;
  let clues = all;
  for (const dropped of random.shuffle(all)) {
    if (all.length - clues.length === blankLines) break;
    const fewer = clues.filter((clue) => clue !== dropped);
    if (isSolvedByCluesAlone(know(fewer))) clues = fewer;
  }
  const effort = stepsInPlay(know(clues), layout).reduce((sum, step) => sum + figures.efforts[step], 0);
  return effort >= leastEffort && effort <= mostEffort ? clues : undefined;
}

function setupOf({ size, ships, touching }: LayoutRules, layout: Layout, clues: Clue[]): FleetSetup {
  const puzzle = { layout: placementsOf(layout, size), lines: clues.map(({ line, index }) => ({ line, index })) };
  return {
    size,
    // Nothing fires at the solver's own ship, but a seat must have one.
    ships: [straight(1)],
    touching,
    extraShot: false,
    salvo: false,
    secondShips: ships,
    hunt: { guns: [], clues: clues.length, wounds: [], perks: [], puzzle },
  };
}

/** A Hunt for seat 0 whose clues allow one layout, which deduction finds. Layouts are drawn until one suits the level. */
export function makeHuntPuzzle(spec: PuzzleSpec): FleetSetup {
  const level = figures.levels[spec.level];
  const rules = { size: level.size, ships: level.ships.map(straight), touching: false };
  const places = allPlaces(rules);
  const random = createRandom(spec.seed, spec.level);
  for (;;) {
    const layout = randomLayout(rules, random);
    const clues = chooseClues(layout, level, (given) => knowledgeOf(level.size, places, given), random);
    if (clues) return setupOf(rules, layout, clues);
  }
}
