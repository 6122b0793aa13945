import type { GameTypes, Resign } from '../../ecs/game.ts';
import type { Refusal } from '../../ecs/result.ts';
import type { Seat } from '../../ecs/seat.ts';

/** One seat's chance to make one move. */
export interface Turn<T extends GameTypes> {
  seat: Seat;
  view: T['view'];
  /** Aborted when the turn ends, by its move or by a resignation. */
  signal: AbortSignal;
  /** A refused command leaves the turn open. A command that comes after the turn has ended is ignored. */
  play(command: T['command'] | Resign): Refusal | undefined;
}

/** Where a seat's moves come from. The turn flow knows nothing else about who sits there. */
export interface SeatDriver<T extends GameTypes> {
  /** Called each time that the seat is to move. The driver may call `turn.play` at any later time. */
  takeTurn(turn: Turn<T>): void;
}
