import { MEGABYTE, readJsonFile } from '../ecs/json-file.ts';
import { unescapeLink } from '../ecs/link-escapes.ts';
import { accept, type Result, refuse } from '../ecs/result.ts';
import { grouped } from '../ecs/schema.ts';

const FORMAT = 1;
const MAX_LENGTH = 100_000;
const MAX_INFLATED_BYTES = 2 * MEGABYTE;
const ENDS_TRIED = 8;
const TOO_LONG = `The link is over the limit of ${grouped(MAX_LENGTH)} characters.`;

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

/** Inflates a link's payload, or gives null at the size limit, so that a small link cannot force a large allocation. */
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

/**
 * Takes a link as people paste it: among words, in brackets, percent-encoded, or broken across lines that may be
 * indented or quoted. A line after it looks like more of it, so its last few line ends are each tried as its end.
 */
export async function unpackLink(pasted: string): Promise<Result<unknown>> {
  if (pasted.length > 2 * MAX_LENGTH) return refuse(TOO_LONG);
  const lines = unescapeLink(pasted)
    .split('\n')
    .map((line) => line.replace(/^[\s>]+/, '').trimEnd());
  const joined = lines.join('');
  const found = /\/open\/(\d+)-([\w-]*)/.exec(joined) ?? /^(\d{1,3})-([\w-]{20,})/.exec(joined);
  if (!found) return refuse('That is not a link to a match, a village, a battle or a voyage. Paste the whole link.');
  const [whole, format, base64] = found;
  if (base64.length > MAX_LENGTH) return refuse(TOO_LONG);
  if (Number(format) !== FORMAT) return refuse('The link comes from a newer release. Update the game first.');

  let end = base64.length - whole.length - found.index;
  const ends = lines.flatMap((line) => {
    end += line.length;
    return end > 0 && end < base64.length ? [end] : [];
  });
  for (const length of [...new Set(ends), base64.length].slice(-ENDS_TRIED).reverse()) {
    const json = await inflate(base64.slice(0, length)).catch(() => undefined);
    if (json === null) return refuse(`The link unpacks to over the limit of ${MAX_INFLATED_BYTES / MEGABYTE} MB.`);
    if (json) return readJsonFile(json, 'The link', MAX_INFLATED_BYTES);
  }
  return refuse('The link is damaged or was cut short. Ask for it again, or for the file.');
}
