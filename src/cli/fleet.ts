import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { readOptions } from '../ecs/fleet/setup.ts';
import { createRandom, MAX_SEED } from '../ecs/random.ts';
import { seedSchema } from '../ecs/record.ts';
import { orThrow } from '../ecs/result.ts';
import { read, word } from '../ecs/schema.ts';
import { createBot, startMatch } from '../index.ts';
import { PUBLIC_RELAY, readRelay } from '../remote/relay-address.ts';
import { openConsole } from './console.ts';
import { TYPING_HELP } from './fleet-prompts.ts';
import { inviteFriend, joinFriend } from './invitations.ts';
import { TerminalFleet } from './terminal-fleet.ts';

const HELP = `Usage: skirmish-isles fleet [--size N] [--ships 5,4,3,3,2] [--bot easy|normal|hard]
                            [--no-touch] [--extra-shot] [--salvo] [--seed N]
       skirmish-isles fleet --invite [--relay URL] [the options above, except --bot]
       skirmish-isles fleet --join LINK [--seed N]

Hidden ships for two people at this terminal or, with --bot, for one against the computer.
--size is 5 to 50. --seed repeats the computer's play and each "random".

--invite prints a link for a friend on another device, who opens it in the game or gives it
to --join. The moves go sealed through a relay, which sees your network address and when you
move. It is ${PUBLIC_RELAY} unless --relay names another, such as a running skirmish-isles.
Nothing is stored, so such a match cannot be resumed: quit, Ctrl-C and the end of input give it up.

${TYPING_HELP}

With piped input nothing waits for Enter, and a fleet is ready as soon as it is placed.
Against a friend, piped lines wait for their turn.`;

const RULE_FLAGS = ['size', 'ships', 'no-touch', 'extra-shot', 'salvo'];

/** Throws where the flags that were given ask for two different matches. */
function checkFlags(given: string[]): void {
  const [one, other] = ['invite', 'join', 'bot'].filter((flag) => given.includes(flag));
  if (other) throw new Error(`--${one} and --${other} cannot be used together. Choose one.`);
  const hostsFlag = one === 'join' && given.find((flag) => flag === 'relay' || RULE_FLAGS.includes(flag));
  if (hostsFlag) throw new Error(`--${hostsFlag} cannot be used with --join, since the invitation settles it.`);
  if (given.includes('relay') && one !== 'invite') throw new Error('--relay works only with --invite.');
}

/** Parses a number. Anything else is passed on as text, so that validation can quote it. */
function figureOf(typed: string): number {
  return (/^\s*\d+\s*$/.test(typed) ? Number(typed) : typed) as number;
}

export async function fleet(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      size: { type: 'string' },
      ships: { type: 'string' },
      bot: { type: 'string' },
      'no-touch': { type: 'boolean' },
      'extra-shot': { type: 'boolean' },
      salvo: { type: 'boolean' },
      invite: { type: 'boolean' },
      relay: { type: 'string' },
      join: { type: 'string' },
      seed: { type: 'string', default: String(randomInt(MAX_SEED)) },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(HELP);
  checkFlags(Object.keys(values));
  const level = orThrow(read(v.optional(word(['easy', 'normal', 'hard'])), values.bot, '--bot'));
  const seed = orThrow(read(seedSchema, figureOf(values.seed), 'The seed'));
  const random = createRandom(seed);
  if (values.join !== undefined) return joinFriend(values.join, random);
  const options = {
    size: values.size === undefined ? undefined : figureOf(values.size),
    ships: values.ships
      ?.split(/[\s,]+/)
      .filter(Boolean)
      .map(figureOf),
    touching: !values['no-touch'],
    extraShot: values['extra-shot'],
    salvo: values.salvo,
  };
  if (values.invite)
    return inviteFriend(orThrow(readOptions(options)), orThrow(readRelay(values.relay ?? PUBLIC_RELAY)), random);
  const match = startMatch('fleet', options, seed);
  const terminal = openConsole();
  await new TerminalFleet(match, terminal, random, level && createBot('fleet', level, seed))
    .play()
    .finally(terminal.close);
}
