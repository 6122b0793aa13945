// A part on the wire is the sender's public key, a nonce, and a sealed header with a piece of the deflated letter.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { deflate, fromBase64Url, inflate, toBase64Url } from '../ecs/packing.ts';
import { MEGABYTE } from '../ecs/sizes.ts';
import { KEY_BYTES, parseJson } from './entries.ts';
import type { RemoteMatch } from './remote-match.ts';

const NONCE_BYTES = 24;
/** A letter's id, and then the part's place and the count of parts. */
const ID_BYTES = 6;
/** With its header and in base64url, a part then fits a relay's message. */
const PIECE_BYTES = 2940;
export const MAX_PART_LENGTH = 4096;
/** As many as fit one link. */
export const MAX_PARTS = 24;
const MAX_LETTER_BYTES = 2 * MEGABYTE;
const MAX_UNFINISHED_LETTERS = 4;

export function publicKeyOf(privateKey: string): string {
  return toBase64Url(x25519.getPublicKey(fromBase64Url(privateKey)));
}

/** X25519 refuses a few public keys, with which every private key would give the same secret. */
export function isUsableKey(publicKey: string): boolean {
  try {
    return x25519.getSharedSecret(new Uint8Array(KEY_BYTES), fromBase64Url(publicKey)).length > 0;
  } catch {
    return false;
  }
}

/** Whether a letter has room for this text, with two parts to spare for its other entries. */
export async function canSeal(text: string): Promise<boolean> {
  return (await deflate(new Blob([JSON.stringify(text)]))).length <= (MAX_PARTS - 2) * PIECE_BYTES;
}

export interface Opened {
  /** The sender's public key. */
  sender: string;
  contents: unknown;
}

export interface Sealer {
  publicKey: string;
  seal(contents: unknown, recipient: string): Promise<string[]>;
  /** Gives a letter once its last part has come. Whatever was not sealed for this side is ignored. */
  open(part: string): Promise<Opened | undefined>;
}

/** Seals and opens one side's letters. Their keys need both the invitation's key and one of the two private keys. */
export function createSealer({ key, privateKey }: Pick<RemoteMatch, 'key' | 'privateKey'>): Sealer {
  const publicKey = publicKeyOf(privateKey);
  const unfinished = new Map<string, Map<number, BlobPart>>();
  let last: { peer: string; secret: Uint8Array } | undefined;

  /** Each direction has its own key, so that a letter cannot be sent back to its writer. */
  function keyFor(peer: string, sender: string): Uint8Array {
    if (last?.peer !== peer)
      last = { peer, secret: x25519.getSharedSecret(fromBase64Url(privateKey), fromBase64Url(peer)) };
    return hkdf(sha256, last.secret, fromBase64Url(key), utf8ToBytes(`skirmish-isles letter ${sender}`), KEY_BYTES);
  }

  async function open(part: string): Promise<Opened | undefined> {
    const bytes = fromBase64Url(part);
    const sender = toBase64Url(bytes.subarray(0, KEY_BYTES));
    const nonce = bytes.subarray(KEY_BYTES, KEY_BYTES + NONCE_BYTES);
    if (sender === publicKey) return undefined;
    const plain = xchacha20poly1305(keyFor(sender, sender), nonce).decrypt(bytes.subarray(KEY_BYTES + NONCE_BYTES));
    const [place, count] = plain.subarray(ID_BYTES);
    if (!(place < count && count <= MAX_PARTS)) return undefined;
    const id = `${sender} ${plain.subarray(0, ID_BYTES)} ${count}`;
    const pieces = (unfinished.get(id) ?? new Map()).set(place, plain.slice(ID_BYTES + 2));
    unfinished.delete(id);
    if (pieces.size < count) {
      unfinished.set(id, pieces);
      if (unfinished.size > MAX_UNFINISHED_LETTERS) unfinished.delete([...unfinished.keys()][0]);
      return undefined;
    }
    const json = await inflate(
      new Blob(Array.from({ length: count }, (_, each) => pieces.get(each))),
      MAX_LETTER_BYTES,
    );
    return json ? { sender, contents: parseJson(await json.text()) } : undefined;
  }

  return {
    publicKey,
    async seal(contents, recipient) {
      const bytes = await deflate(new Blob([JSON.stringify(contents)]));
      const count = Math.ceil(bytes.length / PIECE_BYTES);
      const id = randomBytes(ID_BYTES);
      return Array.from({ length: count }, (_, place) => {
        const nonce = randomBytes(NONCE_BYTES);
        const piece = bytes.subarray(place * PIECE_BYTES, (place + 1) * PIECE_BYTES);
        const sealed = xchacha20poly1305(keyFor(recipient, publicKey), nonce).encrypt(
          concatBytes(id, Uint8Array.of(place, count), piece),
        );
        return toBase64Url(concatBytes(fromBase64Url(publicKey), nonce, sealed));
      });
    },
    open: async (part) => (part.length > MAX_PART_LENGTH ? undefined : open(part).catch(() => undefined)),
  };
}
