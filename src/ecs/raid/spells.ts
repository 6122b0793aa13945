import { heal, isAlive } from '../systems/damage.ts';
import { setStatus } from '../systems/status.ts';
import type { Entity } from '../world.ts';
import type { Figures, Spell } from './figures.ts';
import { units } from './queries.ts';
import { inHalves, type RaidWorld } from './world.ts';

/** Rage adds this percent to a unit's damage and speed. */
const RAGE = 100;

/** What Heal offers a unit with this much health, before it is rounded down and capped at full health. */
export function healOffered({ healPercent }: Figures, health: number): number {
  return (health * (healPercent - 100)) / 100;
}

export function enrage(world: RaidWorld, unit: Entity, ticks: number): void {
  if (2 * world.components.Attack.power[unit] <= inHalves(world.setup.figures.rageLimit))
    setStatus(world, unit, 'attack', ticks, RAGE);
}

/** Where spells are not aimed, one acts at once on every living unit. */
export function castSpell(world: RaidWorld, spell: Spell): void {
  const { Health } = world.components;
  const { figures } = world.setup;
  for (const unit of units(world).filter((each) => isAlive(world, each))) {
    if (spell === 'heal') heal(world, unit, Math.floor(healOffered(figures, Health.current[unit])));
    else enrage(world, unit, figures.timeLimit);
  }
  world.events.push({ kind: 'spell', spell });
}
