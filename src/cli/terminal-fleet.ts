import type { FleetCommand } from '../ecs/fleet/commands.ts';
import type { Fleet } from '../ecs/fleet/fleet.ts';
import { narrate } from '../ecs/fleet/narration.ts';
import type { FleetView } from '../ecs/fleet/view.ts';
import type { Match } from '../ecs/match.ts';
import type { Random } from '../ecs/random.ts';
import type { Pair, Seat } from '../ecs/seat.ts';
import type { Console } from './console.ts';
import { showBoards, showHelp, showOutcome, takeMove } from './fleet-prompts.ts';
import { printable } from './terminal.ts';

type Bot = (view: FleetView) => FleetCommand | null;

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
    showHelp();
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

  #takeMove(seat: Seat): Promise<boolean> {
    return takeMove({
      name: this.#names[seat],
      view: this.#match.view(seat),
      input: this.#console,
      random: this.#random,
      send: (command) => this.#send(seat, command),
    });
  }

  #showEnding(seat: Seat): void {
    const outcome = this.#match.outcome();
    if (!outcome) return;
    showBoards(this.#match.view(seat));
    showOutcome(outcome, this.#names);
  }
}
