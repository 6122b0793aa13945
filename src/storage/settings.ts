import * as v from 'valibot';
import { type FixedEntry, readEntry } from './entry.ts';
import { type Transaction, transact } from './transaction.ts';

const KEY = 'settings';

export interface Settings {
  format: 1;
  speed: 'normal' | 'fast' | 'instant';
  /** Off, there is neither music nor effects. */
  sound: boolean;
  /** In percent. Left out, each is `USUAL_VOLUME`. */
  musicVolume?: number;
  effectsVolume?: number;
  /** `device` follows the system's reduced-motion setting. */
  motion: 'device' | 'full' | 'reduced';
  /** Raid shows a stick and an attack button. It is off where this is left out. */
  stick?: boolean;
  /** The tips that have been shown. */
  taught: string[];
  /** The relay for new invitations, or null for links alone. Left out, it is the usual one. */
  relay?: string | null;
  /** The relays that the player has been told about. No other is ever contacted. */
  allowedRelays?: string[];
}

/** In `taught` once the welcome has been answered. */
export const WELCOMED = 'welcome';

export const USUAL_VOLUME = 70;

export const DEFAULT_SETTINGS: Settings = { format: 1, speed: 'normal', sound: true, motion: 'device', taught: [] };

const volumeSchema = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(100)));

export const SETTINGS: FixedEntry<Settings> = {
  key: KEY,
  what: 'The settings',
  format: 1,
  schema: v.object({
    format: v.literal(1),
    speed: v.picklist(['normal', 'fast', 'instant']),
    sound: v.boolean(),
    musicVolume: volumeSchema,
    effectsVolume: volumeSchema,
    motion: v.picklist(['device', 'full', 'reduced']),
    stick: v.optional(v.boolean()),
    taught: v.array(v.string()),
    relay: v.optional(v.nullable(v.string())),
    allowedRelays: v.optional(v.array(v.string())),
  }),
};

export function readSettings(transaction: Transaction): Promise<Settings | undefined> {
  return readEntry(transaction, KEY, SETTINGS);
}

export function storeSettings(change: Partial<Settings>): Promise<void> {
  return transact(async (transaction) =>
    transaction.put(KEY, { ...DEFAULT_SETTINGS, ...(await readSettings(transaction)), ...change }),
  );
}
