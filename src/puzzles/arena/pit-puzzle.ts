// Past days depend on every draw made here, so their order may never change.
import { attacks } from '../../ecs/arena/fight.ts';
import {
  createPitWorld,
  isWinning,
  ordersOf,
  type PitFighter,
  type PitTeams,
  winningOrders,
  withOrder,
} from '../../ecs/arena/pit.ts';
import type { ArenaWorld } from '../../ecs/arena/world.ts';
import { createRandom, type Random } from '../../ecs/random.ts';
import type { TypeChart } from '../../ecs/type-chart.ts';
import figures from '../../frozen/puzzles/pit.json' with { type: 'json' };
import type { PuzzleSpec } from '../puzzle.ts';

export interface PitPuzzle extends PitTeams {
  chart: TypeChart;
}

interface Level {
  fighters: number;
  lineUp: number;
  /** The most orders that may win. */
  wins: number;
  /** Whether it loses to send in, each time, the fighter who would get furthest. */
  needsForesight: boolean;
}

const STRENGTHS: ((fighter: PitFighter) => number)[] = [
  ({ attack }) => attack,
  ({ health }) => health,
  ({ attack, health }) => attack + health,
  ({ attack, health }) => attack * health,
];

/** Whether an order is the bench's own, or the strongest first by any plain measure, however ties are settled. */
function isObvious({ fighters }: PitTeams, order: number[]): boolean {
  const isDescending = (strengths: number[]): boolean => {
    const ranked = strengths.toSorted((one, other) => other - one);
    return order.every((place, turn) => strengths[place] === ranked[turn]);
  };
  return (
    order.every((place, turn) => place === turn) || STRENGTHS.some((measure) => isDescending(fighters.map(measure)))
  );
}

/** The line-up's health once these fighters have fallen, or won. */
function healthLeft(world: ArenaWorld, order: number[]): number {
  const start = world.state.slice();
  Array.from(attacks(withOrder(world, order)));
  const left = world.teams[1].reduce((sum, foe) => sum + world.components.Health.current[foe], 0);
  world.state.set(start);
  return left;
}

/** Whether each fighter in an order gets as far as any other would have in its place. */
function isGreedy(world: ArenaWorld, order: number[]): boolean {
  return order.every((chosen, turn) => {
    const before = order.slice(0, turn);
    const others = [...world.teams[0].keys()].filter((place) => !before.includes(place));
    const left = healthLeft(world, [...before, chosen]);
    return others.every((other) => left <= healthLeft(world, [...before, other]));
  });
}

/** No two on a side share a type, so that the match-ups always matter. */
function oneOfEachType(monsters: PitFighter[], count: number): PitFighter[] {
  return monsters.filter((monster) => monsters.find(({ type }) => type === monster.type) === monster).slice(0, count);
}

function drawSides(level: Level, random: Random): PitPuzzle {
  const { monsters, chart, lineUpBonus } = structuredClone(figures);
  const fighters = oneOfEachType(random.shuffle<PitFighter>(monsters), level.fighters);
  const others = monsters.filter((monster) => !fighters.includes(monster));
  const lineUp = oneOfEachType(random.shuffle(others), level.lineUp).map((foe) => ({
    ...foe,
    attack: foe.attack + lineUpBonus,
  }));
  return { fighters, lineUp, chart };
}

/** Adds to the line-up's health, a point at a time and always leaving a way to win, until few enough orders do. */
function toughen(puzzle: PitPuzzle, level: Level, random: Random): PitPuzzle | undefined {
  const world = createPitWorld(puzzle, puzzle.chart);
  const { current } = world.components.Health;
  const foes = world.teams[1];
  let wins = ordersOf(puzzle).filter((order) => isWinning(world, order));
  let growing = foes;
  while (wins.length > level.wins && growing.length > 0) {
    const foe = random.pick(growing);
    current[foe]++;
    const left = current[foe] > figures.mostHealth ? [] : wins.filter((order) => isWinning(world, order));
    if (left.length > 0) wins = left;
    else {
      current[foe]--;
      growing = growing.filter((other) => other !== foe);
    }
  }
  if (wins.length === 0 || wins.length > level.wins) return undefined;
  return { ...puzzle, lineUp: puzzle.lineUp.map((foe, place) => ({ ...foe, health: current[foes[place]] })) };
}

/** Every order is tried afresh, since a sturdier foe changes who meets whom, and so can turn a loss into a win. */
function suits(puzzle: PitPuzzle, level: Level): boolean {
  const wins = winningOrders(puzzle, puzzle.chart);
  if (wins.length > level.wins || wins.some((order) => isObvious(puzzle, order))) return false;
  const world = createPitWorld(puzzle, puzzle.chart);
  return wins.every((order) => !isGreedy(world, order)) === level.needsForesight;
}

/** A bench and a line-up that few orders beat. They are drawn until they suit the level. */
export function makePitPuzzle(spec: PuzzleSpec): PitPuzzle {
  const level = figures.levels[spec.level];
  const random = createRandom(spec.seed, spec.level);
  for (;;) {
    const puzzle = toughen(drawSides(level, random), level, random);
    if (puzzle && suits(puzzle, level)) return puzzle;
  }
}
