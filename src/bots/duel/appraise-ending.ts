import type { DuelWorld } from '../../ecs/duel/world.ts';
import { isAlive } from '../../ecs/systems/damage.ts';
import { turnsTaken, verdictOf } from '../../ecs/systems/turn-order.ts';

/** Each weight outweighs all that those after it can add, and every ending lies beyond any guess of `appraise`. */
const KNOCK_OUT = 1.24;
const OUT_OF_TURNS = 1.01;
const TURN = 0.001;
const HEALTH_LEAD = 0.0004;

/** How far seat 0 is ahead in health, between −1 and 1. */
function healthLead({ teams, components: { Health } }: DuelWorld): number {
  let [lead, scale] = [0, 0];
  for (const [seat, team] of teams.entries()) {
    for (const monster of team) {
      lead += seat === 0 ? Health.current[monster] : -Health.current[monster];
      scale += Health.max[monster];
    }
  }
  return lead / scale;
}

/**
 * Values the end of a battle with a turn limit, for seat 0. The defender's best is the soonest knock-out, then running
 * out the turns by the widest margin, so that a wrong try fails plainly. Where it must lose, it holds out longest.
 */
export function appraiseEnding(world: DuelWorld): number {
  const knockOut = KNOCK_OUT - TURN * turnsTaken(world);
  const margin = HEALTH_LEAD * healthLead(world);
  if (verdictOf(world)?.winner === 0) return margin + knockOut;
  return margin - (world.teams[0].some((monster) => isAlive(world, monster)) ? OUT_OF_TURNS : knockOut);
}
