// Records name these kinds, so a list may grow but never lose one. No rule depends on a list's order.
export const HEROES = ['king', 'queen'] as const;
export const TROOPS = ['barbarian', 'archer', 'balloon', 'tortoise', 'sapper', 'healer'] as const;
export const STRUCTURE_KINDS = [
  'town-hall',
  'hut',
  'wall',
  'cannon',
  'tower',
  'mortar',
  'trap',
  'harpoon',
  'ballista',
  'barrel',
  'vault',
  'pool',
  'cage',
] as const;
export const SPELLS = ['rage', 'heal'] as const;
export const LANDS = ['beach', 'marsh', 'ash'] as const;
/** The kinds of building that a village can name for its second star. */
export const AIMS = ['town-hall', 'vault', 'cage'] as const;
