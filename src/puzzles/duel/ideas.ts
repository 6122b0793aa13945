import type { Ability, Effect } from '../../ecs/duel/ability.ts';

const EFFECTS_OF_IDEA = {
  boost: ({ kind, target }: Effect) => kind === 'attack' && target === 'self',
  expose: ({ kind, target }: Effect) => kind === 'defence' && target === 'foe',
  ailment: ({ kind }: Effect) => kind === 'burn' || kind === 'poison' || kind === 'fuse',
  stun: ({ kind }: Effect) => kind === 'paralysis',
  thorns: ({ kind }: Effect) => kind === 'thorns',
  survive: (effect: Effect) =>
    ['shield', 'heal', 'regrowth'].includes(effect.kind) ||
    'drain' in effect ||
    (effect.kind === 'defence' && effect.target === 'self') ||
    (effect.kind === 'attack' && effect.target === 'foe'),
  trick: ({ kind, target }: Effect) =>
    ['repel', 'retreat', 'even-out'].includes(kind) || (kind === 'trap' && target === 'foe') || target === 'foe-bench',
};

/** What the winning first move is about. All but `switch` are abilities. */
export type Idea = keyof typeof EFFECTS_OF_IDEA | 'switch';

export function carries({ effects }: Ability, idea: Idea): boolean {
  return idea !== 'switch' && effects.some(EFFECTS_OF_IDEA[idea]);
}
