import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { logOf } from '../ecs/arena/log.ts';
import { MAX_FILE_BYTES, RULE_SETS, readBattleFile } from '../ecs/arena/setup.ts';
import { createArenaWorld } from '../ecs/arena/world.ts';
import { orThrow } from '../ecs/result.ts';
import { read, word } from '../ecs/schema.ts';
import { readInput } from './input.ts';
import { printLines } from './terminal.ts';

const HELP = `Usage: skirmish-isles arena FILE [--rules basic|types|smart]

Fights the two teams in FILE (- for standard input) and prints the log, a line an event.
--rules overrides the file's own. A file looks like this:

  { "teams": [
      { "name": "Reds",  "monsters": [{ "name": "Cinder", "health": 40, "attack": 12, "type": "Fire" }] },
      { "name": "Blues", "monsters": [{ "name": "Drip", "health": 30, "attack": 9, "type": "Water" }] } ] }`;

export async function arena(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { rules: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(HELP);
  const rules = orThrow(read(v.optional(word(RULE_SETS)), values.rules, '--rules'));
  const setup = orThrow(await readBattleFile(await readInput(positionals, MAX_FILE_BYTES)));
  await printLines(orThrow(logOf(createArenaWorld({ ...setup, rules: rules ?? setup.rules }))));
}
