import type { Game, GameTypes } from './game.ts';
import { Match } from './match.ts';
import type { MatchRecord } from './record.ts';

/** Steps through a checked record. A step is a move that has events or, in real time, a tick. */
export class ReplayCursor<T extends GameTypes> {
  readonly length: number;
  position = 0;
  match!: Match<T>;
  /** The events up to `position`. */
  history: T['event'][] = [];
  readonly #game: Game<T>;
  readonly #record: MatchRecord<T>;
  #played = 0;

  constructor(game: Game<T>, record: MatchRecord<T>) {
    this.#game = game;
    this.#record = record;
    this.#rewind();
    // A real-time match that was given up before its first tick still has that one step.
    this.length = game.tick ? Math.max(record.ticks, Math.sign(record.commands.length)) : this.#countMoves();
  }

  /** Returns the step's events. */
  step(): T['event'][] {
    const { commands, ticks } = this.#record;
    const events: T['event'][] = [];
    const playWhile = (isDue: (tick: number) => boolean): void => {
      for (; this.#played < commands.length && isDue(commands[this.#played].tick); this.#played++) {
        const played = this.match.play(commands[this.#played].seat, commands[this.#played].command);
        if (played.ok) events.push(...played.events);
      }
    };
    if (this.#game.tick) {
      playWhile((tick) => tick === this.position);
      events.push(...this.match.tick());
      // Giving up comes after the last tick.
      playWhile(() => this.position + 1 >= ticks);
    } else {
      playWhile(() => events.length === 0);
    }
    this.position++;
    this.history.push(...events);
    return events;
  }

  /** Going back means playing again from the start, so a position is the same however it is reached. */
  seek(position: number): void {
    if (position < this.position) this.#rewind();
    while (this.position < Math.min(position, this.length)) this.step();
  }

  #countMoves(): number {
    while (this.#played < this.#record.commands.length) this.step();
    const moves = this.position;
    this.#rewind();
    return moves;
  }

  #rewind(): void {
    const { setup, seed, rulesVersion } = this.#record;
    this.match = new Match(this.#game, setup, seed, rulesVersion);
    this.position = 0;
    this.#played = 0;
    this.history = [];
  }
}
