// Keeps every open remote match connected for as long as the page is, whichever screen is showing.
import { createEffect, createMemo, createRoot, createSignal, mapArray, onCleanup } from 'solid-js';
import { accept } from '../../ecs/result.ts';
import { progressOf } from '../../remote/progress.ts';
import { type RemoteMatch, roundOf } from '../../remote/remote-match.ts';
import { loadOpenRemotes, loadRemote } from '../../storage/remote-matches.ts';
import { listen } from '../controls/listen.ts';
import { setRemoteRows } from '../state/overview.ts';
import { allowedRelayOf, type Connection, connect } from './connection.ts';
import { continueRowOf } from './continue-rows.ts';

const DAY_MS = 24 * 3_600_000;
/** How long a finished match waits for a rematch, and how long for a reveal or a receipt. */
const REMATCH_WAIT_MS = DAY_MS;
const REPLY_WAIT_MS = 7 * DAY_MS;

const [connections, setConnections] = createSignal<Connection[]>([]);
/** The id of the match that is on screen. */
const [shownId, setShownId] = createSignal<string>();

function isSettled(remote: RemoteMatch): boolean {
  const idle = Date.now() - remote.updated;
  if (remote.id === shownId() || remote.shownRounds <= roundOf(remote) || idle < REMATCH_WAIT_MS) return false;
  const isAwaiting = remote.acknowledged < remote.own.length || progressOf(remote).ending?.kind === 'unverified';
  return !isAwaiting || idle > REPLY_WAIT_MS;
}

/** The connection to a match that has just been read. It is made afresh once its relay has been allowed. */
function connectionTo(remote: RemoteMatch): Connection {
  const known = connections().find(({ id }) => id === remote.id);
  if (known && known.relay === allowedRelayOf(remote)) {
    // Another tab, or an imported backup, may have changed it.
    if (JSON.stringify(remote) !== JSON.stringify(known.state().remote)) known.messenger.act(accept);
    return known;
  }
  known?.messenger.close();
  const made = connect(remote);
  setConnections([...connections().filter((each) => each !== known), made]);
  return made;
}

/** Brings the connections into line with what is stored. */
export async function syncExchange(): Promise<void> {
  const open = (await loadOpenRemotes(isSettled)).map(connectionTo);
  const closed = connections().filter((each) => !open.includes(each) && isSettled(each.state().remote));
  for (const { messenger } of closed) messenger.close();
  if (closed.length > 0) setConnections(connections().filter((each) => !closed.includes(each)));
}

/** Undefined where this device has no such match. */
export async function openConnection(id: string): Promise<Connection | undefined> {
  const remote = await loadRemote(id);
  return remote && connectionTo(remote);
}

/** Keeps a match connected, even in a hidden tab, for as long as the calling component lives. */
export function keepConnected(id: string): void {
  setShownId(id);
  onCleanup(() => shownId() === id && setShownId());
}

function haveSameItems<Item>(one: Item[], other: Item[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

createRoot(() => {
  const relays = createMemo(() => [...new Set(connections().flatMap(({ relay }) => relay ?? []))]);
  const [isHidden, setHidden] = createSignal(document.hidden);
  const [returns, setReturns] = createSignal(0);
  // A browser allows few connections to one server, so hidden tabs give theirs up.
  const isListening = createMemo(() => !isHidden() || shownId() !== undefined);
  // A phone cuts a sleeping page's connections without telling it.
  const reconnect = (): void => {
    for (const { client } of relays()) client.hurry();
    setReturns(returns() + 1);
  };
  listen('online', reconnect);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) for (const { messenger, relay } of connections()) relay && messenger.remind();
    else reconnect();
    setHidden(document.hidden);
  });

  createEffect(
    mapArray(relays, (relay) => {
      const messengers = createMemo(
        () => connections().flatMap((each) => (each.relay === relay ? [each.messenger] : [])),
        [],
        { equals: haveSameItems },
      );
      createEffect(() => {
        returns();
        if (isListening() && messengers().length > 0) relay.listenFor(messengers());
      });
    }),
  );

  // Rows that are replaced lose the focus, so only a change in their words replaces them.
  const rows = createMemo(() => connections().flatMap((each) => continueRowOf(each) ?? []), [], {
    equals: (one, other) => JSON.stringify(one) === JSON.stringify(other),
  });
  createEffect(() => setRemoteRows(rows()));
});
