import { quote } from '../ecs/schema.ts';
import { arena } from './arena.ts';
import { fleet } from './fleet.ts';
import { replay } from './replay.ts';
import { serve } from './serve.ts';
import { printError } from './terminal.ts';

const COMMANDS = new Map([
  ['arena', arena],
  ['fleet', fleet],
  ['replay', replay],
]);

async function run(args: string[]): Promise<void> {
  const [name, ...rest] = args;
  if (name === undefined || name.startsWith('-')) return serve(args);
  const command = COMMANDS.get(name);
  if (!command)
    throw new Error(`There is no command ${quote(name)}. Use ${[...COMMANDS.keys()].join(', ')}, or see --help.`);
  return command(rest);
}

// A reader such as `head` closes the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') printError(error);
  process.exit();
});

await run(process.argv.slice(2)).catch(printError);
