import { accept, type Result } from '../ecs/result.ts';
import type { Action } from './actions.ts';
import { topicOf } from './hashes.ts';
import { letterPath } from './letter-link.ts';
import { REFUSAL, type Reception, receive, type Signal, writeLetter } from './letters.ts';
import { progressOf } from './progress.ts';
import type { RelayClient, RelayTrouble } from './relay-client.ts';
import type { RemoteMatch } from './remote-match.ts';
import type { Progress } from './round.ts';
import { createSealer, type Opened } from './sealing.ts';

/** A move usually follows within this time and acknowledges the friend's, which saves a post. */
const RECEIPT_DELAY_MS = 6000;
/** A letter that the direct channel has not had acknowledged by then goes by the relay. */
const DIRECT_PATIENCE_MS = 3000;
/** A relay that has had no trouble still holds a letter this recent. */
const REMINDER_GAP_MS = 5 * 60_000;
/** How long a relay keeps a message. */
const EXPIRY_MS = 12 * 3_600_000;

/** A carrier that reaches the friend with no relay, once the letters have carried its signals. */
export interface DirectChannel {
  /** Returns false where the channel is not open. */
  send(parts: string[]): boolean;
  /** What the next letter by the relay should say. */
  signal(): Signal;
  hear(signal: Signal, written: number): void;
}

export type Delivery = 'received' | 'sent' | 'expired' | 'sending' | 'not-sent';

export interface MessengerState {
  remote: RemoteMatch;
  progress: Progress;
  /** Why the relay has not taken the last letter. */
  trouble?: RelayTrouble;
}

export interface MessengerConfig {
  remote: RemoteMatch;
  /** Applies a change to the match as it is stored, which another tab may have moved on, and gives what is then stored. */
  update(change: (remote: RemoteMatch) => RemoteMatch): Promise<RemoteMatch>;
  relay?: Pick<RelayClient, 'post'>;
  onChange(state: MessengerState): void;
}

/** Keeps one remote match in step with the friend's, over whichever carrier there is. It saves first, and then sends. */
export interface Messenger {
  /** The relay's topic for this side's letters. */
  topic: string;
  state(): MessengerState;
  act(action: Action): Promise<Result<RemoteMatch>>;
  /** Takes in one part from any carrier. Gives nothing until a whole letter has been unsealed. */
  take(part: string, isDirect?: boolean): Promise<Reception | undefined>;
  /** Sends a letter now. Resolves once a carrier has taken it. */
  send(): Promise<void>;
  /** Posts again whatever is not acknowledged, unless it was posted a moment ago and cannot have been lost since. */
  remind(mayBeLost?: boolean): void;
  /** Resolves once a carrier has taken all that there is to send. */
  flush(): Promise<void>;
  /** The present letter as a link, which the player sends by hand. */
  link(): Promise<Result<string>>;
  useDirect(channel: DirectChannel | undefined): void;
  close(): void;
}

export function deliveryOf({ remote, trouble }: MessengerState, now: number = Date.now()): Delivery {
  const { own, acknowledged, posted, relay } = remote;
  if (acknowledged >= own.length) return 'received';
  if (posted && posted.count >= own.length) return relay && now - posted.at > EXPIRY_MS ? 'expired' : 'sent';
  return trouble || !relay ? 'not-sent' : 'sending';
}

/** Notes that a carrier has taken so many own entries. Sending them again leaves the time as it was. */
export function markPosted(count: number): Action {
  return (remote) =>
    accept(count > (remote.posted?.count ?? 0) ? { ...remote, posted: { count, at: Date.now() } } : remote);
}

export function createMessenger(config: MessengerConfig): Messenger {
  const sealer = createSealer(config.remote);
  const closing = new AbortController();
  let state: MessengerState = { remote: config.remote, progress: progressOf(config.remote) };
  let direct: DirectChannel | undefined;
  let incoming: Promise<unknown> = Promise.resolve();
  let outgoing: Promise<void> = Promise.resolve();
  /** Set while a letter waits behind another. It says whether that one may go by the direct channel. */
  let queued: { mayBeDirect: boolean } | undefined;
  let lastPost = { count: 0, at: 0 };
  let receiptTimer: ReturnType<typeof setTimeout> | undefined;
  let directTimer: ReturnType<typeof setTimeout> | undefined;

  function show(changes: Partial<MessengerState>): void {
    state = { ...state, ...changes };
    config.onChange(state);
  }

  /** Returns whether the change left entries that no carrier has taken. */
  async function save(change: (remote: RemoteMatch) => RemoteMatch): Promise<boolean> {
    let hasGrown = false;
    const remote = await config.update((stored) => {
      const next = change(stored);
      hasGrown = next.own.length > stored.own.length || next.friendKey !== stored.friendKey;
      return next;
    });
    const playedOn = ({ own, friends, draft, halt }: RemoteMatch): string =>
      String([own.length, friends.length, draft, halt]);
    show({ remote, progress: playedOn(remote) === playedOn(state.remote) ? state.progress : progressOf(remote) });
    return hasGrown;
  }

  async function act(action: Action): Promise<Result<RemoteMatch>> {
    let result!: Result<RemoteMatch>;
    const hasGrown = await save((stored) => {
      result = action(stored);
      return result.ok ? result.value : stored;
    });
    if (hasGrown) send();
    return result;
  }

  async function post(contents: unknown, recipient: string): Promise<boolean> {
    if (!config.relay) return false;
    const topic = topicOf(config.remote.key, recipient);
    for (const part of await sealer.seal(contents, recipient))
      await config.relay.post(topic, part, closing.signal, (trouble) => show({ trouble }));
    if (state.trouble) show({ trouble: undefined });
    return !closing.signal.aborted;
  }

  async function dispatch(mayBeDirect: boolean): Promise<void> {
    const { remote } = state;
    if (!remote.friendKey || remote.halt || closing.signal.aborted) return;
    clearTimeout(receiptTimer);
    const count = remote.own.length;
    const isDirect = mayBeDirect && direct?.send(await sealer.seal(writeLetter(remote), remote.friendKey));
    if (isDirect && remote.acknowledged < count) {
      clearTimeout(directTimer);
      directTimer = setTimeout(() => state.remote.acknowledged < count && send(false), DIRECT_PATIENCE_MS);
    }
    // The direct channel keeps nothing for a friend who has gone, so only their receipt shows that a letter arrived.
    if (isDirect || !(await post(writeLetter(remote, direct?.signal()), remote.friendKey))) return;
    lastPost = { count, at: Date.now() };
    await act(markPosted(count));
  }

  /** Letters go one at a time. Each says all that there is to say, so those that would wait are merged into one. */
  function send(mayBeDirect = true): Promise<void> {
    if (queued) queued.mayBeDirect &&= mayBeDirect;
    else {
      const letter = { mayBeDirect };
      queued = letter;
      outgoing = outgoing.then(() => {
        queued = undefined;
        return dispatch(letter.mayBeDirect);
      });
    }
    return outgoing;
  }

  async function takeLetter(opened: Opened, isDirect: boolean): Promise<Reception> {
    let reception = receive(state.remote, opened);
    // A relay gives the whole match again on each visit, and nearly all of that needs no transaction.
    if (reception.remote === state.remote) return reception;
    const hasGrown = await save((stored) => {
      reception = receive(stored, opened);
      return reception.remote;
    });
    const { kind, needsReply, newest } = reception;
    const { isOwnTurn, ending } = state.progress;
    if (kind === 'stranger') {
      if (needsReply) post(REFUSAL, opened.sender);
    } else if (hasGrown || needsReply || (kind === 'news' && (isDirect || ending))) send();
    else if (kind === 'news' && isOwnTurn) {
      clearTimeout(receiptTimer);
      receiptTimer = setTimeout(send, RECEIPT_DELAY_MS);
    }
    if (newest?.signal) direct?.hear(newest.signal, newest.written);
    return reception;
  }

  const flush = (): Promise<void> => incoming.then(() => outgoing);

  return {
    topic: topicOf(config.remote.key, sealer.publicKey),
    state: () => state,
    act,
    take(part, isDirect = false) {
      const taken = incoming.then(async () => {
        const opened = await sealer.open(part);
        return opened && takeLetter(opened, isDirect);
      });
      incoming = taken.catch(() => {});
      return taken;
    },
    send: () => send(),
    async remind(mayBeLost = false) {
      await flush();
      const { acknowledged, own } = state.remote;
      const isFresh = !mayBeLost && lastPost.count === own.length && Date.now() - lastPost.at < REMINDER_GAP_MS;
      if (acknowledged < own.length && !isFresh) send(false);
    },
    flush,
    async link() {
      const { remote } = state;
      return letterPath(remote, remote.friendKey ? await sealer.seal(writeLetter(remote), remote.friendKey) : []);
    },
    useDirect(channel) {
      direct = channel;
    },
    close() {
      closing.abort();
      clearTimeout(receiptTimer);
      clearTimeout(directTimer);
    },
  };
}
