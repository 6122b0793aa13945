import { ARROWS, type KeyMap } from '../keys/key-map.ts';
import { MATCH_KEYS } from '../match/match-keys.ts';

export const FLEET_KEYS = {
  moveCursor: { keys: ARROWS, does: 'Move over the board', repeats: true },
  jump: {
    keys: ['Home', 'PageUp', 'PageDown', 'End'],
    does: 'To either end of the row, or ten rows on',
    repeats: true,
  },
  pressCell: { keys: ['Enter'], aliases: ['Space'], does: 'Place or pick up a ship; fire, or aim a salvo' },
  rotate: { keys: ['R'], does: 'Rotate the ship' },
  nextShip: { keys: ['N'], does: 'Take the next ship' },
  shuffle: { keys: ['X'], does: 'Place at random' },
  fire: { keys: ['F'], does: 'Fire the salvo' },
  swapBoards: { keys: ['B'], does: 'Swap the boards on a small screen' },
  type: { keys: ['T'], does: 'Type commands' },
  stopTyping: { keys: ['Escape'], does: 'Stop typing' },
  ...MATCH_KEYS,
} satisfies KeyMap;

/** Only a match with powers has this key. */
export const POWER_KEYS = { power: { keys: ['P'], does: 'Use a power' } } satisfies KeyMap;
