import * as v from 'valibot';
import { MOVE_ROUTE, packLink, unpackLink } from '../ecs/link.ts';
import { accept, type Result } from '../ecs/result.ts';
import { list, read, type Schema } from '../ecs/schema.ts';
import { otherSeat } from '../ecs/seat.ts';
import { hashSchema } from './entries.ts';
import { idOf } from './hashes.ts';
import type { RemoteMatch } from './remote-match.ts';
import { MAX_PARTS } from './sealing.ts';

/** A sealed letter that is sent by hand, and the id of its match on the device that it is for. */
export interface LetterLink {
  to: string;
  parts: string[];
}

const linkSchema: Schema<LetterLink> = v.object({ to: hashSchema, parts: list(v.string(), 1, MAX_PARTS) });

/** What follows the `#` in the link. */
export async function letterPath({ key, side }: RemoteMatch, parts: string[]): Promise<Result<string>> {
  const packed = await packLink({ to: idOf(key, otherSeat(side)), parts } satisfies LetterLink);
  return packed.ok ? accept(MOVE_ROUTE + packed.value) : packed;
}

export async function readLetterLink(pasted: string): Promise<Result<LetterLink>> {
  const json = await unpackLink(pasted, MOVE_ROUTE);
  return json.ok ? read(linkSchema, json.value, 'The move') : json;
}
