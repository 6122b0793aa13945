import * as v from 'valibot';
import type { GameTypes, Outcome, Resign } from './game.ts';
import { MAX_SEED } from './random.ts';
import { list, type Schema, text, wholeNumber } from './schema.ts';
import { SEATS, type Seat } from './seat.ts';

export const RECORD_FORMAT = 1;
const MAX_COMMANDS = 100_000;
const MAX_TICKS = 1_000_000;

export interface RecordedCommand<T extends GameTypes> {
  tick: number;
  seat: Seat;
  command: T['command'] | Resign;
}

/** All that is needed to play a match again. Saves, replays and shared matches are records. */
export interface MatchRecord<T extends GameTypes = GameTypes> {
  format: typeof RECORD_FORMAT;
  game: string;
  rulesVersion: number;
  setup: T['setup'];
  seed: number;
  commands: RecordedCommand<T>[];
  ticks: number;
  outcome: Outcome<T> | null;
}

export const seedSchema: Schema<number> = wholeNumber(0, MAX_SEED);

export const commandsSchema: Schema<RecordedCommand<GameTypes>[]> = list(
  v.object({
    tick: wholeNumber(0, MAX_TICKS),
    seat: v.picklist(SEATS),
    command: v.looseObject({ kind: v.string() }),
  }),
  0,
  MAX_COMMANDS,
);

/** What all records share. The setup and the commands are checked by their game when it plays them. */
export const recordSchema: Schema<MatchRecord> = v.object({
  format: v.literal(RECORD_FORMAT),
  game: text(20),
  rulesVersion: wholeNumber(1, 1000),
  setup: v.unknown(),
  seed: seedSchema,
  commands: commandsSchema,
  ticks: wholeNumber(0, MAX_TICKS),
  outcome: v.nullable(v.looseObject({ winner: v.nullable(v.picklist(SEATS)), resigned: v.boolean() })),
});
