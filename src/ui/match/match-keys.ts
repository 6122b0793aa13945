import type { KeyMap } from '../keys/key-map.ts';

/** The keys that the turn-based games share. */
export const MATCH_KEYS = {
  hint: { keys: ['H'], does: 'A hint, against the computer. The result is marked as assisted' },
  skip: { keys: ['Space'], does: 'Skip the animation' },
} satisfies KeyMap;
