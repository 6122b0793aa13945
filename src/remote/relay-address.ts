import * as v from 'valibot';
import { accept, type Result, refuse } from '../ecs/result.ts';
import { quote, type Schema } from '../ecs/schema.ts';

export const PUBLIC_RELAY = 'https://ntfy.sh';

/** A game that `skirmish-isles` served has this header. It holds that server's address on the network, if it has one. */
export const OWN_RELAY_HEADER = 'Skirmish-Relay';

const MAX_LENGTH = 200;
const EXAMPLE = 'such as https://ntfy.example.org';
/** With a port, or a number for a name, there is no telling whether it is served over HTTPS. */
const PLAIN_DOMAIN = /^([a-z\d-]+\.)+[a-z][a-z\d-]*(\/|$)/i;

function parseUrl(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

/** A relay's address as it is typed, in the form that is stored: with a scheme, and no slash at its end. */
export function readRelay(typed: string): Result<string> {
  const address = typed.trim();
  if (address.length > MAX_LENGTH) return refuse(`The relay’s address is over the limit of ${MAX_LENGTH} characters.`);
  const url = parseUrl(PLAIN_DOMAIN.test(address) ? `https://${address}` : address);
  if (!url || !/^https?:$/.test(url.protocol))
    return refuse(`${quote(address)} is not a relay’s address. Begin it with https:// or http://, ${EXAMPLE}.`);
  if (url.username || url.password || url.search || url.hash)
    return refuse(`A relay’s address can have no password, “?” or “#”. Give it plainly, ${EXAMPLE}.`);
  return accept(url.origin + url.pathname.replace(/\/+$/, ''));
}

export const relaySchema: Schema<string> = v.pipe(
  v.string(),
  v.check((address) => {
    const relay = readRelay(address);
    return relay.ok && relay.value === address;
  }, 'must be a plain web address'),
);
