import { TROOPS } from '../../../ecs/raid/kinds.ts';
import { digits, type KeyMap } from '../../keys/key-map.ts';
import { MAP_KEYS } from '../raid-keys.ts';

/** Q to Y lie under 1 to 6, as each troop's minus button lies under its card. */
const UNDER_DIGITS = ['KeyQ', 'KeyW', 'KeyE', 'KeyR', 'KeyT', 'KeyY'];

export const CAMP_KEYS = {
  add: { keys: digits(1, TROOPS.length), does: 'One more of a troop', repeats: true },
  remove: { keys: UNDER_DIGITS, does: 'One fewer. These go by position, on any layout', repeats: true },
  empty: { keys: ['Delete'], aliases: ['Backspace'], does: 'Empty the camp' },
  suggest: { keys: ['S'], does: 'Take the suggested army' },
  hero: { keys: ['H'], does: 'King or Queen' },
  inspect: { keys: ['I'], does: 'What each defence hits, in turn' },
  ...MAP_KEYS,
} satisfies KeyMap;
