import { OWN_RELAY_HEADER, PUBLIC_RELAY, readRelay } from '../../remote/relay-address.ts';
import { reachOf } from '../sharing/link-reach.ts';
import { changeSettings, settings } from '../state/settings.ts';

/** The folder that the game was served from, in the form of a relay's address. */
const HOME = new URL('.', location.href).href.replace(/\/$/, '');

/** The service worker leaves a HEAD to the server. Where that is down, the page's cached copy has the same header. */
async function askServer(): Promise<string | null> {
  const response = await fetch('./', { method: 'HEAD', signal: AbortSignal.timeout(3000) }).catch(() => fetch('./'));
  return response.headers.get(OWN_RELAY_HEADER);
}

let ownServer: Promise<string | null> | undefined;

/** Null unless `skirmish-isles` served the game. */
function askServerOnce(): Promise<string | null> {
  ownServer ??= askServer().catch(() => null);
  return ownServer;
}

export async function usualRelay(): Promise<string> {
  return (await askServerOnce()) === null ? PUBLIC_RELAY : HOME;
}

/** Null for links alone. */
export async function chosenRelay(): Promise<string | null> {
  const { relay } = settings();
  if (relay === null) return null;
  const own = readRelay(relay ?? '');
  return own.ok ? own.value : usualRelay();
}

/** An address as a friend must use it. For a server on this very device, that is the one it has on the network. */
export async function addressForFriend(address: string): Promise<string> {
  if (!address.startsWith(HOME) || reachOf(location.hostname) !== 'device') return address;
  const onNetwork = readRelay((await askServerOnce()) ?? '');
  return onNetwork.ok ? onNetwork.value + address.slice(HOME.length) : address;
}

export function isAllowed(relay: string): boolean {
  return settings().allowedRelays?.includes(relay) ?? false;
}

/** To be called only once the player has been shown `relayNotice`. */
export async function allowRelay(relay: string | null): Promise<void> {
  if (relay && !isAllowed(relay)) await changeSettings({ allowedRelays: [...(settings().allowedRelays ?? []), relay] });
}

export function relayName(relay: string): string {
  return new URL(relay).host;
}

export function relayNotice(relay: string | null): string {
  return relay
    ? `Moves go through the relay at ${relayName(relay)}. It sees your network address and when you move. Names and moves are sealed, so it cannot read them.`
    : 'No relay is used. After each move, you send your friend a link.';
}

/** Why this page's browser will refuse to contact the relay. */
export function relayObstacle(relay: string): string | undefined {
  const { protocol, hostname } = new URL(relay);
  const isBlocked = location.protocol === 'https:' && protocol === 'http:' && reachOf(hostname) !== 'device';
  return isBlocked
    ? `This game is at an https:// address, so the browser will not let it reach ${relayName(relay)}, which has none. Moves will have to go by links.`
    : undefined;
}
