import { type FleetCommand, type Placement, placementsOf } from '../../ecs/fleet/commands.ts';
import type { Fleet } from '../../ecs/fleet/fleet.ts';
import { randomLayout } from '../../ecs/fleet/layouts.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';
import { createRandom } from '../../ecs/random.ts';
import type { Bot, Level } from '../bot.ts';
import { aim } from './aim.ts';
import { hideFleet } from './hiding.ts';
import { chooseHuntMove } from './hunt/hunter.ts';
import { choosePower } from './powers.ts';
import { SHOT_CHOOSERS } from './shot-choosers.ts';

/**
 * Placing takes a command a ship, and each needs the same plan. Keeping the last one only saves working it
 * out again.
 */
let lastPlan: { key: string; placements: Placement[] } | undefined;

function planFleet(level: Level, seed: number, view: FleetView): Placement[] {
  const key = JSON.stringify([level, seed, view.seat, view.size, view.ships, view.touching]);
  if (lastPlan?.key !== key) {
    const layout = (level === 'hard' ? hideFleet : randomLayout)(view, createRandom(seed, view.seat));
    lastPlan = { key, placements: placementsOf(layout, view.size) };
  }
  return lastPlan.placements;
}

function nextPlacing(plan: Placement[], { own }: FleetView): FleetCommand {
  const ship = own.indexOf(null);
  if (ship < 0) return { kind: 'ready' };
  const isOnPlan = own.every(
    (placed, index) => !placed || (placed.at === plan[index].at && placed.facing === plan[index].facing),
  );
  return isOnPlan ? { kind: 'place', ship, ...plan[ship] } : { kind: 'arrange', ships: structuredClone(plan) };
}

export function createFleetBot(level: Level, seed: number): Bot<Fleet> {
  return (view) => {
    if (!view.isToAct) return null;
    if (view.phase === 'place') return nextPlacing(planFleet(level, seed, view), view);
    const random = createRandom(seed, view.seat, view.shots.length);
    if (view.hunt && level !== 'easy') return chooseHuntMove(level, view, view.hunt, random);
    const power = level === 'easy' ? undefined : choosePower(view, random);
    return power ?? { kind: 'fire', at: aim(SHOT_CHOOSERS[level], view, random) };
  };
}
