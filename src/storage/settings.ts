import * as v from 'valibot';
import { readEntry, type Slot } from './entry.ts';
import { type Shelf, transact } from './shelf.ts';

const KEY = 'settings';

export interface Settings {
  format: 1;
  speed: 'normal' | 'fast' | 'instant';
  sound: boolean;
  /** `device` follows the system's reduced-motion setting. */
  motion: 'device' | 'full' | 'reduced';
  /** The games whose how-to no longer opens by itself. */
  taught: string[];
}

export const DEFAULT_SETTINGS: Settings = { format: 1, speed: 'normal', sound: true, motion: 'device', taught: [] };

export const SETTINGS: Slot<Settings> = {
  key: KEY,
  what: 'The settings',
  format: 1,
  schema: v.object({
    format: v.literal(1),
    speed: v.picklist(['normal', 'fast', 'instant']),
    sound: v.boolean(),
    motion: v.picklist(['device', 'full', 'reduced']),
    taught: v.array(v.string()),
  }),
};

export function readSettings(shelf: Shelf): Promise<Settings | undefined> {
  return readEntry(shelf, KEY, SETTINGS);
}

export function storeSettings(change: Partial<Settings>): Promise<void> {
  return transact(async (shelf) => shelf.put(KEY, { ...DEFAULT_SETTINGS, ...(await readSettings(shelf)), ...change }));
}
