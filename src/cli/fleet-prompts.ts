// What a player types and is shown, whether the other side is at this terminal or on another device.
import type { FleetCommand } from '../ecs/fleet/commands.ts';
import type { Fleet } from '../ecs/fleet/fleet.ts';
import { readLine } from '../ecs/fleet/typing.ts';
import type { FleetView } from '../ecs/fleet/view.ts';
import type { Outcome, Resign } from '../ecs/game.ts';
import type { Random } from '../ecs/random.ts';
import { type Pair, SEATS } from '../ecs/seat.ts';
import type { Console } from './console.ts';
import { drawBoards, LEGEND } from './fleet-boards.ts';
import { printable } from './terminal.ts';

export const TYPING_HELP = `Placing: B4 3 (facing right), B4 3 down, B4 B6, random, lift B4, clear, ready
Firing:  B4, or for a salvo B4 C5 D6
Always:  help, resign, quit`;

const USUAL_WIDTH = 80;

export interface Turn {
  name: string;
  view: FleetView;
  input: Pick<Console, 'isInteractive' | 'ask'>;
  random: Random;
  /** Plays a command, or prints why not. Returns whether it was accepted. */
  send(command: FleetCommand | Resign): boolean | Promise<boolean>;
}

export function showHelp(): void {
  console.log(`${TYPING_HELP}\n${LEGEND}`);
}

export function showBoards(view: FleetView): void {
  console.log(`\n${drawBoards(view, process.stdout.columns ?? USUAL_WIDTH).join('\n')}\n`);
}

export function showOutcome({ winner, shots, hits }: Outcome<Fleet>, names: Pair<string>): void {
  for (const seat of SEATS) {
    const accuracy = Math.round((100 * hits[seat]) / Math.max(1, shots[seat]));
    console.log(printable(`${names[seat]}: ${shots[seat]} shots, ${hits[seat]} hits, ${accuracy}% accuracy.`));
  }
  if (winner !== null) console.log(printable(`${names[winner]} wins!`));
}

/** Gives each word that works at any time in one spelling. The end of input is `quit`. */
export function normaliseLine(typed: string | null): string {
  const line = typed?.trim().toLowerCase() ?? 'quit';
  if (line === 'exit') return 'quit';
  return line === '?' ? 'help' : line;
}

function promptFor({ phase, own, ships, volley }: FleetView): string {
  if (phase === 'fire') return volley > 1 ? `fire ${volley} shots` : 'fire at';
  const left = ships.filter((_, ship) => !own[ship]).map(({ length }) => length);
  return left.length > 0 ? `place a ship (left: ${left.join(', ')})` : 'press Enter when ready';
}

/** Prompts until a command is accepted. Returns false if the player quits. */
export async function takeMove({ name, view, input, random, send }: Turn): Promise<boolean> {
  const isAllPlaced = view.phase === 'place' && !view.own.includes(null);
  showBoards(view);
  if (isAllPlaced && !input.isInteractive) return send({ kind: 'ready' });
  for (;;) {
    const line = normaliseLine(await input.ask(`${name}, ${promptFor(view)}: `));
    if (line === 'quit') return false;
    if (line === 'resign') return send({ kind: 'resign' });
    if (line === 'help') showHelp();
    // A piped fleet is ready as soon as it is placed, so a script's own "ready" has nothing left to do.
    else if (!isAllPlaced && (line === '' || (line === 'ready' && !input.isInteractive))) continue;
    else {
      const command = readLine(line || 'ready', view, random);
      if (!command.ok) console.log(printable(command.reason));
      else if (await send(command.value)) return true;
    }
  }
}
