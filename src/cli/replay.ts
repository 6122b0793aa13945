import { parseArgs } from 'node:util';
import { readJsonFile } from '../ecs/json-file.ts';
import { orThrow } from '../ecs/result.ts';
import { MEGABYTE } from '../ecs/sizes.ts';
import { type MatchRecord, resumeMatch } from '../index.ts';
import { readInput } from './input.ts';
import { printLines } from './terminal.ts';

const MAX_BYTES = 64 * MEGABYTE;

const HELP = `Usage: skirmish-isles replay FILE

Plays the match record in FILE (- for standard input) again, and prints its outcome as JSON:
null if the match is unfinished. Fails if that differs from the outcome stored in the record.`;

export async function replay(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(HELP);
  const record = orThrow(await readJsonFile(await readInput(positionals, MAX_BYTES), 'The record', MAX_BYTES));
  await printLines([JSON.stringify(resumeMatch(record as MatchRecord).outcome())]);
}
