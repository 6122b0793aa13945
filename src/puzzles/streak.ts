// A streak is computed from dates and never stored as a count, so no reading of the clock can erase one.
import { dateOf, dayOf, type LocalTime } from './date.ts';

export const MAX_RECENT = 14;
/** More than any change to summer time. */
const FLIGHT_MINUTES = 180;

export interface StreakDates {
  /** The dates with a puzzle that was solved on its own day. */
  kept: string[];
  /** The dates that a flight or a wrong clock took away. They join a streak's parts, and add nothing to it. */
  excused: string[];
  /** The latest days that were kept, in the order of play. Only a wrong clock or a flight leaves them unsorted. */
  recent: LocalTime[];
}

/**
 * The dates that were missed just before today, if all can be excused. A flight east excuses one, and so does each day
 * that has since been played under a date which is out of order.
 */
export function newlyExcused({ kept, recent }: StreakDates, now: LocalTime): string[] {
  const today = dayOf(now.date);
  const days = recent.map(({ date }) => dayOf(date));
  const lastDay = Math.max(...days.filter((day) => day <= today));
  if (today - lastDay > MAX_RECENT) return [];
  const place = days.lastIndexOf(lastDay);
  const hasFlownEast = now.minutesAhead - recent[place].minutesAhead >= FLIGHT_MINUTES;
  const excuses = recent.length - 1 - place + Number(hasFlownEast);
  const between = Array.from({ length: today - lastDay - 1 }, (_, index) => dateOf(lastDay + 1 + index));
  const missed = between.filter((date) => !kept.includes(date));
  return missed.length <= excuses ? missed : [];
}

/**
 * The `current` streak is the longest that reaches yesterday or later, so a clock that is set back still shows it.
 * The `best` is the longest of all.
 */
export function streaksOf(dates: StreakDates, now: LocalTime): { current: number; best: number } {
  const kept = new Set(dates.kept);
  const joined = new Set([...kept, ...dates.excused, ...newlyExcused(dates, now)]);
  const streaks = { current: 0, best: 0 };
  let length = 0;
  for (const date of [...joined].sort()) {
    if (!joined.has(dateOf(dayOf(date) - 1))) length = 0;
    if (kept.has(date)) length++;
    streaks.best = Math.max(streaks.best, length);
    if (dayOf(date) >= dayOf(now.date) - 1) streaks.current = Math.max(streaks.current, length);
  }
  return streaks;
}
