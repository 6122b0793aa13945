import { accept, type Result, refuse } from '../ecs/result.ts';
import { dateOf, dayOf, readDate } from './date.ts';

export const FIRST_DATE = '2026-12-01';

/** Today is playable even by a clock that is years behind. */
export function isPlayable(date: string, today: string): boolean {
  return date === today || (date >= FIRST_DATE && date < today);
}

export function readPlayableDate(given: unknown, today: string): Result<string> {
  const read = readDate(given, 'The day');
  if (!read.ok) return read;
  const date = read.value;
  if (isPlayable(date, today)) return accept(date);
  return refuse(date > today ? `${date} has not come yet.` : `${date} is before the first puzzles, of ${FIRST_DATE}.`);
}

export function firstOfMonth(date: string): string {
  return `${date.slice(0, 8)}01`;
}

/** The first of the month before or after the date's. */
export function monthBeside(date: string, step: -1 | 1): string {
  return firstOfMonth(dateOf(dayOf(firstOfMonth(date)) + (step > 0 ? 31 : -1)));
}

export function datesInMonthOf(date: string): string[] {
  const first = dayOf(firstOfMonth(date));
  return Array.from({ length: dayOf(monthBeside(date, 1)) - first }, (_, index) => dateOf(first + index));
}
