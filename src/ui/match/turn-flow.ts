import type { GameTypes, Resign } from '../../ecs/game.ts';
import type { Match } from '../../ecs/match.ts';
import type { Refusal } from '../../ecs/result.ts';
import type { Pair, Seat } from '../../ecs/seat.ts';
import type { SeatDriver } from './seat-driver.ts';

export interface TurnFlowConfig<T extends GameTypes> {
  match: Match<T>;
  drivers: Pair<SeatDriver<T>>;
  save(): Promise<void>;
  /** Once this is true, nothing more is played or shown. */
  isClosed(): boolean;
  /** Resolves when the event's animation has ended. */
  showEvent(event: T['event']): Promise<void>;
  /** Shows the match as it stands between two moves. */
  showPosition(): void;
}

export interface TurnFlow {
  start(): void;
  /** While a move is being saved or shown, the resignation waits until it has been. */
  resign(seat: Seat): void;
}

/** Asks each seat's driver for its move. A move is saved before it is shown, so a reload never takes one back. */
export function createTurnFlow<T extends GameTypes>(config: TurnFlowConfig<T>): TurnFlow {
  const { match, drivers, isClosed } = config;
  let openTurn: AbortController | undefined;
  let resigningSeat: Seat | undefined;

  function beginTurn(): void {
    config.showPosition();
    const seat = match.waitingFor();
    if (seat === null) return;
    if (resigningSeat !== undefined) return void play(resigningSeat, { kind: 'resign' });
    openTurn = new AbortController();
    const { signal } = openTurn;
    drivers[seat].takeTurn({
      seat,
      view: match.view(seat),
      signal,
      play: (command) => (signal.aborted ? undefined : play(seat, command)),
    });
  }

  function play(seat: Seat, command: T['command'] | Resign): Refusal | undefined {
    if (isClosed()) return undefined;
    const played = match.play(seat, command);
    if (!played.ok) return played;
    openTurn?.abort();
    openTurn = undefined;
    finishTurn(played.events);
    return undefined;
  }

  async function finishTurn(events: T['event'][]): Promise<void> {
    await config.save();
    for (const event of events) if (!isClosed()) await config.showEvent(event);
    if (!isClosed()) beginTurn();
  }

  return {
    start: beginTurn,
    resign(seat) {
      resigningSeat = seat;
      if (openTurn) play(seat, { kind: 'resign' });
    },
  };
}
