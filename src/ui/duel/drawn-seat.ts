import { otherSeat, type Pair, type Seat } from '../../ecs/seat.ts';
import type { Contestant } from '../../storage/matches.ts';

/** Gives the seat whose place and colour a seat is drawn in. On two devices, each player has the first seat's. */
export function drawnSeatsOf([first]: Pair<Contestant>): (seat: Seat) => Seat {
  return (seat) => (first.kind === 'remote' ? otherSeat(seat) : seat);
}
