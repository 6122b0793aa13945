import * as v from 'valibot';
import { accept, type Result, refuse } from './result.ts';

export type Schema<Output> = v.GenericSchema<unknown, Output>;

const QUOTED_LENGTH = 40;

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.custom<number>(
    (input) => Number.isInteger(input) && (input as number) >= min && (input as number) <= max,
    ({ input }) => `must be a whole number from ${grouped(min)} to ${grouped(max)}, not ${quote(input)}`,
  );
}

export function text(maxLength: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((input) => input.trim() !== '', 'must not be blank'),
    v.maxCodePoints(maxLength, `is over the limit of ${maxLength} characters`),
  );
}

/** A keyword as it is compared: case, width and the spaces around it do not matter. */
export function keyword(typed: string): string {
  return typed.normalize('NFKC').trim().toLowerCase();
}

/** One of a few fixed words, whatever its case or the spaces around it. */
export function word<const Word extends string>(words: readonly Word[]): v.GenericSchema<string, Word> {
  return v.pipe(v.string(), v.transform(keyword), v.picklist(words));
}

/** The length is checked first, so an oversized list is refused without being read. */
export function list<Item extends v.GenericSchema>(
  item: Item,
  min: number,
  max: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  const exactly = min === max && `must list exactly ${min}`;
  return v.pipe(
    v.custom<unknown[]>(Array.isArray, ({ input }) => `must be a list, not ${quote(input)}`),
    v.minLength(min, exactly || `must list at least ${min}`),
    v.maxLength(max, exactly || `is over the limit of ${grouped(max)}`),
    v.array(item),
  );
}

export function grouped(count: number): string {
  return count.toLocaleString('en');
}

/** A value as it can be shown in a message: short, and with control characters escaped. */
export function quote(input: unknown): string {
  if (typeof input === 'string') {
    return JSON.stringify(input.length > QUOTED_LENGTH ? `${input.slice(0, QUOTED_LENGTH)}…` : input);
  }
  if (Array.isArray(input)) return 'a list';
  return Object(input) === input ? 'an object' : String(input);
}

/** Names a place as its author would, such as `monster 3 ("Wickmoth"), ability 2, power`. */
function placeOf(path: readonly v.IssuePathItem[]): string[] {
  const steps: string[] = [];
  for (const { key, value } of path) {
    if (typeof key !== 'number') {
      steps.push(String(key));
      continue;
    }
    const noun = (/^\w+$/.test(steps.at(-1) ?? '') ? `${steps.pop()}` : 'item')
      .replace(/ies$/, 'y')
      .replace(/(?<=ch|ss)es$|s$/, '');
    const name = (value as { name?: unknown } | null)?.name;
    steps.push(`${noun} ${key + 1}${typeof name === 'string' ? ` (${quote(name)})` : ''}`);
  }
  return steps;
}

const EXPECTATIONS: Record<string, string> = {
  Object: 'an object',
  Array: 'a list',
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
};

function complaint({ expected, input }: v.BaseIssue<unknown>): string {
  if (expected === 'never') return 'is not a known field';
  const wanted = EXPECTATIONS[`${expected}`] ?? expected?.replace(/[()]/g, '').replaceAll(' | ', ' or ');
  return wanted ? `must be ${wanted}, not ${quote(input)}` : `cannot be ${quote(input)}`;
}

/** Checks input from outside. A refusal names the subject, the place in it and the first fault there. */
export function read<Output>(schema: Schema<Output>, input: unknown, subject: string): Result<Output> {
  const result = v.safeParse(schema, input, { abortEarly: true, message: complaint });
  if (result.success) return accept(result.output);
  const [issue] = result.issues;
  const place = placeOf(issue.path ?? []).join(', ');
  const fault = issue.input === undefined ? 'is missing' : issue.message;
  return refuse(place ? `${subject}: ${place} ${fault}.` : `${subject} ${fault}.`);
}

/** The path from `root` down through `keys`, for a fault that only shows when fields are compared. */
export function pathTo(root: unknown, ...keys: (string | number)[]): [v.IssuePathItem, ...v.IssuePathItem[]] {
  let value = root;
  const path = keys.map((key): v.IssuePathItem => {
    const input = value;
    value = (input as Record<string | number, unknown>)[key];
    return { type: 'unknown', origin: 'value', input, key, value };
  });
  return [path[0], ...path.slice(1)];
}
