import { ARROWS, digits, type KeyMap } from '../keys/key-map.ts';

export const VOYAGE_KEYS = {
  choose: { keys: digits(1, 9), does: 'Choose a stop in reach, an offer or a fighter' },
  look: { keys: ARROWS, does: 'Look around the chart, or among the offers', repeats: true },
  foes: { keys: ['F'], does: 'Read about the foes at the chosen stop' },
  inventory: { keys: ['I'], does: 'What is aboard' },
} satisfies KeyMap;
