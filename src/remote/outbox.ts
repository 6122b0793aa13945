import { topicOf } from './hashes.ts';
import { REFUSAL, type Signal, writeLetter } from './letters.ts';
import type { RelayClient, RelayTrouble } from './relay-client.ts';
import type { RemoteMatch } from './remote-match.ts';
import type { Sealer } from './sealing.ts';

/** A move usually follows within this time and acknowledges the friend's, which saves a post. */
const RECEIPT_DELAY_MS = 6000;
/** A letter that the direct channel has not had acknowledged by then goes by the relay. */
const DIRECT_PATIENCE_MS = 3000;
/** A relay that has had no trouble still holds a letter this recent. */
const REMINDER_GAP_MS = 5 * 60_000;

/** A carrier that reaches the friend with no relay, once the letters have carried its signals. */
export interface DirectChannel {
  /** Returns false where the channel is not open. */
  send(parts: string[]): boolean;
  /** What the next letter by the relay should say. */
  signal(): Signal;
  hear(signal: Signal, written: number): void;
}

interface OutboxConfig {
  sealer: Sealer;
  relay?: Pick<RelayClient, 'post'>;
  remote(): RemoteMatch;
  direct(): DirectChannel | undefined;
  onTrouble(trouble: RelayTrouble | undefined): void;
  /** Is told how many own entries the relay has taken. */
  onPosted(count: number): Promise<unknown>;
}

/** Chooses the carrier for each of one side's letters, and when it goes. */
export interface Outbox {
  send(): Promise<void>;
  /** Sends after a pause, unless another letter has gone by then. */
  sendReceipt(): void;
  remind(mayBeLost: boolean): void;
  refuse(stranger: string): void;
  flush(): Promise<void>;
  close(): void;
}

export function createOutbox(config: OutboxConfig): Outbox {
  const { sealer, relay } = config;
  const closing = new AbortController();
  let unfinished: Promise<void> = Promise.resolve();
  let posting: Promise<void> = Promise.resolve();
  let isPostQueued = false;
  let lastPost = { count: 0, at: 0 };
  let receiptTimer: ReturnType<typeof setTimeout> | undefined;
  let directTimer: ReturnType<typeof setTimeout> | undefined;

  function track(work: Promise<unknown>): void {
    unfinished = Promise.allSettled([unfinished, work]).then(() => {});
  }

  function recipientOf({ friendKey, halt }: RemoteMatch): string | undefined {
    return halt || closing.signal.aborted ? undefined : friendKey;
  }

  /** Returns whether the relay took every part. */
  async function post(contents: unknown, recipient: string): Promise<boolean> {
    if (!relay) return false;
    const topic = topicOf(config.remote().key, recipient);
    for (const part of await sealer.seal(contents, recipient))
      await relay.post(topic, part, closing.signal, config.onTrouble);
    if (closing.signal.aborted) return false;
    config.onTrouble(undefined);
    return true;
  }

  async function postLetter(): Promise<void> {
    isPostQueued = false;
    const remote = config.remote();
    const recipient = recipientOf(remote);
    if (!recipient || !(await post(writeLetter(remote, config.direct()?.signal()), recipient))) return;
    lastPost = { count: remote.own.length, at: Date.now() };
    await config.onPosted(lastPost.count);
  }

  /** Posts go one at a time. Each says all that there is to say, so those that would wait are merged into one. */
  function queuePost(): Promise<void> {
    // A post that failed does not hold up the next.
    if (!isPostQueued) posting = posting.then(postLetter, postLetter);
    isPostQueued = true;
    track(posting);
    return posting;
  }

  /** The direct channel keeps nothing for a friend who has gone, so only their receipt shows that a letter arrived. */
  async function sendDirect(direct: DirectChannel): Promise<void> {
    const remote = config.remote();
    const recipient = recipientOf(remote);
    if (!recipient) return;
    if (!direct.send(await sealer.seal(writeLetter(remote), recipient))) return queuePost();
    const isUnacknowledged = (): boolean => config.remote().acknowledged < remote.own.length;
    if (!isUnacknowledged() || closing.signal.aborted) return;
    clearTimeout(directTimer);
    directTimer = setTimeout(() => isUnacknowledged() && queuePost(), DIRECT_PATIENCE_MS);
  }

  function send(): Promise<void> {
    clearTimeout(receiptTimer);
    const direct = config.direct();
    const sending = direct ? sendDirect(direct) : queuePost();
    track(sending);
    return sending;
  }

  return {
    send,
    sendReceipt() {
      clearTimeout(receiptTimer);
      if (!closing.signal.aborted) receiptTimer = setTimeout(send, RECEIPT_DELAY_MS);
    },
    remind(mayBeLost) {
      const { acknowledged, own } = config.remote();
      const isFresh = !mayBeLost && lastPost.count === own.length && Date.now() - lastPost.at < REMINDER_GAP_MS;
      if (acknowledged < own.length && !isFresh) queuePost();
    },
    refuse: (stranger) => track(post(REFUSAL, stranger)),
    flush: () => unfinished,
    close() {
      closing.abort();
      clearTimeout(receiptTimer);
      clearTimeout(directTimer);
    },
  };
}
