import { type Force, isBuilding, TICKS_A_SECOND, troopsOf } from '../../ecs/raid/figures.ts';
import { raid } from '../../ecs/raid/raid.ts';
import type { RaidSetup } from '../../ecs/raid/setup.ts';
import type { Random } from '../../ecs/random.ts';
import type { Level } from '../bot.ts';
import { playOut } from './play-out.ts';
import { followPlan, type Plan } from './tactics.ts';

const GATES = [1, 2, 3];
const DELAYS = [0, 0, 2, 5, 10, 20, 40, 70].map((seconds) => seconds * TICKS_A_SECOND);
/** Barbarians go first, to draw the fire from the rest. Troops that are not named here follow in alphabetical order. */
const FIRST_TO_LAND: Force[] = ['barbarian', 'archer', 'balloon'];

export function allAtOnce({ figures }: RaidSetup, gate: number, at: number): Plan['waves'] {
  const army: Force[] = troopsOf(figures).sort();
  const inOrder = [...new Set([...FIRST_TO_LAND.filter((troop) => army.includes(troop)), ...army])];
  return inOrder.length > 0 ? inOrder.map((troop) => ({ troop, gate, at })) : [{ troop: 'monster', gate, at }];
}

/** The gate that is furthest from its nearest defence. */
function safestGate({ figures, village }: RaidSetup): number {
  const defences = village.structures.filter(({ kind }) => figures.structures[kind].weapon);
  const room = figures.gates.map(([row, column]) =>
    Math.min(...defences.map((each) => Math.abs(each.row - row) + Math.abs(each.column - column))),
  );
  return room.indexOf(Math.max(...room)) + 1;
}

function soundPlan(setup: RaidSetup): Plan {
  const at = 10 * TICKS_A_SECOND;
  return { waves: allAtOnce(setup, safestGate(setup), at), rageAt: at, boldAt: at, caution: 'bold' };
}

function varied(plan: Plan, random: Random): Plan {
  const [gate, start] = [random.pick(GATES), random.pick(DELAYS)];
  const waves = plan.waves.map((wave) => {
    const change = random.below(4);
    if (change === 0) return { ...wave, gate, at: start };
    return change === 1 ? { ...wave, gate: random.pick(GATES), at: start + random.pick(DELAYS) } : wave;
  });
  const rageAt = random.below(4) > 0 ? Math.max(...waves.map(({ at }) => at)) : random.pick(DELAYS);
  return { waves, rageAt, boldAt: random.pick([plan.boldAt, rageAt, 0, start, 2 * rageAt + start]), caution: 'bold' };
}

/**
 * Plays a plan through on the real rules. Its score rises with the stars, and falls with the buildings'
 * health left.
 */
function simulate(plan: Plan, setup: RaidSetup, setupKey: string): { isRazed: boolean; score: number } {
  const world = playOut(setup, (view) => followPlan(plan, view, setupKey));
  const { stars, structures } = raid.view(world, 0);
  const left = structures.reduce((total, { kind, health }) => total + (isBuilding(kind) ? health : 0), 0);
  return { isRazed: stars === 3, score: 200 * stars - left };
}

function bestSimulated(setup: RaidSetup, random: Random, setupKey: string, simulations: number): Plan {
  let plan = soundPlan(setup);
  let best = simulate(plan, setup, setupKey);
  for (let tried = 1; tried < simulations && !best.isRazed; tried++) {
    const other = varied(plan, random);
    const result = simulate(other, setup, setupKey);
    if (result.score >= best.score) [plan, best] = [other, result];
  }
  return plan;
}

export const PLANNERS: Record<Level, typeof bestSimulated> = {
  easy: (setup, random) => ({
    waves: allAtOnce(setup, random.pick(GATES), 0),
    rageAt: null,
    boldAt: 0,
    caution: 'reckless',
  }),
  normal: soundPlan,
  hard: bestSimulated,
};
