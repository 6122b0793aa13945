import * as v from 'valibot';
import { nameSchema } from '../ecs/player-name.ts';
import { type Result, refuse } from '../ecs/result.ts';
import { list, read, type Schema, wholeNumber } from '../ecs/schema.ts';
import { type EntryType, readEntry } from './entry.ts';
import { type Transaction, transact } from './transaction.ts';

export const PLAYERS_KEY = 'players';
export const MAX_ALIASES = 20;
export const VILLAGE_PREFIX = 'village:';
/** What unnamed seats are called. */
const RESERVED_NAME = /^(guest( [12])?|((easy|normal|hard) )?computer)$/i;

export interface Tally {
  wins: number;
  losses: number;
  draws: number;
  /** The quickest win of a series that is played against the clock. */
  bestTicks?: number;
}

export interface Player {
  id: string;
  name: string;
  /** The ids that this player had in backups that were merged here. */
  aliases?: string[];
  /** By game. Kept beside the finished matches that they count, so that the home screen need not read those. */
  tallies: Record<string, Tally>;
}

export interface Players {
  format: 1;
  /** Whom the home screen greets. Null for Guest. */
  current: string | null;
  players: Player[];
}

export const NO_TALLY: Tally = { wins: 0, losses: 0, draws: 0 };

const count = wholeNumber(0, 1_000_000_000);

export const idSchema: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.regex(/^[\w-]{1,40}$/, 'must be letters and digits'),
);

export const playerSchema: Schema<Player> = v.object({
  id: idSchema,
  name: nameSchema,
  aliases: v.optional(list(idSchema, 0, MAX_ALIASES)),
  tallies: v.record(v.string(), v.object({ wins: count, losses: count, draws: count, bestTicks: v.optional(count) })),
});

export const PLAYERS: EntryType<Players> = {
  what: 'The players’ records',
  format: 1,
  schema: v.object({ format: v.literal(1), current: v.nullable(idSchema), players: v.array(playerSchema) }),
};

/** `randomUUID` would need HTTPS, and the game also runs on a home network without it. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
}

export function sameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export function readStoredPlayers(transaction: Transaction): Promise<Players | undefined> {
  return readEntry(transaction, PLAYERS_KEY, PLAYERS);
}

export async function readPlayers(transaction: Transaction): Promise<Players> {
  return (await readStoredPlayers(transaction)) ?? { format: 1, current: null, players: [] };
}

export function checkName(typed: string, others: Player[]): Result<string> {
  const name = read(nameSchema, typed, 'The name');
  const isTaken =
    name.ok && (RESERVED_NAME.test(name.value) || others.some((other) => sameName(other.name, name.value)));
  return isTaken ? refuse(`The name “${name.value}” is taken.`) : name;
}

export function choosePlayer(current: string | null): Promise<void> {
  return transact(async (transaction) =>
    transaction.put(PLAYERS_KEY, { ...(await readPlayers(transaction)), current }),
  );
}
