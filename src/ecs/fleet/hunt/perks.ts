import { heal } from '../../systems/damage.ts';
import type { Entity } from '../../world.ts';
import { defineSeatQuery, type FleetWorld } from '../world.ts';
import type { PerkEvent } from './events.ts';
import type { HuntPerk } from './setup.ts';
import { enemiesAfloat, HUNTER, hullsAfloat } from './sides.ts';

const perksOf = defineSeatQuery('Perk');

function figuresOf({ setup, components }: FleetWorld, perk: Entity): HuntPerk {
  return (setup.hunt?.perks ?? [])[components.Perk.index[perk]];
}

/** Each perk as the setup gives it, with how often it has acted. */
export function viewPerks(world: FleetWorld): (HuntPerk & { uses: number })[] {
  return perksOf(world, HUNTER).map((perk) => ({ ...figuresOf(world, perk), uses: world.components.Perk.uses[perk] }));
}

/** The perks of a kind that acts `amount` times, and that have a use left. */
export function unspentPerks(world: FleetWorld, kind: 'spread' | 'block'): Entity[] {
  return perksOf(world, HUNTER).filter((perk) => {
    const figures = figuresOf(world, perk);
    return figures.kind === kind && world.components.Perk.uses[perk] < figures.amount;
  });
}

/** Counts one use of a perk, and returns its event. */
export function usePerk(world: FleetWorld, perk: Entity, amount = 1): PerkEvent {
  const { Perk } = world.components;
  const { name, kind } = figuresOf(world, perk);
  Perk.uses[perk]++;
  return { kind: 'perk', seat: HUNTER, perk: Perk.index[perk], name, effect: kind, amount };
}

/** Returns the shots that were gained, which is none once every enemy is sunk. */
export function delayGuns(world: FleetWorld, shots: number): number {
  const ships = enemiesAfloat(world);
  for (const ship of ships) world.components.Gun.countdown[ship] += shots;
  return ships.length > 0 ? shots : 0;
}

/** Returns the hull that was mended. */
function mendHulls(world: FleetWorld, amount: number): number {
  return hullsAfloat(world).reduce((mended, ship) => mended + heal(world, ship, amount - mended), 0);
}

/** Runs the perks that a sinking sets off. One that changes nothing gives no event. */
export function rewardSinking(world: FleetWorld): PerkEvent[] {
  return perksOf(world, HUNTER).flatMap((perk) => {
    const { kind, amount } = figuresOf(world, perk);
    if (kind !== 'delay' && kind !== 'mend') return [];
    const gained = (kind === 'delay' ? delayGuns : mendHulls)(world, amount);
    return gained > 0 ? [usePerk(world, perk, gained)] : [];
  });
}
