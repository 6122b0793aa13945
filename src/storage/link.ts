import { MEGABYTE, readJsonFile } from '../ecs/json-file.ts';
import { accept, type Result, refuse } from '../ecs/result.ts';
import { grouped } from '../ecs/schema.ts';

const FORMAT = 1;
const MAX_LENGTH = 100_000;
const MAX_INFLATED_BYTES = 2 * MEGABYTE;
const CUT_SHORT = 'The link is damaged or was cut short. Ask for it again, or for the file.';

export const LINK_ROUTE = '/open/';

/** What follows `LINK_ROUTE` in a link: the format, a dash, and the JSON deflated and in base64url. */
export async function packLink(value: unknown): Promise<Result<string>> {
  const json = new Blob([JSON.stringify(value)]);
  const deflated = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  if (json.size > MAX_INFLATED_BYTES || (deflated.byteLength * 4) / 3 > MAX_LENGTH - 10)
    return refuse('This is too large for a link. Send the file.');
  const base64 = btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(''));
  return accept(`${FORMAT}-${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`);
}

/** Null past the limit. It stops there, so a small link cannot blow up into a large allocation. */
async function inflate(base64: string): Promise<Blob | null> {
  const bytes = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  );
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MAX_INFLATED_BYTES; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}

/** Takes a link as people paste it: with words before it, broken across lines, or in brackets. */
export async function unpackLink(pasted: string): Promise<Result<unknown>> {
  if (pasted.length > 2 * MAX_LENGTH) return refuse(`The link is over the limit of ${grouped(MAX_LENGTH)} characters.`);
  const [, format, base64] = /(?:^\s*|\/open\/)(\d+)-([\w-]*)/.exec(pasted.replace(/\r?\n/g, '')) ?? [];
  if (!format) return refuse('That is not a link to a match, a village or a battle. Paste the whole link.');
  if (base64.length > MAX_LENGTH) return refuse(`The link is over the limit of ${grouped(MAX_LENGTH)} characters.`);
  if (Number(format) !== FORMAT) return refuse('The link comes from a newer release. Update the game first.');
  const json = await inflate(base64).catch(() => undefined);
  if (json === null) return refuse(`The link unpacks to over the limit of ${MAX_INFLATED_BYTES / MEGABYTE} MB.`);
  return json ? readJsonFile(json, 'The link', MAX_INFLATED_BYTES) : refuse(CUT_SHORT);
}
