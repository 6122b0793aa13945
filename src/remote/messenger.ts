import { accept, type Result, refuse } from '../ecs/result.ts';
import type { Action } from './actions.ts';
import { topicOf } from './hashes.ts';
import { letterPath } from './letter-link.ts';
import { isOld, type Reception, receive, writeLetter } from './letters.ts';
import { createOutbox, type DirectChannel } from './outbox.ts';
import { progressOf } from './progress.ts';
import type { RelayClient, RelayTrouble } from './relay-client.ts';
import type { RemoteMatch } from './remote-match.ts';
import type { Progress } from './round.ts';
import { createSealer, type Opened } from './sealing.ts';

export type { DirectChannel };

/** How long a relay keeps a message. */
const EXPIRY_MS = 12 * 3_600_000;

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
  let state: MessengerState = { remote: config.remote, progress: progressOf(config.remote) };
  let direct: DirectChannel | undefined;
  let incoming: Promise<unknown> = Promise.resolve();
  const outbox = createOutbox({
    sealer,
    relay: config.relay,
    remote: () => state.remote,
    direct: () => direct,
    onTrouble: (trouble) => trouble !== state.trouble && show({ trouble }),
    onPosted: (count) => act(markPosted(count)),
  });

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
    if (hasGrown) outbox.send();
    return result;
  }

  async function takeLetter(opened: Opened, isDirect: boolean): Promise<Reception> {
    // A relay gives the whole match again on each visit, and nearly all of that needs no transaction.
    if (isOld(state.remote, opened)) return { remote: state.remote, kind: 'old' };
    let reception!: Reception;
    const hasGrown = await save((stored) => {
      reception = receive(stored, opened);
      return reception.remote;
    });
    const { kind, needsReply, newest } = reception;
    const { isOwnTurn, ending } = state.progress;
    if (kind === 'stranger') {
      if (needsReply) outbox.refuse(opened.sender);
    } else if (hasGrown || needsReply || (kind === 'news' && (isDirect || ending))) outbox.send();
    else if (kind === 'news' && isOwnTurn) outbox.sendReceipt();
    if (newest?.signal) direct?.hear(newest.signal, newest.written);
    return reception;
  }

  const flush = (): Promise<void> => incoming.then(outbox.flush);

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
    send: outbox.send,
    async remind(mayBeLost = false) {
      await flush();
      outbox.remind(mayBeLost);
    },
    flush,
    async link() {
      const { remote } = state;
      if (!remote.friendKey) return refuse('Your friend has not joined yet. Send them the invitation.');
      return letterPath(remote, await sealer.seal(writeLetter(remote), remote.friendKey));
    },
    useDirect(channel) {
      direct = channel;
    },
    close: outbox.close,
  };
}
