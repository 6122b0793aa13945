// Dates are written as 2027-03-01, and belong to no time zone.
import { accept, type Result, refuse } from '../ecs/result.ts';
import { quote } from '../ecs/schema.ts';

const DAY_MS = 24 * 3_600_000;
/** 1 January 1970, which is day 0, was a Thursday. */
const FIRST_WEEKDAY = 3;

/** Days since 1 January 1970. */
export function dayOf(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(date: string): number {
  return (((dayOf(date) + FIRST_WEEKDAY) % 7) + 7) % 7;
}

export function readDate(given: unknown, subject: string): Result<string> {
  const date = typeof given === 'string' ? given.trim() : '';
  if (!/^\d{4}-\d\d-\d\d$/.test(date))
    return refuse(`${subject} must be a date such as 2027-03-01, not ${quote(given)}.`);
  // Some engines roll a day such as 30 February over into the next month.
  const exists = !Number.isNaN(dayOf(date)) && dateOf(dayOf(date)) === date;
  return exists ? accept(date) : refuse(`${subject} is ${quote(date)}, and there is no such day.`);
}

/** A moment, as the player's own clock tells it. */
export interface LocalTime {
  date: string;
  /** How far the time zone is ahead of UTC. */
  minutesAhead: number;
}

export function localTimeOf(moment: Date): LocalTime {
  // Subtracting from 0 avoids a negative zero in UTC.
  const minutesAhead = 0 - moment.getTimezoneOffset();
  return { date: dateOf(Math.floor((moment.getTime() + minutesAhead * 60_000) / DAY_MS)), minutesAhead };
}
