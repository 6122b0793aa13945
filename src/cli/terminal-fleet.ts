import type { FleetCommand } from '../ecs/fleet/commands.ts';
import type { Fleet } from '../ecs/fleet/fleet.ts';
import { narrate } from '../ecs/fleet/narration.ts';
import { readLine } from '../ecs/fleet/typing.ts';
import type { FleetView } from '../ecs/fleet/view.ts';
import type { Match } from '../ecs/match.ts';
import type { Random } from '../ecs/random.ts';
import { type Pair, SEATS, type Seat } from '../ecs/seat.ts';
import type { Console } from './console.ts';
import { drawBoards, LEGEND } from './fleet-boards.ts';
import { printable } from './terminal.ts';

export const TYPING_HELP = `Placing: B4 3 (facing right), B4 3 down, B4 B6, random, lift B4, clear, ready
Firing:  B4, or for a salvo B4 C5 D6
Always:  help, resign, quit`;

type Bot = (view: FleetView) => FleetCommand | null;

const USUAL_WIDTH = 80;

function promptFor({ phase, own, ships, volley }: FleetView): string {
  if (phase === 'fire') return volley > 1 ? `fire ${volley} shots` : 'fire at';
  const left = ships.filter((_, ship) => !own[ship]).map(({ length }) => length);
  return left.length > 0 ? `place a ship (left: ${left.join(', ')})` : 'press Enter when ready';
}

/** One match of Fleet at a terminal: two people, or one in seat 0 against a bot. */
export class TerminalFleet {
  readonly #match: Match<Fleet>;
  readonly #console: Console;
  readonly #random: Random;
  readonly #bot: Bot | undefined;
  readonly #names: Pair<string>;
  /** What has happened since the present seat's turn began. */
  #news: string[] = [];

  constructor(match: Match<Fleet>, console: Console, random: Random, bot?: Bot) {
    this.#match = match;
    this.#console = console;
    this.#random = random;
    this.#bot = bot;
    this.#names = ['Player 1', bot ? 'The computer' : 'Player 2'];
  }

  async play(): Promise<void> {
    console.log(`${TYPING_HELP}\n${LEGEND}`);
    let last: Seat = 0;
    for (let seat = this.#match.waitingFor(); seat !== null; seat = this.#match.waitingFor()) {
      const command = seat === 1 && this.#bot?.(this.#match.view(seat));
      if (command) {
        this.#send(seat, command);
        continue;
      }
      const isStaying = (seat === last || (await this.#handOver(last, seat))) && (await this.#takeMove(seat));
      if (!isStaying) {
        if (!this.#bot) this.#console.clear();
        console.log('The match was left unfinished.');
        return;
      }
      last = seat;
    }
    this.#showEnding(last);
  }

  #show(seat: Seat): void {
    console.log(`\n${drawBoards(this.#match.view(seat), process.stdout.columns ?? USUAL_WIDTH).join('\n')}\n`);
  }

  #send(seat: Seat, command: FleetCommand | { kind: 'resign' }): boolean {
    const played = this.#match.play(seat, command);
    const lines = played.ok
      ? played.events.map((event) => narrate(event, this.#names, this.#match.view(seat)))
      : [played.reason];
    for (const line of lines) console.log(printable(line));
    if (played.ok) this.#news.push(...lines);
    return played.ok;
  }

  /**
   * Passes the terminal to the other player, and returns false if the input ended. With piped input it does not wait.
   */
  async #handOver(from: Seat, to: Seat): Promise<boolean> {
    if (this.#match.view(from).shots.length > 0 && !(await this.#console.pause('Press Enter to pass. '))) return false;
    this.#console.clear();
    console.log(`Pass to ${this.#names[to]}. ${this.#names[from]}, look away.`);
    if (!(await this.#console.pause(`${this.#names[to]}, press Enter. `))) return false;
    if (process.stdout.isTTY) for (const line of this.#news) console.log(line);
    this.#news = [];
    return true;
  }

  /** Prompts until a command is accepted. Returns false if the player quits. */
  async #takeMove(seat: Seat): Promise<boolean> {
    const view = this.#match.view(seat);
    const isAllPlaced = view.phase === 'place' && !view.own.includes(null);
    this.#show(seat);
    if (isAllPlaced && !this.#console.isInteractive) return this.#send(seat, { kind: 'ready' });
    for (;;) {
      const line = (await this.#console.ask(`${this.#names[seat]}, ${promptFor(view)}: `))?.trim().toLowerCase();
      if (line === undefined || line === 'quit' || line === 'exit') return false;
      if (line === 'resign') return this.#send(seat, { kind: 'resign' });
      if (line === 'help' || line === '?') console.log(`${TYPING_HELP}\n${LEGEND}`);
      // A piped fleet is ready as soon as it is placed, so a script's own "ready" has nothing left to do.
      else if (!isAllPlaced && (line === '' || (line === 'ready' && !this.#console.isInteractive))) continue;
      else {
        const command = readLine(line || 'ready', view, this.#random);
        if (!command.ok) console.log(printable(command.reason));
        else if (this.#send(seat, command.value)) return true;
      }
    }
  }

  #showEnding(seat: Seat): void {
    const outcome = this.#match.outcome();
    if (!outcome || outcome.winner === null) return;
    this.#show(seat);
    for (const each of SEATS) {
      const [shots, hits] = [outcome.shots[each], outcome.hits[each]];
      console.log(
        `${this.#names[each]}: ${shots} shots, ${hits} hits, ${Math.round((100 * hits) / Math.max(1, shots))}% accuracy.`,
      );
    }
    console.log(`${this.#names[outcome.winner]} wins!`);
  }
}
