import * as v from 'valibot';
import { LEVELS, type Level } from '../bots/bot.ts';
import { nameSchema } from '../ecs/player-name.ts';
import { type MatchRecord, recordSchema, seedSchema } from '../ecs/record.ts';
import { type Schema, text, wholeNumber } from '../ecs/schema.ts';
import { type Pair, SEATS, type Seat } from '../ecs/seat.ts';
import { type EntryType, readEntries, readEntry, setAside } from './entry.ts';
import { idSchema, NO_TALLY, newId, type Player } from './players.ts';
import { type Transaction, transact } from './transaction.ts';

export const MATCH_FORMAT = 2;
/** Only a match with a friend on another device needs this format, so an earlier release can still read all others. */
export const REMOTE_MATCH_FORMAT = 3;

const UNFINISHED = 'unfinished:';
const FINISHED = 'finished:';

/** Who sits in a seat. */
export type Contestant =
  | { kind: 'player'; id: string; name: string }
  /**
   * Two Guests keep their `number` when they change seats. Without one, each is numbered by its seat. A seat whose
   * player `wasRemoved` is not handed to a new name.
   */
  | { kind: 'guest'; number?: 1 | 2; wasRemoved?: boolean }
  /** A `remote` seat is a friend's on another device. */
  | { kind: 'village' | 'remote'; name: string }
  /** A computer is shown by its `name`, or by its level if it has none. */
  | { kind: 'computer'; level: Level; seed: number; name?: string };

/** How a match is played at this device, apart from its rules. */
export interface MatchOptions {
  /** Both sides' secrets stay hidden, so that the device can lie between the players with no curtain. */
  onTable?: boolean;
  /** The match's series, without this match's result. The series' own game checks it. */
  series?: unknown;
  /** The id of the voyage that it is fought in. */
  voyage?: string;
  /** The id of the Conquest village that it earns stars for. Its record cannot say so, since records are sent. */
  conquest?: string;
  /** The places in the camp that a raid on a built village was started from. */
  camp?: number;
  /** The monsters came from the player's own roster. */
  ownRoster?: boolean;
  /** How it counts on the records, where that is not by its own outcome: as a seat's win, a draw, or not at all. */
  countsAs?: Seat | 'draw' | 'nothing';
}

/** What follows from the end of a match, and is stored with it. */
export interface FollowUp extends Pick<MatchOptions, 'countsAs'> {
  /** The next match of its series. */
  next?: SavedMatch;
  /** The time of the series that seat 0 has just won. */
  bestTicks?: number;
  /** Stores whatever else the finished match changes. */
  alsoStore?(transaction: Transaction, match: SavedMatch): Promise<void>;
}

/** A match as it stands, in the form that is stored. */
export interface Snapshot {
  record: MatchRecord;
  /** The checksum of the position that the record played to when it was saved. Format 1 has none. */
  checksum?: number;
}

export interface SavedMatch extends MatchOptions, Snapshot {
  format: 1 | typeof MATCH_FORMAT | typeof REMOTE_MATCH_FORMAT;
  id: string;
  seats: Pair<Contestant>;
  /** When it was last played, in ISO 8601. */
  updated: string;
  bestTicks?: number;
  /** A hint was taken. */
  assisted?: boolean;
  /** The id of the remote match that it is a round of. */
  remote?: string;
  /** Why the record holds only who won: the friend has not revealed their secrets, or a side broke the rules. */
  noReplay?: 'unverified' | 'broken';
}

const checksumSchema = wholeNumber(0, 0xffff_ffff);

export const dateSchema: Schema<string> = v.pipe(
  v.string(),
  v.check((date) => !Number.isNaN(Date.parse(date)), 'must be a date, such as 2026-01-31T12:00:00Z'),
);

export const contestantSchema: Schema<Contestant> = v.variant('kind', [
  v.object({ kind: v.literal('player'), id: idSchema, name: nameSchema }),
  v.object({ kind: v.literal('guest'), number: v.optional(v.picklist([1, 2])), wasRemoved: v.optional(v.boolean()) }),
  v.object({ kind: v.picklist(['village', 'remote']), name: text(40) }),
  v.object({ kind: v.literal('computer'), level: v.picklist(LEVELS), seed: seedSchema, name: v.optional(text(40)) }),
]);

const entrySchema: Schema<SavedMatch> = v.object({
  format: v.picklist([1, MATCH_FORMAT, REMOTE_MATCH_FORMAT]),
  id: idSchema,
  seats: v.strictTuple([contestantSchema, contestantSchema]),
  updated: dateSchema,
  onTable: v.optional(v.boolean()),
  ownRoster: v.optional(v.boolean()),
  series: v.optional(v.unknown()),
  voyage: v.optional(idSchema),
  conquest: v.optional(idSchema),
  camp: v.optional(wholeNumber(1, 1000)),
  bestTicks: v.optional(wholeNumber(1, 1_000_000)),
  assisted: v.optional(v.boolean()),
  remote: v.optional(idSchema),
  noReplay: v.optional(v.picklist(['unverified', 'broken'])),
  countsAs: v.optional(v.picklist([0, 1, 'draw', 'nothing'])),
  record: recordSchema,
  checksum: v.optional(checksumSchema),
});

export function seriesKindOf({ series }: MatchOptions): unknown {
  return Object(series).kind;
}

/** The seats the other way round, with two Guests keeping their numbers. */
export function swapSeats(seats: Pair<Contestant>): Pair<Contestant> {
  const [first, second] = seats;
  if (first.kind !== 'guest' || second.kind !== 'guest') return [second, first];
  return [
    { number: 2, ...second },
    { number: 1, ...first },
  ];
}

/** The Guests in the second raid of Raid a friend have changed seats, even where no number was stored to say so. */
function withGuestsNumbered(match: SavedMatch): SavedMatch {
  const isSecondRaid = seriesKindOf(match) === 'feud' && Object(match.series).results?.length === 1;
  return isSecondRaid ? { ...match, seats: swapSeats([match.seats[1], match.seats[0]]) } : match;
}

export const savedMatchSchema: Schema<SavedMatch> = v.pipe(entrySchema, v.transform(withGuestsNumbered));

const ENTRY_TYPE: EntryType<SavedMatch> = {
  what: 'A saved match',
  format: REMOTE_MATCH_FORMAT,
  schema: savedMatchSchema,
};

export async function readMatch(transaction: Transaction, id: string): Promise<SavedMatch | undefined> {
  return (
    (await readEntry(transaction, FINISHED + id, ENTRY_TYPE)) ?? readEntry(transaction, UNFINISHED + id, ENTRY_TYPE)
  );
}

export async function readUnfinished(transaction: Transaction): Promise<SavedMatch[]> {
  const matches = await readEntries(transaction, UNFINISHED, ENTRY_TYPE);
  return matches.sort((one, other) => Date.parse(other.updated) - Date.parse(one.updated));
}

export function readFinished(transaction: Transaction): Promise<SavedMatch[]> {
  return readEntries(transaction, FINISHED, ENTRY_TYPE);
}

/** Removes an unfinished match. A finished one is never removed. */
export function dropMatch(transaction: Transaction, id: string): void {
  transaction.remove(UNFINISHED + id);
}

export function putMatch(transaction: Transaction, match: SavedMatch): void {
  if (match.record.outcome) dropMatch(transaction, match.id);
  transaction.put((match.record.outcome ? FINISHED : UNFINISHED) + match.id, match);
}

/** How far a match has been played. Every command and every tick takes it further. */
export function lengthPlayed({ commands, ticks }: MatchRecord): number {
  return commands.length + ticks;
}

export function seatOfPlayer({ seats }: SavedMatch, id: string): Seat | undefined {
  return SEATS.find((seat) => seats[seat].kind === 'player' && seats[seat].id === id);
}

export function isGuestsOwn(seat: Contestant): boolean {
  return seat.kind === 'guest' && !seat.wasRemoved;
}

/** Whether Guest was the only person at this device. Where two shared it, there is no telling who the Guest was. */
export function isGuestsAlone({ seats }: SavedMatch): boolean {
  const people = seats.filter(({ kind }) => kind === 'guest' || kind === 'player');
  return people.length === 1 && isGuestsOwn(people[0]);
}

/** Which of a seat's tallies a match adds to. Undefined where it adds to none. */
export function resultFor(
  { countsAs, record: { outcome } }: SavedMatch,
  seat: Seat,
): 'wins' | 'losses' | 'draws' | undefined {
  const winner = countsAs ?? outcome?.winner ?? 'draw';
  if (!outcome || winner === 'nothing') return undefined;
  return winner === 'draw' ? 'draws' : winner === seat ? 'wins' : 'losses';
}

function tallied(player: Player, match: SavedMatch, times: 1 | -1): Player {
  const {
    bestTicks,
    record: { game },
  } = match;
  const seat = seatOfPlayer(match, player.id);
  const result = seat !== undefined && resultFor(match, seat);
  if (!result) return player;
  const tally = { ...NO_TALLY, ...player.tallies[game] };
  tally[result] = Math.max(0, tally[result] + times);
  if (bestTicks && seat === 0) tally.bestTicks = Math.min(bestTicks, tally.bestTicks ?? bestTicks);
  return { ...player, tallies: { ...player.tallies, [game]: tally } };
}

export function withResult(player: Player, match: SavedMatch): Player {
  return tallied(player, match, 1);
}

export function withoutResult(player: Player, match: SavedMatch): Player {
  return tallied(player, match, -1);
}

/** Oldest first. */
export async function loadFinished(): Promise<SavedMatch[]> {
  return (await transact(readFinished)).sort((one, other) => Date.parse(one.updated) - Date.parse(other.updated));
}

export function loadMatch(id: string): Promise<SavedMatch | undefined> {
  return transact((transaction) => readMatch(transaction, id));
}

/** Takes an unfinished match that cannot be played off the list, and keeps it with the damaged entries. */
export function putMatchAside(transaction: Transaction, match: SavedMatch): void {
  setAside(transaction, UNFINISHED + match.id, match);
}

export function setMatchAside(match: SavedMatch): Promise<void> {
  return transact(async (transaction) => putMatchAside(transaction, match));
}

export function markAssisted(id: string): Promise<void> {
  return transact(async (transaction) => {
    const match = await readMatch(transaction, id);
    if (match && !match.record.outcome) putMatch(transaction, { ...match, assisted: true });
  });
}

export function newMatch(seats: Pair<Contestant>, snapshot: Snapshot, options: MatchOptions = {}): SavedMatch {
  return { format: MATCH_FORMAT, id: newId(), seats, updated: new Date().toISOString(), ...options, ...snapshot };
}

/** Whether the match is a try-out that belongs to no series and counts for nothing. */
export function isPractice({ countsAs, voyage, series }: SavedMatch): boolean {
  return countsAs === 'nothing' && voyage === undefined && series === undefined;
}

/** A practice match takes the place of any that was left unfinished. */
export async function storeNewMatch(match: SavedMatch): Promise<SavedMatch> {
  await transact(async (transaction) => {
    if (isPractice(match))
      for (const { id } of (await readUnfinished(transaction)).filter(isPractice)) dropMatch(transaction, id);
    putMatch(transaction, match);
  });
  return match;
}

export function createMatch(seats: Pair<Contestant>, snapshot: Snapshot, options?: MatchOptions): Promise<SavedMatch> {
  return storeNewMatch(newMatch(seats, snapshot, options));
}
