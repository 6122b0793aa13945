import { dateOf, dayOf } from '../../src/puzzles/date.ts';

/** Any stride that is no multiple of 7 meets every weekday. */
const STRIDE = import.meta.env.MODE === 'long' ? 1 : 9;

/** All of 366 days running in the long tests, and a spread of them otherwise. */
export const DATES = Array.from({ length: 366 }, (_, day) => dateOf(dayOf('2027-01-01') + day)).filter(
  (_, day) => day % STRIDE === 0,
);
