import type { Trait, Trigger } from '../../ecs/duel/trait.ts';
import { capitalised } from '../controls/words.ts';
import { CONDITION_WORDS, describeEffects } from './ability-words.ts';

const TRIGGER_WORDS: Record<Trigger, string> = {
  enters: 'on coming in',
  hits: 'on each hit',
  'is-hit': 'when hit',
  guards: 'on guarding',
  'turn-ends': 'after each turn',
  'knocks-out': 'when a foe falls',
  falls: 'on falling',
};

/** Describes a trait from its data, such as "On each hit, if foe is burning: heals 4%". */
export function describeTrait({ when, ifSelf, ifFoe, unlessFoe, once, effects }: Trait): string {
  const occasion = [
    once && 'once',
    TRIGGER_WORDS[when],
    ifSelf && `if ${CONDITION_WORDS[ifSelf]}`,
    ifFoe && `if foe is ${CONDITION_WORDS[ifFoe]}`,
    unlessFoe && `unless foe is ${CONDITION_WORDS[unlessFoe]}`,
  ];
  return capitalised(`${occasion.filter(Boolean).join(', ')}: ${describeEffects(effects, true)}`);
}
