// Records name these kinds, so a list may grow but never lose one. No rule depends on a list's order.

export const HEROES = ['king', 'queen'] as const;
export const TROOPS = ['barbarian', 'archer', 'balloon'] as const;
export const STRUCTURE_KINDS = ['town-hall', 'hut', 'wall', 'cannon', 'tower', 'mortar', 'trap'] as const;
export const SPELLS = ['rage', 'heal'] as const;
