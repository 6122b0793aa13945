import type { Species } from '../../ecs/duel/roster.ts';
import type { Mate } from '../../series/voyage/mate.ts';
import { capitalised, counted } from '../controls/words.ts';
import { describeEffects } from '../duel/ability-words.ts';
import { describeTrait } from '../duel/trait-words.ts';
import { describePower } from '../fleet/powers.tsx';

const STATS = ['health', 'attack', 'defence'] as const;

export function powerInWords({ power }: Mate): string {
  return power ? `At sea, ${power.name}: ${describePower(power)}` : '';
}

function differs(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) !== JSON.stringify(other);
}

function abilityChanges(before: Species, after: Species): string[] {
  return after.abilities.flatMap((ability, slot) => {
    const { effects, uses } = before.abilities[slot];
    const changed = ability.effects.filter((effect, place) => differs(effect, effects[place]));
    const isOnlyAdded = changed.length === ability.effects.length - effects.length;
    if (changed.length > 0)
      return [`${ability.name} ${isOnlyAdded ? 'gains' : 'now has'}: ${describeEffects(changed, 'card')}.`];
    return ability.uses && ability.uses !== uses ? [`${ability.name} has ${counted(ability.uses, 'use')}.`] : [];
  });
}

/** What is new in a mate. It is read from the two mates, so it is true of any upgrade. */
export function growthInWords(before: Mate, after: Mate): string {
  const [was, is] = [before.species, after.species];
  const traits = (is.traits ?? []).filter((trait) => (was.traits ?? []).every((known) => differs(known, trait)));
  const stats = STATS.filter((stat) => is[stat] !== was[stat]).map(
    (stat) => `${stat} ${was[stat]}\u00a0→\u00a0${is[stat]}`,
  );
  return [
    ...traits.map((trait) => `${describeTrait(trait)}.`),
    ...abilityChanges(was, is),
    differs(before.power, after.power) && powerInWords(after),
    after.siegePercent !== before.siegePercent &&
      `${Math.round((100 * after.siegePercent) / before.siegePercent) - 100}% stronger in Sieges.`,
    stats.length > 0 && `${capitalised(stats.join(', '))}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
