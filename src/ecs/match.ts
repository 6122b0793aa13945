import { checksum } from './checksum.ts';
import type { Game, GameTypes, Outcome, Played, Resign } from './game.ts';
import { createRandom } from './random.ts';
import { type MatchRecord, RECORD_FORMAT, type RecordedCommand, seedSchema } from './record.ts';
import { orThrow, refuse } from './result.ts';
import { quote, read } from './schema.ts';
import { SEATS, type Seat } from './seat.ts';
import { isOver, resign, verdictOf } from './systems/turn-order.ts';

/** Runs one match of any game, and keeps the record from which it can be played again. */
export class Match<T extends GameTypes> {
  readonly #game: Game<T>;
  readonly #setup: T['setup'];
  readonly #seed: number;
  readonly #rulesVersion: number;
  readonly #world: T['world'];
  readonly #commands: RecordedCommand<T>[] = [];
  #ticks = 0;

  static start<T extends GameTypes>(game: Game<T>, options: unknown, seed: number): Match<T> {
    orThrow(read(seedSchema, seed, 'The seed'));
    return new Match(game, game.setup(options, createRandom(seed)), seed);
  }

  /** Static, so that it stays out of the library's public `Match`. */
  static checksumOf<T extends GameTypes>(match: Match<T>): number {
    return checksum([match.#game.facts(match.#world), match.waitingFor()]);
  }

  constructor(game: Game<T>, setup: T['setup'], seed: number, rulesVersion: number = game.rulesVersion) {
    this.#game = game;
    this.#setup = setup;
    this.#seed = seed;
    this.#rulesVersion = rulesVersion;
    this.#world = game.create(setup, seed, rulesVersion);
  }

  /** The seat that must act. Null in real time, and once the match is over. */
  waitingFor(): Seat | null {
    return isOver(this.#world) ? null : this.#game.waitingFor(this.#world);
  }

  /** Never throws: a command that cannot be played is refused with the reason, and changes nothing. */
  play(seat: Seat, command: T['command'] | Resign): Played<T['event']> {
    if (!SEATS.includes(seat)) return refuse(`The seat must be 0 or 1, not ${quote(seat)}.`);
    if (isOver(this.#world)) return refuse('The match is over.');
    if (command?.kind === 'resign') {
      resign(this.#world, seat);
      this.#commands.push({ tick: this.#ticks, seat, command: { kind: 'resign' } });
      return { ok: true, events: [] };
    }
    if ((this.waitingFor() ?? seat) !== seat) return refuse('It is the other side’s turn.');
    const checked = read(this.#game.schemas.command, command, 'The command');
    if (!checked.ok) return checked;
    const played = this.#game.play(this.#world, seat, checked.value);
    if (played.ok) this.#commands.push({ tick: this.#ticks, seat, command: checked.value });
    return played;
  }

  /** One step and its events. Nothing happens in a turn-based or finished match. */
  tick(): T['event'][] {
    if (!this.#game.tick || isOver(this.#world)) return [];
    this.#ticks++;
    return this.#game.tick(this.#world);
  }

  /** What the seat may know, as a copy that is the caller's to change. */
  view(seat: Seat): T['view'] {
    if (!SEATS.includes(seat)) throw new Error(`The seat must be 0 or 1, not ${quote(seat)}.`);
    return structuredClone(this.#game.view(this.#world, seat));
  }

  /** Events from `play` or `tick`, as the seat may know them. */
  redact(events: T['event'][], seat: Seat): T['event'][] {
    return events.map((event) => this.#game.redact?.(event, seat) ?? event);
  }

  outcome(): Outcome<T> | null {
    const verdict = verdictOf(this.#world);
    return verdict && { ...verdict, ...this.#game.summary(this.#world) };
  }

  record(): MatchRecord<T> {
    return structuredClone({
      format: RECORD_FORMAT,
      game: this.#game.name,
      rulesVersion: this.#rulesVersion,
      setup: this.#setup,
      seed: this.#seed,
      commands: this.#commands,
      ticks: this.#ticks,
      outcome: this.outcome(),
    });
  }
}
