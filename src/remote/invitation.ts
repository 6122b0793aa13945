import * as v from 'valibot';
import { packLink, unpackLink } from '../ecs/link.ts';
import { accept, orThrow, type Result, refuse } from '../ecs/result.ts';
import { read, type Schema, text, wholeNumber } from '../ecs/schema.ts';
import { otherSeat, type Seat } from '../ecs/seat.ts';
import { bytesSchema, findEntry, hashSchema, KEY_BYTES, rawNameSchema, termsSchema } from './entries.ts';
import { remoteGameOf } from './games.ts';
import { digestOfTerms, idOf, randomText } from './hashes.ts';
import { relaySchema } from './relay-address.ts';
import type { RemoteGame } from './remote-game.ts';
import { HOST, REMOTE_FORMAT, type RemoteMatch } from './remote-match.ts';
import { canSeal, isUsableKey, publicKeyOf } from './sealing.ts';
import { readTerms, usualTermsOf, writeTerms } from './terms.ts';

export const JOIN_ROUTE = '/join/';

/** The version of entries, letters and their sealing. Both sides speak the one that the invitation names. */
const PROTOCOL = 1;
/** Longer terms would make the QR code too fine to scan, so they follow in a letter. */
const MAX_TERMS_IN_LINK = 1500;

export const MUST_UPDATE = 'Your friend has a newer release of the game. Update yours, and open their link again.';

export interface Invitation {
  protocol: typeof PROTOCOL;
  game: string;
  rulesVersion: number;
  key: string;
  hostKey: string;
  relay: string | null;
  digest: string;
  terms?: string;
  name?: string;
}

const invitationSchema: Schema<Invitation> = v.object({
  protocol: v.literal(PROTOCOL),
  game: text(20),
  rulesVersion: wholeNumber(1, 1000),
  key: hashSchema,
  hostKey: v.pipe(bytesSchema(KEY_BYTES), v.check(isUsableKey, 'is damaged')),
  relay: v.nullable(relaySchema),
  digest: hashSchema,
  terms: v.optional(termsSchema),
  name: v.optional(rawNameSchema),
});

const laterProtocolSchema = v.object({ protocol: v.pipe(v.number(), v.gtValue(PROTOCOL)) });

/** Who plays here. Guest has neither. */
export interface Identity {
  id?: string;
  name?: string;
}

type Shared = Pick<RemoteMatch, 'game' | 'rulesVersion' | 'key' | 'relay' | 'digest' | 'terms'>;

function begin(shared: Shared, side: Seat, { id, name }: Identity): RemoteMatch {
  return {
    format: REMOTE_FORMAT,
    id: idOf(shared.key, side),
    ...shared,
    side,
    privateKey: randomText(KEY_BYTES),
    player: id ?? null,
    own: [{ kind: 'hello', name, needsTerms: shared.terms === undefined || undefined }],
    friends: [],
    secrets: {},
    acknowledged: 0,
    heard: 0,
    shownRounds: 0,
    updated: Date.now(),
  };
}

export async function invite(
  game: RemoteGame,
  options: unknown,
  relay: string | null,
  host: Identity,
): Promise<Result<RemoteMatch>> {
  const written = writeTerms(game, options);
  if (!written.ok) return written;
  const terms = written.value;
  if (!read(termsSchema, terms, 'The terms').ok || !(await canSeal(terms)))
    return refuse('These options are too large to send to another device. Choose fewer monsters or ships.');
  const { name, rulesVersion } = game.rules;
  return accept(
    begin({ game: name, rulesVersion, key: randomText(), relay, digest: digestOfTerms(terms), terms }, HOST, host),
  );
}

/** What follows the `#` in a host's link. */
export async function invitationPath(remote: RemoteMatch): Promise<string> {
  const { game, rulesVersion, key, relay, digest, terms = '' } = remote;
  const rules = remoteGameOf(remote);
  const isCarried = terms.length <= MAX_TERMS_IN_LINK && (!rules || terms !== usualTermsOf(rules));
  const invitation: Invitation = {
    protocol: PROTOCOL,
    game,
    rulesVersion,
    key,
    hostKey: publicKeyOf(remote.privateKey),
    relay,
    digest,
    terms: isCarried ? terms : undefined,
    name: findEntry(remote.own, 'hello')?.name,
  };
  return JOIN_ROUTE + orThrow(await packLink(invitation));
}

/** The invitation comes back with its terms filled in, where it has them or this release's usual ones are the same. */
export async function readInvitation(pasted: string): Promise<Result<Invitation>> {
  const json = await unpackLink(pasted, JOIN_ROUTE);
  if (!json.ok) return json;
  if (v.is(laterProtocolSchema, json.value)) return refuse(MUST_UPDATE);
  const invitation = read(invitationSchema, json.value, 'The invitation');
  if (!invitation.ok) return invitation;
  const game = remoteGameOf(invitation.value);
  if (!game) return refuse(MUST_UPDATE);
  const terms = invitation.value.terms ?? usualTermsOf(game);
  if (digestOfTerms(terms) !== invitation.value.digest) return accept({ ...invitation.value, terms: undefined });
  return readTerms(game, terms) ? accept({ ...invitation.value, terms }) : refuse(MUST_UPDATE);
}

export function join(
  { game, rulesVersion, key, relay, digest, terms, hostKey, name }: Invitation,
  guest: Identity,
): RemoteMatch {
  const remote = begin({ game, rulesVersion, key, relay, digest, terms }, otherSeat(HOST), guest);
  return { ...remote, friendKey: hostKey, friends: [{ kind: 'hello', name }] };
}
