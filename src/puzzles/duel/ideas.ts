import type { Ability, Effect } from '../../ecs/duel/ability.ts';

/** What a puzzle's winning first move is about. All but `switch` are abilities. */
export const IDEAS = ['switch', 'boost', 'expose', 'ailment', 'stun', 'thorns', 'shield', 'outlast', 'trick'] as const;
export type Idea = (typeof IDEAS)[number];

function ideaOf(effect: Effect): Idea | null {
  const isOnFoe = effect.target === 'foe';
  switch (effect.kind) {
    case 'attack':
      return isOnFoe ? 'outlast' : 'boost';
    case 'defence':
      return isOnFoe ? 'expose' : 'outlast';
    case 'burn':
    case 'poison':
    case 'fuse':
      return 'ailment';
    case 'paralysis':
      return 'stun';
    case 'thorns':
    case 'shield':
      return effect.kind;
    case 'heal':
    case 'regrowth':
      return effect.target === 'self' ? 'outlast' : null;
    case 'repel':
    case 'retreat':
    case 'even-out':
      return 'trick';
    case 'trap':
      return isOnFoe ? 'trick' : null;
    case 'damage':
      return effect.drain ? 'outlast' : isOnFoe ? null : 'trick';
    default:
      return null;
  }
}

export function carries({ effects }: Ability, idea: Idea): boolean {
  return effects.some((effect) => ideaOf(effect) === idea);
}

/** Staying alive is seldom worth a turn while a mate could take over for free. */
export function needsLoneLead(idea: Idea): boolean {
  return idea === 'shield' || idea === 'outlast';
}
