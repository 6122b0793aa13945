import type { Game, GameTypes } from '../ecs/game.ts';
import type { Schema } from '../ecs/schema.ts';
import type { Pair, Seat } from '../ecs/seat.ts';

/** Rules for a match in which one seat's opening is unknown. They are told that seat's answer before each move. */
export interface BlindRules<T extends GameTypes> {
  rules: Game<T>;
  hear(answer: unknown): void;
  /** False once no opening could give all the answers so far, as when a side never admits a sinking. */
  isPossible(): boolean;
}

/**
 * What a game adds to its rules to be played between two devices. It must begin with an opening: commands that seat 0
 * and then seat 1 make in secret. On two devices both make theirs at once.
 */
export interface RemoteGame<T extends GameTypes = GameTypes, Terms = unknown> {
  rules: Game<T>;
  /** The host's options, in full, so that both devices play by the same figures. */
  termsSchema: Schema<Terms>;
  /** An invitation leaves these out, and a guest whose own are the same need not be sent them. */
  usualTerms(): Terms;
  /** What each side brings to the match. Left out where they bring nothing. */
  pickSchema?(terms: Terms): Schema<unknown>;
  setupOf(terms: Terms, picks: Pair<unknown>): T['setup'];

  /** Admits only a complete opening. */
  openingSchema: Schema<T['command'][]>;
  /** The shortest opening that comes to the same position as the last command did. */
  openingAfter(command: T['command'], view: T['view']): T['command'][];
  /** Played for a seat whose opening is not known. */
  standIn: T['command'][];
  /** Says that a side's reveal is not what it committed to. */
  changedOpening: string;

  /** For a game whose openings stay secret to the end. Each move is then answered by the other side. */
  answers?: {
    /** Leaves out any field that a later release adds. */
    schema: Schema<unknown>;
    blindTo(seat: Seat): BlindRules<T>;
    answerOf(events: T['event'][]): unknown;
  };
}
