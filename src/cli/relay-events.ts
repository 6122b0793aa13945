import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { RelayStore, StoredMessage } from './relay-store.ts';

const KEEPALIVE_MS = 45_000;

/** An event as ntfy shapes it. Its time is in seconds. */
interface RelayEvent {
  id: string;
  time: number;
  event: 'open' | 'keepalive' | 'message';
  topic: string;
  message?: string;
}

export function eventOf(store: RelayStore, message: StoredMessage): RelayEvent {
  const { at, topic, text } = message;
  return { id: store.idOf(message), time: Math.floor(at / 1000), event: 'message', topic, message: text };
}

/**
 * Answers with server-sent events, and gives the function to call when a topic has a new message. Nothing is written
 * while the connection is full, so a slow reader costs only its cursor.
 */
export function streamEvents(
  response: ServerResponse,
  store: RelayStore,
  topics: string[],
  since: string | null,
): () => void {
  let cursor = store.cursorOf(topics, since);

  function signal(event: 'open' | 'keepalive'): void {
    const data: RelayEvent = { id: randomUUID(), time: Math.floor(Date.now() / 1000), event, topic: topics.join(',') };
    if (!response.writableNeedDrain) response.write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
  }

  function sendNews(): void {
    if (response.writableNeedDrain) return;
    for (const message of store.after(topics, cursor)) {
      cursor = message.serial;
      if (!response.write(`data: ${JSON.stringify(eventOf(store, message))}\n\n`)) return;
    }
  }

  const keepalive = setInterval(signal, KEEPALIVE_MS, 'keepalive').unref();
  response.on('drain', sendNews).once('close', () => clearInterval(keepalive));
  response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
  signal('open');
  sendNews();
  return sendNews;
}
