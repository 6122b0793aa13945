import { removeEntity } from 'bitecs';
import { heal, isAlive } from '../systems/damage.ts';
import { spawnInOrder } from '../systems/spawn-order.ts';
import { countDown } from '../systems/status.ts';
import { squaredDistance } from '../systems/targeting.ts';
import type { Entity } from '../world.ts';
import { type AimedSpells, BEAT, type Spell } from './figures.ts';
import type { Spot } from './grid.ts';
import { SPELLS } from './kinds.ts';
import { units, zones } from './queries.ts';
import { enrage } from './spells.ts';
import { inHalves, type RaidWorld, spotOf } from './world.ts';

function unitsAround(world: RaidWorld, [row, column]: Spot, reach: number): Entity[] {
  return units(world).filter((unit) => isAlive(world, unit) && squaredDistance(world, row, column, unit) <= reach ** 2);
}

/** The cell of the living unit that has the most others near it, or the hero's where none lives. */
function thickestCrowd(world: RaidWorld, reach: number): Spot {
  const crowds = units(world).map((unit) =>
    isAlive(world, unit) ? unitsAround(world, spotOf(world, unit), reach).length : 0,
  );
  return spotOf(world, units(world)[crowds.indexOf(Math.max(...crowds))]);
}

/** A spell that is not aimed falls where it covers the most raiders. */
export function castAimedSpell(
  world: RaidWorld,
  spell: Spell,
  { reach, ticks }: AimedSpells,
  at: Spot | undefined,
): void {
  const [row, column] = at ?? thickestCrowd(world, reach);
  spawnInOrder(world, { Zone: { spell: SPELLS.indexOf(spell), ticks }, Position: { row, column } });
  world.events.push({ kind: 'spell', spell, at: [row, column] });
}

export function applyAimedSpells(world: RaidWorld): void {
  const { aimedSpells } = world.setup.figures;
  if (!aimedSpells) return;
  const { StatusEffect, Zone } = world.components;
  for (const unit of units(world)) if (StatusEffect.attack[unit] > 0) countDown(world, unit, 'attack');
  for (const zone of zones(world)) {
    for (const unit of unitsAround(world, spotOf(world, zone), aimedSpells.reach)) {
      if (SPELLS[Zone.spell[zone]] === 'rage') enrage(world, unit, aimedSpells.rageLingers);
      else if (Zone.ticks[zone] % BEAT === 0) heal(world, unit, inHalves(aimedSpells.healing));
    }
    if (--Zone.ticks[zone] === 0) removeEntity(world, zone);
  }
}
