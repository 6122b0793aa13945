import { viewRaid } from './view.ts';
import type { RaidWorld } from './world.ts';

export function raidFacts(world: RaidWorld): unknown {
  // Seat 1 sees the traps.
  const { ticks, structures, traps, units, orders } = viewRaid(world, 1);
  return [
    ticks,
    [...structures, ...traps].map(({ health }) => health),
    units.map(({ row, column, facing, health }) => [row, column, facing, health]),
    [orders.reload, orders.cooldown],
  ];
}
