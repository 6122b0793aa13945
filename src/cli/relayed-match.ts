import { setTimeout as sleep } from 'node:timers/promises';
import { createMessenger, deliveryOf, type Messenger } from '../remote/messenger.ts';
import { createRelayClient, type RelayTrouble } from '../remote/relay-client.ts';
import type { RemoteMatch } from '../remote/remote-match.ts';

const LAST_LETTER_MS = 10_000;

const TROUBLES: Record<RelayTrouble, string> = {
  unreachable: 'cannot be reached',
  busy: 'has had too many requests, and asks for a wait',
  refusing: 'refused the request',
};

/** A remote match that is held in memory, and kept in step with the friend's through its relay. */
export interface RelayedMatch {
  messenger: Messenger;
  /** Resolves once the relay listens for the friend's letters. It waits out a 429, and fails on any other trouble. */
  connect(): Promise<void>;
  /** Calls `isMet` now and after each change, and resolves when it is true, or after `ms`. */
  until(isMet: () => boolean, ms?: number): Promise<void>;
  /** Waits a short while for the relay to take the last letter, and warns if it has not. */
  flush(): Promise<void>;
  close(): void;
}

function within(promise: Promise<void>, ms?: number): Promise<void> {
  return ms === undefined ? promise : Promise.race([promise, sleep(ms, undefined, { ref: false })]);
}

export function createRelayedMatch(first: RemoteMatch, relay: string, warn: (line: string) => void): RelayedMatch {
  const client = createRelayClient(relay);
  const closing = new AbortController();
  const watchers = new Set<() => void>();
  const describe = (trouble: RelayTrouble): string => `The relay at ${relay} ${TROUBLES[trouble]}.`;
  let remote = first;
  let postTrouble: RelayTrouble | undefined;

  const messenger = createMessenger({
    remote,
    relay: client,
    async update(change) {
      remote = change(remote);
      return remote;
    },
    onChange({ trouble }) {
      if (trouble !== postTrouble && !closing.signal.aborted)
        warn(trouble ? `Not sent yet. ${describe(trouble)} Trying again.` : 'Sent.');
      postTrouble = trouble;
      for (const watcher of watchers) watcher();
    },
  });

  function connect(): Promise<void> {
    let hasConnected = false;
    let lastTrouble: RelayTrouble | undefined;
    return new Promise((resolve, reject) => {
      function onStatus(trouble: RelayTrouble | undefined): void {
        if (!hasConnected && trouble && trouble !== 'busy') {
          reject(new Error(`${describe(trouble)} Check its address and your network, or have the host name another.`));
        } else if (trouble) {
          if (trouble !== lastTrouble) warn(`${describe(trouble)} Trying again.`);
        } else if (hasConnected) {
          warn('Connected to the relay again.');
          client.hurry();
          // A relay that has restarted has lost its letters.
          messenger.remind(true);
        } else {
          hasConnected = true;
          resolve();
        }
        lastTrouble = trouble;
      }
      client.listen([messenger.topic], closing.signal, { onMessage: (_, part) => messenger.take(part), onStatus });
    });
  }

  return {
    messenger,
    connect,
    until(isMet, ms) {
      const met = new Promise<void>((resolve) => {
        const watcher = (): void => {
          if (!isMet()) return;
          watchers.delete(watcher);
          resolve();
        };
        watchers.add(watcher);
        watcher();
      });
      return within(met, ms);
    },
    async flush() {
      await within(messenger.flush(), LAST_LETTER_MS);
      const isUnsent = ['sending', 'not-sent'].includes(deliveryOf(messenger.state()));
      if (isUnsent && remote.friendKey && !remote.halt)
        warn(`The last move could not be sent to the relay at ${relay}. Tell your friend how the match ended.`);
    },
    close() {
      closing.abort();
      messenger.close();
    },
  };
}
