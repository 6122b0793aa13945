import type { Effect } from './ability.ts';
import type { Species } from './roster.ts';

function certain({ chance, ...effect }: Effect): Effect {
  return effect.kind === 'paralysis' ? { ...effect, percent: 100 } : effect;
}

/**
 * The monster with every chance made certain. The battle then has nothing to roll for, and its views describe each
 * ability as it will act.
 */
export function withoutDice({ abilities, traits, ...species }: Species): Species {
  return {
    ...species,
    abilities: abilities.map(({ accuracy, ...ability }) => ({ ...ability, effects: ability.effects.map(certain) })),
    ...(traits && { traits: traits.map((trait) => ({ ...trait, effects: trait.effects.map(certain) })) }),
  };
}
