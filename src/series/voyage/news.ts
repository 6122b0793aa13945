import * as v from 'valibot';
import { list, type Schema, text, wholeNumber } from '../../ecs/schema.ts';
import { MAX_SHIPS } from './ships.ts';
import { MAX_ARMAMENTS } from './stop.ts';

const AMOUNTS = ['gold-won', 'gold-paid', 'wager-lost', 'healed', 'hurt', 'mended', 'damaged'] as const;
/** Only a voyage of an earlier format has `knocked-out`, after which the monster went home. */
const NAMES = [
  ...['down', 'knocked-out', 'revived', 'carried-back', 'winning-order'],
  ...['relic-won', 'relic-lost', 'due', 'boss-felled', 'boss-armed', 'boss-stripped'],
] as const;
const SHIPS = ['raised', 'sunk', 'sunk-in-retreat', 'launched'] as const;

/** One thing that a step changed. `ships` are places in the fleet. */
export type News =
  | { kind: (typeof AMOUNTS)[number]; amount: number }
  | { kind: (typeof NAMES)[number]; names: string[] }
  | { kind: (typeof SHIPS)[number]; ships: number[] }
  | { kind: 'joined'; monster: string; replaced?: string }
  | { kind: 'upgraded'; monster: string; upgrade: string }
  /** `monster` is its former name, and `id` that of its species. */
  | { kind: 'evolved'; monster: string; id: string }
  | { kind: 'aim-missed' };

const name = text(40);

export const newsSchema: Schema<News> = v.variant('kind', [
  v.object({ kind: v.picklist(AMOUNTS), amount: wholeNumber(0, 1_000_000) }),
  v.object({ kind: v.picklist(NAMES), names: list(name, 1, MAX_ARMAMENTS) }),
  v.object({ kind: v.picklist(SHIPS), ships: list(wholeNumber(0, MAX_SHIPS - 1), 1, MAX_SHIPS) }),
  v.object({ kind: v.literal('joined'), monster: name, replaced: v.optional(name) }),
  v.object({ kind: v.literal('upgraded'), monster: name, upgrade: name }),
  v.object({ kind: v.literal('evolved'), monster: name, id: name }),
  v.object({ kind: v.literal('aim-missed') }),
]);
