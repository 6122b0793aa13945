import { spawnInOrder } from '../systems/spawn-order.ts';
import { FORCES, type Force, type Spell, troopsOf } from './figures.ts';
import { SPELLS } from './kinds.ts';
import { reserves } from './queries.ts';
import type { RaidSetup } from './setup.ts';
import type { RaidWorld } from './world.ts';

type ReserveKind = Force | Spell;
/** What is left to deploy or cast. A troop that the raid's army does not list has no entry. */
export type Reserves = Record<ReserveKind, number>;

const RESERVE_KINDS: readonly ReserveKind[] = [...FORCES, ...SPELLS];

export function startingReserves({
  figures,
  monsters = [],
}: Pick<RaidSetup, 'figures' | 'monsters'>): [ReserveKind, number][] {
  const army = troopsOf(figures).map((troop): [ReserveKind, number] => [troop, figures.army[troop] ?? 0]);
  return [...army, ['monster', monsters.length], ['rage', 1], ['heal', 1]];
}

export function spawnReserves(world: RaidWorld): void {
  for (const [kind, count] of startingReserves(world.setup))
    spawnInOrder(world, { Reserve: { kind: RESERVE_KINDS.indexOf(kind), count } });
}

export function reservesOf(world: RaidWorld): Reserves {
  const { kind, count } = world.components.Reserve;
  const left = {} as Reserves;
  for (const reserve of reserves(world)) left[RESERVE_KINDS[kind[reserve]]] = count[reserve];
  return left;
}

/** Takes one out of its reserve, and returns whether there was one to take. */
export function takeFromReserve(world: RaidWorld, wanted: ReserveKind): boolean {
  const { kind, count } = world.components.Reserve;
  const reserve = reserves(world).find((each) => RESERVE_KINDS[kind[each]] === wanted && count[each] > 0);
  if (reserve !== undefined) count[reserve]--;
  return reserve !== undefined;
}

export function hasFightersInReserve(world: RaidWorld): boolean {
  const { kind, count } = world.components.Reserve;
  // The forces come first in `RESERVE_KINDS`.
  return reserves(world).some(
    (reserve) => count[reserve] > 0 && kind[reserve] < FORCES.length && FORCES[kind[reserve]] !== 'healer',
  );
}
