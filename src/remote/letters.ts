import * as v from 'valibot';
import { list, read, type Schema } from '../ecs/schema.ts';
import { MEGABYTE } from '../ecs/sizes.ts';
import { append } from './actions.ts';
import { type Entry, entrySchema, hashSchema } from './entries.ts';
import { hashOfEntries } from './hashes.ts';
import { countSchema, HOST, MAX_ENTRIES, type RemoteMatch, timeSchema } from './remote-match.ts';
import type { Opened } from './sealing.ts';

/** What two devices say to set up a direct channel. Each names its open screen, and the friend's that it speaks to. */
export interface Signal {
  screen: string;
  to?: string;
  sdp?: string;
}

export interface Letter {
  /** By the writer's clock. It tells a letter that was sent again from a copy of an old one. */
  written: number;
  /** The entries that are not yet acknowledged, and the place of the first in the writer's list. */
  entries: Entry[];
  from: number;
  /** How many of the reader's entries the writer has. */
  seen: number;
  /** Of the writer's whole list, and of what they have of the reader's. */
  hash: string;
  seenHash: string;
  signal?: Signal;
}

/** What a host tells a third person who has the invitation. */
export const REFUSAL = { refusal: 'taken' } as const;

const MAX_REFUSALS = 10;
const MAX_LIST_LENGTH = 4 * MEGABYTE;

const letterSchema: Schema<Letter> = v.object({
  written: timeSchema,
  entries: list(entrySchema, 0, MAX_ENTRIES),
  from: countSchema,
  seen: countSchema,
  hash: hashSchema,
  seenHash: hashSchema,
  signal: v.optional(
    v.object({
      screen: hashSchema,
      to: v.optional(hashSchema),
      sdp: v.optional(v.pipe(v.string(), v.maxLength(8000))),
    }),
  ),
});

export function writeLetter({ own, friends, acknowledged }: RemoteMatch, signal?: Signal): Letter {
  return {
    written: Date.now(),
    entries: own.slice(acknowledged),
    from: Math.min(acknowledged, own.length),
    seen: friends.length,
    hash: hashOfEntries(own),
    seenHash: hashOfEntries(friends),
    signal,
  };
}

export interface Reception {
  /** The same object as before, where the letter changed nothing. */
  remote: RemoteMatch;
  /**
   * `news` brought entries, and `receipt` only acknowledged some. An `old` letter has been here before, and one that
   * is `early` follows entries that have not.
   */
  kind: 'news' | 'receipt' | 'old' | 'early' | 'forked' | 'halted' | 'stranger' | 'unreadable';
  /** The writer lacks something that this side has sent. */
  needsReply?: boolean;
  /** The letter, if it is the friend's newest. */
  newest?: Letter;
}

/** Each letter from a third person is refused once, and only a few are, so that they cannot spend the relay's quota. */
function refuseStranger(remote: RemoteMatch, { written }: Letter): Reception {
  const { count, heard } = remote.refused ?? { count: 0, heard: 0 };
  if (remote.side !== HOST || written <= heard || count >= MAX_REFUSALS) return { remote, kind: 'stranger' };
  return { remote: { ...remote, refused: { count: count + 1, heard: written } }, kind: 'stranger', needsReply: true };
}

const placeSchema = v.object({
  written: v.number(),
  entries: v.array(v.unknown()),
  from: v.number(),
  seen: v.number(),
});

/** Whether a letter is the friend's and can tell this side nothing, judged without hashing the lists. */
export function isOld({ friendKey, heard, friends, acknowledged }: RemoteMatch, { sender, contents }: Opened): boolean {
  if (sender !== friendKey || !v.is(placeSchema, contents)) return false;
  const { written, entries, from, seen } = contents;
  return written <= heard && from + entries.length <= friends.length && seen <= acknowledged;
}

function merge(remote: RemoteMatch, letter: Letter): Reception {
  const { own, friends } = remote;
  const { written, entries, from, seen } = letter;
  const isNewest = written > remote.heard;
  if (seen > own.length || hashOfEntries(own.slice(0, seen)) !== letter.seenHash)
    return { remote: { ...remote, halt: 'behind' }, kind: 'halted' };
  const noted = (changes: Partial<RemoteMatch>): RemoteMatch =>
    isNewest ? { ...remote, heard: written, ...changes } : remote;
  // The reply starts from what the writer has, so that it cannot be early in its turn.
  if (from > friends.length) return { remote: noted({ acknowledged: seen }), kind: 'early', needsReply: isNewest };

  const merged = [...friends, ...entries.slice(friends.length - from)];
  if (hashOfEntries(merged.slice(0, from + entries.length)) !== letter.hash)
    return { remote: noted({ isForked: true }), kind: 'forked', needsReply: isNewest };
  if (merged[0]?.kind !== 'hello' || merged.length > MAX_ENTRIES || JSON.stringify(merged).length > MAX_LIST_LENGTH)
    return { remote, kind: 'unreadable' };

  const hasNews = merged.length > friends.length;
  // Only the newest letter can lower the count, as one from a restored backup does.
  const acknowledged = isNewest ? seen : Math.max(seen, remote.acknowledged);
  const heard = { ...remote, heard: Math.max(written, remote.heard), acknowledged };
  return {
    remote: hasNews ? append({ ...heard, friends: merged, isForked: undefined }) : heard,
    kind: hasNews ? 'news' : 'receipt',
    needsReply: acknowledged < remote.acknowledged || (!hasNews && isNewest && entries.length > 0),
    newest: isNewest ? letter : undefined,
  };
}

/** Takes in what was unsealed. Repeats, gaps and any order are harmless. A host accepts the first guest to write. */
export function receive(remote: RemoteMatch, opened: Opened): Reception {
  const { sender, contents } = opened;
  const isFriend = sender === remote.friendKey;
  if (remote.halt) return { remote, kind: 'halted' };
  if (isOld(remote, opened)) return { remote, kind: 'old' };
  if (isFriend && remote.side !== HOST && remote.heard === 0 && Object(contents).refusal === REFUSAL.refusal)
    return { remote: { ...remote, halt: 'taken' }, kind: 'halted' };
  const letter = read(letterSchema, contents, 'The letter');
  if (!letter.ok) return { remote, kind: 'unreadable' };
  if (isFriend) return merge(remote, letter.value);
  if (remote.friendKey) return refuseStranger(remote, letter.value);
  const joined = merge({ ...remote, friendKey: sender }, letter.value);
  // A guest who is further on than this is writing to a later copy of this match.
  return joined.kind === 'news' ? joined : { remote, kind: 'early' };
}
