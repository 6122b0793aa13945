import { randomBytes } from 'node:crypto';
import type { RelayLimits } from './relay-limits.ts';

/** More than Node needs for a message beside its text, even if it is the only one of its topic. */
const OVERHEAD_BYTES = 512;
const HOUR_MS = 3_600_000;

export interface StoredMessage {
  /** Counts the messages of all topics, from 1. A listener's cursor is the last number that it was sent. */
  serial: number;
  /** In milliseconds. */
  at: number;
  topic: string;
  text: string;
}

/** The relay's messages, in bounded memory. */
export interface RelayStore {
  /** Gives nothing if there is no room. */
  add(topic: string, text: string): StoredMessage | undefined;
  /** The topics' messages after a cursor, oldest first. */
  after(topics: string[], cursor: number): StoredMessage[];
  idOf(message: StoredMessage): string;
  /** The cursor for ntfy's `since`: a message's id, a Unix time, or null for new messages only. All else means all. */
  cursorOf(topics: string[], since: string | null): number;
}

function costOf({ text }: StoredMessage): number {
  // A string with any character outside ASCII may take two bytes for each.
  return OVERHEAD_BYTES + text.length * (Buffer.byteLength(text) === text.length ? 1 : 2);
}

export function createRelayStore({ keepHours, messagesPerTopic, totalBytes }: RelayLimits): RelayStore {
  // An id from before a restart must not be taken for one of this run's.
  const idPrefix = `m${randomBytes(4).toString('hex')}`;
  const byAge = new Set<StoredMessage>();
  const byTopic = new Map<string, StoredMessage[]>();
  let bytes = 0;
  let lastSerial = 0;

  /** The message must be its topic's oldest. */
  function remove(message: StoredMessage): void {
    const rest = byTopic.get(message.topic)?.slice(1) ?? [];
    if (rest.length > 0) byTopic.set(message.topic, rest);
    else byTopic.delete(message.topic);
    byAge.delete(message);
    bytes -= costOf(message);
  }

  function removeExpired(): void {
    for (const message of byAge) {
      if (Date.now() - message.at < keepHours * HOUR_MS) return;
      remove(message);
    }
  }

  function after(topics: string[], cursor: number): StoredMessage[] {
    removeExpired();
    return topics
      .flatMap((topic) => byTopic.get(topic)?.filter(({ serial }) => serial > cursor) ?? [])
      .sort((a, b) => a.serial - b.serial);
  }

  return {
    add(topic, text) {
      removeExpired();
      // The topic is copied, since a slice of a string keeps the whole request's address in memory.
      const message = { serial: lastSerial + 1, at: Date.now(), topic: structuredClone(topic), text };
      const held = byTopic.get(topic) ?? [];
      const replaced = held.length >= messagesPerTopic ? held[0] : undefined;
      if (bytes + costOf(message) - (replaced ? costOf(replaced) : 0) > totalBytes) return undefined;
      byTopic.set(message.topic, held.concat(message));
      byAge.add(message);
      bytes += costOf(message);
      lastSerial = message.serial;
      if (replaced) remove(replaced);
      return message;
    },
    after,
    idOf: ({ serial }) => idPrefix + serial,
    cursorOf(topics, since) {
      if (since === null) return lastSerial;
      if (/^\d+$/.test(since)) return after(topics, 0).findLast(({ at }) => at < Number(since) * 1000)?.serial ?? 0;
      const serial = since.startsWith(idPrefix) ? Number(since.slice(idPrefix.length)) : 0;
      return serial <= lastSerial ? serial : 0;
    },
  };
}
