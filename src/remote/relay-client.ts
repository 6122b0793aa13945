import { EventSourceParserStream } from 'eventsource-parser/stream';
import * as v from 'valibot';
import { createBackOff, TOO_MANY_REQUESTS } from './back-off.ts';
import { parseJson } from './entries.ts';

const POST_TIMEOUT_MS = 15_000;
/** A relay sends a keepalive every 45 seconds, so a longer silence is a lost connection. */
const SILENCE_MS = 100_000;
const MAX_EVENT_LENGTH = 32_768;
/** The relay is told no more than it needs. */
const PRIVATE: RequestInit = { credentials: 'omit', referrerPolicy: 'no-referrer', redirect: 'error' };

/** `busy` is a 429, and `refusing` any other error that the relay itself gave. */
export type RelayTrouble = 'unreachable' | 'busy' | 'refusing';

const messageSchema = v.object({ id: v.string(), event: v.literal('message'), topic: v.string(), message: v.string() });

export interface Listener {
  onMessage(topic: string, message: string): void;
  /** Is told when the connection opens, and when it fails or is lost. */
  onStatus(trouble: RelayTrouble | undefined): void;
}

/** A client of ntfy's protocol. Its posts share one wait after a failure, whatever matches they are for. */
export interface RelayClient {
  /** Tries until the relay takes the message, or the signal aborts. */
  post(topic: string, message: string, signal: AbortSignal, onTrouble: (trouble: RelayTrouble) => void): Promise<void>;
  /** Gives all that the relay holds for the topics, and then what comes, until the signal aborts. */
  listen(topics: string[], signal: AbortSignal, listener: Listener): Promise<void>;
  /** For when the network may be back: tries again now, unless the relay asked for a pause. */
  hurry(): void;
}

function troubleOf(response: Response | undefined): RelayTrouble {
  if (!response || response.ok) return 'unreachable';
  return response.status === TOO_MANY_REQUESTS ? 'busy' : 'refusing';
}

/** A network's sign-in page, or a site that is no relay, answers any request with success. */
function wasTaken(response: Response | undefined): boolean {
  return response?.ok === true && !response.headers.get('Content-Type')?.includes('html');
}

/** Runs one request, which is aborted with `signal`, or after `ms` in which it has not called `keepAlive`. */
async function withTimeout(
  signal: AbortSignal,
  ms: number,
  request: (signal: AbortSignal, keepAlive: () => void) => Promise<void>,
): Promise<void> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  let timer = setTimeout(abort, ms);
  signal.addEventListener('abort', abort);
  const keepAlive = (): void => {
    clearTimeout(timer);
    timer = setTimeout(abort, ms);
  };
  // The caller tells a failure by what the request did not get.
  await request(controller.signal, keepAlive).catch(() => {});
  clearTimeout(timer);
  signal.removeEventListener('abort', abort);
  abort();
}

/**
 * ntfy is told not to copy messages to Firebase. A page says so in the query, since a header would cost it a preflight.
 * ntfy counts that as a request, and a browser hides a 429 that answers one.
 */
const NO_FIREBASE = {
  program: { query: '', headers: { Firebase: 'no' } },
  page: { query: '?firebase=no', headers: {} },
};

export function createRelayClient(relay: string, caller: keyof typeof NO_FIREBASE = 'program'): RelayClient {
  const { query, headers } = NO_FIREBASE[caller];
  const posting = createBackOff();
  const listening = createBackOff();
  return {
    async post(topic, body, signal, onTrouble) {
      for (await posting.wait(signal); !signal.aborted; await posting.wait(signal)) {
        let response: Response | undefined;
        await withTimeout(signal, POST_TIMEOUT_MS, async (signal) => {
          response = await fetch(`${relay}/${topic}${query}`, {
            ...PRIVATE,
            method: 'POST',
            headers,
            body,
            signal,
          });
          await response.body?.cancel();
        });
        if (wasTaken(response)) return posting.succeed();
        if (signal.aborted) return;
        posting.fail(response);
        onTrouble(troubleOf(response));
      }
    },
    async listen(topics, signal, { onMessage, onStatus }) {
      let since = 'all';
      for (await listening.wait(signal); !signal.aborted; await listening.wait(signal)) {
        let response: Response | undefined;
        await withTimeout(signal, SILENCE_MS, async (signal, keepAlive) => {
          response = await fetch(`${relay}/${topics.join(',')}/sse?since=${encodeURIComponent(since)}`, {
            ...PRIVATE,
            signal,
          });
          if (!response.ok || !response.body || !response.headers.get('Content-Type')?.includes('event-stream')) return;
          onStatus(undefined);
          // Node's fetch stops heeding its signal after a garbage collection, so the pipe is given it too.
          const events = response.body
            .pipeThrough(new TextDecoderStream(), { signal })
            .pipeThrough(new EventSourceParserStream({ maxBufferSize: MAX_EVENT_LENGTH }))
            .getReader();
          for (let { value } = await events.read(); value; { value } = await events.read()) {
            keepAlive();
            // A connection that lasts to its first keepalive is sound. One that is closed at once keeps backing off.
            if (value.event === 'keepalive') listening.succeed();
            const { success, output } = v.safeParse(messageSchema, parseJson(value.data));
            if (!success) continue;
            since = output.id;
            onMessage(output.topic, output.message);
          }
        });
        if (signal.aborted) return;
        listening.fail(response);
        onStatus(troubleOf(response));
      }
    },
    hurry() {
      posting.hurry();
      listening.hurry();
    },
  };
}
