import { ARROWS, digits, type KeyMap } from '../keys/key-map.ts';

export const VOYAGE_KEYS = {
  choose: { keys: digits(1, 9), does: 'Choose a stop in reach, a recruit or a relic' },
  look: { keys: ARROWS, does: 'Look around the chart, or among the offers', repeats: true },
  inventory: { keys: ['I'], does: 'What is aboard' },
} satisfies KeyMap;
