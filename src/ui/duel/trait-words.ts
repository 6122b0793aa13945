import type { Condition } from '../../ecs/duel/ability.ts';
import type { Trait, Trigger } from '../../ecs/duel/trait.ts';
import { capitalised } from '../controls/words.ts';
import { CONDITION_WORDS, describeEffects } from './ability-words.ts';

const TRIGGER_WORDS: Record<Trigger, string> = {
  enters: 'when it comes in',
  hits: 'when it hits',
  'is-hit': 'when it is hit',
  guards: 'when it guards',
  'turn-ends': 'after its turn',
  'knocks-out': 'when a foe falls',
  falls: 'when it falls',
};

const STATES: Record<Condition, string> = { ...CONDITION_WORDS, wounded: 'at half health or less' };

/** Describes a trait from its data, such as "When it hits, if foe is burning: heals 4%". */
export function describeTrait({ when, ifSelf, ifFoe, unlessFoe, once, effects }: Trait): string {
  const foeIs = when === 'knocks-out' ? 'that foe was' : 'foe is';
  const occasion = [
    once && 'once',
    TRIGGER_WORDS[when],
    ifSelf && `if ${STATES[ifSelf]}`,
    ifFoe && `if ${foeIs} ${STATES[ifFoe]}`,
    unlessFoe && `unless ${foeIs} ${STATES[unlessFoe]}`,
  ];
  return capitalised(`${occasion.filter(Boolean).join(', ')}: ${describeEffects(effects, 'trait')}`);
}
