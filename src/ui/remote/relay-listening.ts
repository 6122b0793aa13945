import { type Accessor, createSignal, onCleanup } from 'solid-js';
import type { Messenger } from '../../remote/messenger.ts';
import { createRelayClient, type RelayClient, type RelayTrouble } from '../../remote/relay-client.ts';

/** A relay first sends what it holds, which may show that nothing needs posting again. */
const BACKLOG_MS = 1500;

export interface Relay {
  client: RelayClient;
  /** Why the friends' letters cannot be fetched just now. */
  trouble: Accessor<RelayTrouble | undefined>;
  /** Hands each messenger its letters, over one connection, for as long as the calling effect lasts. */
  listenFor(messengers: Messenger[]): void;
}

function createRelay(address: string): Relay {
  const client = createRelayClient(address, 'page');
  const [trouble, setTrouble] = createSignal<RelayTrouble>();
  let hasFailed = false;
  return {
    client,
    trouble,
    listenFor(messengers) {
      const listening = new AbortController();
      let reminder: ReturnType<typeof setTimeout> | undefined;
      const remind = (): void => {
        // A relay that was out of reach may have restarted, and lost what it held.
        for (const messenger of messengers) messenger.remind(hasFailed);
        hasFailed = false;
      };
      const topics = messengers.map(({ topic }) => topic);
      client.listen(topics, listening.signal, {
        onMessage: (topic, message) => messengers[topics.indexOf(topic)]?.take(message),
        onStatus(found) {
          setTrouble(found);
          clearTimeout(reminder);
          if (found) hasFailed = true;
          else reminder = setTimeout(remind, BACKLOG_MS);
        },
      });
      onCleanup(() => {
        listening.abort();
        clearTimeout(reminder);
      });
    },
  };
}

const relays = new Map<string, Relay>();

/** All matches on a relay share one client, and so one wait when it is busy. */
export function relayAt(address: string): Relay {
  const relay = relays.get(address) ?? createRelay(address);
  relays.set(address, relay);
  return relay;
}
