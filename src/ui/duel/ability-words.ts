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
    pierce && 'pierces type and armour',
    doubleIf && `×2 if foe is ${CONDITION_WORDS[doubleIf]}`,
    drain && `drains ${drain}%`,
    recoil && `${recoil}% recoil`,
  ].filter((trait) => typeof trait === 'string');
}

function isUncertain({ chance = 100 }: Effect): boolean {
  return chance < 100;
}

/** On a `button` the damage stands beside the words. A `trait` has no ability's name to say that it strikes. */
type Use = 'button' | 'card' | 'trait';

function isSureBlow(effect: Effect): boolean {
  return effect.kind === 'damage' && effect.target === 'foe' && !isUncertain(effect);
}

/** `times` is how often the same blow is struck in a row. */
function blowPhrases(blow: DamageEffect, times: number, use: Use): string[] {
  const one = blow.using === 'guns' ? 'gunfire of ' : use === 'trait' ? 'a hit of ' : '';
  const hits = times > 1 ? `${times} ${blow.using === 'guns' ? 'salvos' : 'hits'} of ` : one;
  const power = `power ${blow.power}`;
  const traits = blowTraits(blow);
  if (use !== 'button') return [`${hits}${power}${blow.target === 'foe' ? '' : ` on ${WHOM[blow.target]}`}`, ...traits];
  if (blow.target !== 'foe') return [`hits ${WHOM[blow.target]}`, ...traits];
  // The damage beside the words leaves out a blow that needs luck.
  return isUncertain(blow) ? [`hit of ${power}`, ...traits] : traits;
}

function phrases(effect: Effect, times: number, use: Use): string[] {
  const whom = WHOM[effect.target];
  const inFull = use !== 'button';
  switch (effect.kind) {
    case 'damage':
      return blowPhrases(effect, times, use);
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
      return [`${use === 'trait' ? '' : 'then '}switches out free`];
    case 'even-out':
      return ['evens out health with foe'];
    default: {
      const name = statusName(effect.kind, effect.percent);
      const meaning = statusMeaning(effect.kind, effect.percent, effect.turns);
      const isStat = effect.kind === 'attack' || effect.kind === 'defence';
      const aimed = isStat ? `${effect.target === 'self' ? '' : `${whom} `}${name}` : `${name} on ${whom}`;
      return [inFull ? `${aimed} for ${counted(effect.turns, 'turn')}${meaning && ` (${meaning})`}` : aimed];
    }
  }
}

/** Counts each run of the same sure blow as one effect. */
function inRuns(effects: Effect[]): { effect: Effect; times: number }[] {
  const runs: ReturnType<typeof inRuns> = [];
  for (const effect of effects) {
    const last = runs.at(-1);
    if (last && isSureBlow(effect) && JSON.stringify(last.effect) === JSON.stringify(effect)) last.times++;
    else runs.push({ effect, times: 1 });
  }
  return runs;
}

export function describeEffects(effects: Effect[], use: Use): string {
  const parts = inRuns(effects).map(({ effect, times }) => {
    const odds = isUncertain(effect) ? `${effect.chance}%${use === 'button' ? '' : ' chance:'} ` : '';
    return odds + phrases(effect, times, use).join(', ');
  });
  const blows = effects.filter(isSureBlow).length;
  return [use === 'button' && blows > 1 && `${blows} hits`, ...parts].filter(Boolean).join(', ');
}

function describe({ effects, accuracy }: Ability, use: Use): string {
  return capitalised([describeEffects(effects, use), accuracy && `${accuracy}% to hit`].filter(Boolean).join(', '));
}

export function describeAbility(ability: Ability): string {
  return describe(ability, 'card');
}

/** Says briefly what an ability does besides its damage. It is empty for a plain hit. */
export function describeExtras(ability: Ability): string {
  return describe(ability, 'button');
}

/** Describes an ability briefly enough to fit on its button, beside the damage. */
export function summariseAbility(ability: Ability): string {
  return describeExtras(ability) || 'A plain hit';
}

const TURNED_ROUND: Record<string, string> = {
  'foe is': 'you are',
  'a foe': 'one of yours',
  'that foe': 'that one',
  'the next foe': 'your next monster',
  'foe’s': 'your',
  'foe attack': 'your attack',
  'foe defence': 'your defence',
  foe: 'you',
  self: 'itself',
  own: 'its',
};
const SIDE_WORDS = new RegExp(`\\b(${Object.keys(TURNED_ROUND).join('|')})\\b`, 'g');

/** Rewords a description for the side that it is used against: "burn on foe" becomes "burn on you". */
export function turnRound(words: string): string {
  return capitalised(words.replace(/^Foe\b/, 'foe').replace(SIDE_WORDS, (word) => TURNED_ROUND[word]));
}
