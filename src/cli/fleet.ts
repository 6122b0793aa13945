import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { createRandom, MAX_SEED } from '../ecs/random.ts';
import { orThrow } from '../ecs/result.ts';
import { read, word } from '../ecs/schema.ts';
import { createBot, startMatch } from '../index.ts';
import { openConsole } from './console.ts';
import { TerminalFleet, TYPING_HELP } from './terminal-fleet.ts';

const HELP = `Usage: skirmish-isles fleet [--size N] [--ships 5,4,3,3,2] [--bot easy|normal|hard]
                            [--no-touch] [--extra-shot] [--salvo] [--seed N]

Hidden ships for two people at this terminal or, with --bot, for one against the computer.
--size is 5 to 50. --seed repeats the computer's play and each "random".

${TYPING_HELP}

With piped input nothing waits for Enter, and a fleet is ready as soon as it is placed.`;

/** Parses a number. Anything else is passed on as text, so that validation can quote it. */
function figureOf(typed: string): number {
  return (/^\s*\d+\s*$/.test(typed) ? Number(typed) : typed) as number;
}

export async function fleet(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      size: { type: 'string', default: '10' },
      ships: { type: 'string', default: '5,4,3,3,2' },
      bot: { type: 'string' },
      'no-touch': { type: 'boolean', default: false },
      'extra-shot': { type: 'boolean', default: false },
      salvo: { type: 'boolean', default: false },
      seed: { type: 'string', default: String(randomInt(MAX_SEED)) },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(HELP);
  const level = orThrow(read(v.optional(word(['easy', 'normal', 'hard'])), values.bot, '--bot'));
  const seed = figureOf(values.seed);
  const options = {
    size: figureOf(values.size),
    ships: values.ships
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(figureOf),
    touching: !values['no-touch'],
    extraShot: values['extra-shot'],
    salvo: values.salvo,
  };
  const match = startMatch('fleet', options, seed);
  const terminal = openConsole();
  await new TerminalFleet(match, terminal, createRandom(seed), level && createBot('fleet', level, seed))
    .play()
    .finally(terminal.close);
}
