import { readJsonFile } from './json-file.ts';
import { unescapeLink } from './link-escapes.ts';
import { deflate, fromBase64Url, inflate, toBase64Url } from './packing.ts';
import { accept, type Result, refuse } from './result.ts';
import { grouped } from './schema.ts';
import { MEGABYTE } from './sizes.ts';

const FORMAT = 1;
const MAX_LENGTH = 100_000;
const MAX_INFLATED_BYTES = 2 * MEGABYTE;
const ENDS_TRIED = 8;
const TOO_LONG = `The link is over the limit of ${grouped(MAX_LENGTH)} characters.`;

/** The route of a match, a village or a battle. */
export const LINK_ROUTE = '/open/';
/** The routes of an invitation to play on two devices, and of a move in such a match. */
export const JOIN_ROUTE = '/join/';
export const MOVE_ROUTE = '/move/';

const SUBJECTS: Record<string, string> = {
  [LINK_ROUTE]: 'a match, a village, a battle or a voyage',
  [JOIN_ROUTE]: 'an invitation',
  [MOVE_ROUTE]: 'a friend’s move',
};

/** What follows the route in a link: the format, a dash, and the JSON deflated and in base64url. */
export async function packLink(value: unknown): Promise<Result<string>> {
  const json = new Blob([JSON.stringify(value)]);
  const deflated = await deflate(json);
  if (json.size > MAX_INFLATED_BYTES || (deflated.byteLength * 4) / 3 > MAX_LENGTH - 10)
    return refuse('This is too large for a link. Send the file.');
  return accept(`${FORMAT}-${toBase64Url(deflated)}`);
}

async function inflatePayload(base64: string): Promise<Blob | null> {
  return inflate(new Blob([fromBase64Url(base64)]), MAX_INFLATED_BYTES);
}

function linesOf(pasted: string): string[] {
  return unescapeLink(pasted)
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/^[\s>]+/, '').trimEnd());
}

function findPayload(joined: string, route: string): RegExpExecArray | null {
  return new RegExp(`${route}(\\d+)-([\\w-]*)`).exec(joined);
}

/** Whether what was pasted holds a link with that route. */
export function hasRoute(pasted: string, route: string): boolean {
  return pasted.length <= 2 * MAX_LENGTH && findPayload(linesOf(pasted).join(''), route) !== null;
}

/**
 * Takes a link as people paste it: among words, in brackets, percent-encoded, or broken across lines that may be
 * indented or quoted. A line after it looks like more of it, so its last few line ends are each tried as its end.
 */
export async function unpackLink(pasted: string, route = LINK_ROUTE): Promise<Result<unknown>> {
  if (pasted.length > 2 * MAX_LENGTH) return refuse(TOO_LONG);
  const lines = linesOf(pasted);
  const joined = lines.join('');
  const found = findPayload(joined, route) ?? /^(\d{1,3})-([\w-]{20,})/.exec(joined);
  if (!found) return refuse(`That is not a link to ${SUBJECTS[route]}. Paste the whole link.`);
  const [whole, format, base64] = found;
  if (base64.length > MAX_LENGTH) return refuse(TOO_LONG);
  if (Number(format) !== FORMAT) return refuse('The link comes from a newer release. Update the game first.');

  let end = base64.length - whole.length - found.index;
  const ends = lines.flatMap((line) => {
    end += line.length;
    return end > 0 && end < base64.length ? [end] : [];
  });
  for (const length of [...new Set(ends), base64.length].slice(-ENDS_TRIED).reverse()) {
    const json = await inflatePayload(base64.slice(0, length)).catch(() => undefined);
    if (json === null) return refuse(`The link unpacks to over the limit of ${MAX_INFLATED_BYTES / MEGABYTE} MB.`);
    if (json) return readJsonFile(json, 'The link', MAX_INFLATED_BYTES);
  }
  return refuse(
    `The link is damaged or was cut short. Ask for it again${route === LINK_ROUTE ? ', or for the file' : ''}.`,
  );
}
