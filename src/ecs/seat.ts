export type Seat = 0 | 1;

export const SEATS = [0, 1] as const;

/** One of a thing for each seat. */
export type Pair<T> = [T, T];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function perSeat<T>(make: (seat: Seat) => T): Pair<T> {
  return [make(0), make(1)];
}
