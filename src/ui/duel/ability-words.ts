import type { Ability, Condition, DamageEffect, Effect, Target } from '../../ecs/duel/ability.ts';
import { capitalised, counted } from '../controls/words.ts';
import { statusMeaning, statusName } from './status-looks.ts';

// Abilities are described from their data, so the words are true of a player's own roster too.

const WHOM: Record<Target, string> = {
  foe: 'foe',
  self: 'self',
  'foe-bench': 'foe’s bench',
  'own-bench': 'own bench',
  'foe-team': 'foe’s team',
  'own-team': 'own team',
};
export const CONDITION_WORDS: Record<Condition, string> = {
  burn: 'burning',
  poison: 'poisoned',
  paralysis: 'paralysed',
  thorns: 'thorny',
  shield: 'shielded',
  wounded: 'at half health',
};

function blowTraits({ type, using, pierce, doubleIf, drain, recoil }: DamageEffect): string[] {
  return [
    type && `hits as ${type}`,
    using === 'defence' && 'hits with defence',
    using === 'guns' && 'from the guns',
    pierce && 'pierces type and armour',
    doubleIf && `×2 if foe is ${CONDITION_WORDS[doubleIf]}`,
    drain && `drains ${drain}%`,
    recoil && `${recoil}% recoil`,
  ].filter((trait) => typeof trait === 'string');
}

function isUncertain({ chance = 100 }: Effect): boolean {
  return chance < 100;
}

function phrases(effect: Effect, inFull: boolean): string[] {
  const whom = WHOM[effect.target];
  switch (effect.kind) {
    case 'damage':
      if (effect.target !== 'foe')
        return [inFull ? `power ${effect.power} on ${whom}` : `hits ${whom}`, ...blowTraits(effect)];
      if (inFull) return [`power ${effect.power}`, ...blowTraits(effect)];
      // The damage beside the words leaves out a blow that needs luck.
      return isUncertain(effect) ? [`hit of power ${effect.power}`, ...blowTraits(effect)] : blowTraits(effect);
    case 'heal':
    case 'shield':
      return [`${effect.kind}s ${effect.target === 'self' ? '' : `${whom} `}${effect.percent}%`];
    case 'cleanse':
      return [`cures ${whom}`];
    case 'dispel':
      return [`strips ${whom}’s boosts${inFull ? ' and shield' : ''}`];
    case 'repel':
      return ['drags in the next foe'];
    case 'retreat':
      return ['then switches out free'];
    case 'even-out':
      return ['evens out health with foe'];
    default: {
      const name = statusName(effect.kind, effect.percent);
      const meaning = statusMeaning(effect.kind, effect.percent);
      const isStat = effect.kind === 'attack' || effect.kind === 'defence';
      const aimed = isStat ? `${effect.target === 'self' ? '' : `${whom} `}${name}` : `${name} on ${whom}`;
      return [inFull ? `${aimed} for ${counted(effect.turns, 'turn')}${meaning && ` (${meaning})`}` : aimed];
    }
  }
}

export function describeEffects(effects: Effect[], inFull: boolean): string {
  const parts = effects.flatMap((effect) =>
    phrases(effect, inFull).map((phrase) =>
      isUncertain(effect) ? `${effect.chance}%${inFull ? ' chance:' : ''} ${phrase}` : phrase,
    ),
  );
  return parts.join(', ');
}

function describe({ effects, accuracy }: Ability, inFull: boolean): string {
  return capitalised([describeEffects(effects, inFull), accuracy && `${accuracy}% to hit`].filter(Boolean).join(', '));
}

export function describeAbility(ability: Ability): string {
  return describe(ability, true);
}

/** Describes an ability briefly enough to fit on its button, beside the damage. */
export function summariseAbility(ability: Ability): string {
  return describe(ability, false) || 'A plain hit';
}
