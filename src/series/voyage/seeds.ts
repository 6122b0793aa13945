import { unescapeLink } from '../../ecs/link-escapes.ts';
import { MAX_SEED } from '../../ecs/random.ts';
import { accept, type Result, refuse } from '../../ecs/result.ts';
import { grouped, keyword, quote } from '../../ecs/schema.ts';
import { EDITION, FIRST_EDITION } from './content/edition.ts';

/** Turns a date such as 2026-01-31 into its seed, 20260131. */
export function dailySeed(date: string): number {
  return Number(date.replaceAll('-', ''));
}

function seedOfDay(written: string): number | undefined {
  const [, year, month, day] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(written)?.map(Number) ?? [];
  return month >= 1 && month <= 12 && day >= 1 && day <= 31 ? year * 10_000 + month * 100 + day : undefined;
}

/** Reads a seed from a number, however it is grouped, a day such as 2026-01-31, or a link that names a seed. */
export function readSeed(typed: string): Result<number> {
  const plain = keyword(unescapeLink(typed));
  const written = /[?&]seed=(\d+)/.exec(plain)?.[1] ?? plain.replace(/^(seed|voyage|chart)?[\s:#=]*/, '');
  const isNumber = /^(\d+|\d{1,3}([\s,.'’]\d{3})+)$/.test(written);
  const seed = isNumber ? Number(written.replace(/\D/g, '')) : seedOfDay(written);
  if (seed !== undefined && seed <= MAX_SEED) return accept(seed);
  return refuse(
    `A seed is a whole number from 0 to ${grouped(MAX_SEED)}, or a day such as 2026-01-31, not ${quote(typed)}.`,
  );
}

/** Whether the text holds a voyage's link that was made with other content, and so will give another chart. */
export function isFromOtherEdition(typed: string): boolean {
  const plain = keyword(unescapeLink(typed));
  return /[?&]seed=/.test(plain) && (/[?&]edition=(\w+)/.exec(plain)?.[1] ?? FIRST_EDITION) !== EDITION;
}
