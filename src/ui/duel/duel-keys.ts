import { digits, type KeyMap } from '../keys/key-map.ts';
import { MATCH_KEYS } from '../match/match-keys.ts';

export const DUEL_KEYS = {
  choose: { keys: digits(1, 4), does: 'Use an ability, or choose a monster' },
  switch: { keys: ['S'], does: 'Switch monsters' },
  stayIn: { keys: ['Escape'], does: 'While switching: stay in' },
  inspect: { keys: ['T', 'F'], does: 'Read about your team, or the foe’s' },
  ...MATCH_KEYS,
} satisfies KeyMap;

/** The keys of a battle whose rules have guarding. */
export const GUARDING_KEYS = { ...DUEL_KEYS, guard: { keys: ['G'], does: 'Guard' } } satisfies KeyMap;
