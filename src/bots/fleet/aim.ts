import { type Cell, cellName } from '../../ecs/fleet/cells.ts';
import { placementsOf } from '../../ecs/fleet/commands.ts';
import { fleet } from '../../ecs/fleet/fleet.ts';
import type { Layout } from '../../ecs/fleet/layouts.ts';
import type { FleetSetup } from '../../ecs/fleet/setup.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';
import type { Random } from '../../ecs/random.ts';
import { SEATS } from '../../ecs/seat.ts';
import { isOver } from '../../ecs/systems/turn-order.ts';
import { readBoard } from './board-knowledge.ts';
import type { ShotChooser } from './shot-choosers.ts';

export function aim(chooser: ShotChooser, view: FleetView, random: Random): string[] {
  const aimed: Cell[] = [];
  while (aimed.length < view.volley) {
    const knowledge = readBoard(view, aimed);
    aimed.push(knowledge.sighted.at(0) ?? chooser(knowledge, random));
  }
  return aimed.map((cell) => cellName(cell, view.size));
}

/**
 * Counts the shots that a chooser needs to sink a layout, on the real rules. It takes every turn, and sees
 * only its view.
 */
export function shotsToSink(chooser: ShotChooser, setup: FleetSetup, layout: Layout, random: Random): number {
  const world = fleet.create(setup, 0, fleet.rulesVersion);
  for (const seat of SEATS) {
    fleet.play(world, seat, { kind: 'arrange', ships: placementsOf(layout, setup.size) });
    fleet.play(world, seat, { kind: 'ready' });
  }
  while (!isOver(world)) {
    const played = fleet.play(world, 0, { kind: 'fire', at: aim(chooser, fleet.view(world, 0), random) });
    if (!played.ok) throw new Error(played.reason);
  }
  return fleet.summary(world).shots[0];
}
