import type { Random } from './random.ts';
import type { MatchRecord } from './record.ts';
import type { Refusal } from './result.ts';
import type { Schema } from './schema.ts';
import type { Seat } from './seat.ts';
import type { World } from './world.ts';

/** The types that one game is written in. All but the world are plain JSON. */
export interface GameTypes {
  setup: unknown;
  world: World;
  command: { kind: string };
  event: unknown;
  view: unknown;
  summary: object;
}

export type Played<Event> = { ok: true; events: Event[] } | Refusal;

/** Every game takes this from either seat at any time. The match runner answers it, so no game has to. */
export interface Resign {
  kind: 'resign';
}

export interface Verdict {
  /** Null in a draw. */
  winner: Seat | null;
  /** Whether the loser gave up. */
  resigned: boolean;
}

export type Outcome<T extends GameTypes> = Verdict & T['summary'];

/** All that the match runner knows of a game. A game ends its match with `declareWinner`. */
export interface Game<T extends GameTypes> {
  name: string;
  /** The newest version of the rules. It is raised whenever the same setup, seed and commands would give another result. */
  rulesVersion: number;
  schemas: { setup: Schema<T['setup']>; command: Schema<T['command']> };

  /** Turns short options into a setup that refers to no data file. Throws on bad options, naming the field. */
  setup(options: unknown, random: Random): T['setup'];
  /** Builds a world that plays by that version of the rules: the newest, or an earlier one for an old record. */
  create(setup: T['setup'], seed: number, rulesVersion: number): T['world'];
  /** The seat that must act in an unfinished match, or null in a game that runs by itself. */
  waitingFor(world: T['world']): Seat | null;
  /** Runs the systems, or refuses and changes nothing. It is only called for a seat that may act. */
  play(world: T['world'], seat: Seat, command: T['command']): Played<T['event']>;
  /** One fixed step of a game that runs by itself. */
  tick?(world: T['world']): T['event'][];
  view(world: T['world'], seat: Seat): T['view'];
  /** An event as the seat may know it. Left out where no event holds a secret. */
  redact?(event: T['event'], seat: Seat): T['event'];
  /**
   * Why a record would take far longer to play again than any real match, judged without playing it. Its commands are
   * not yet checked. Left out where the rules themselves keep every match short.
   */
  excessWork?(setup: T['setup'], record: MatchRecord): string | undefined;
  summary(world: T['world']): T['summary'];
  /**
   * The position as plain JSON, for a saved match's checksum. Unlike a view or a summary, it may never change or grow
   * for a setup and `rulesVersion` that have been released.
   */
  facts(world: T['world']): unknown;
}
