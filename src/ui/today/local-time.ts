import { type Accessor, createSignal, onCleanup } from 'solid-js';
import { type LocalTime, localTimeOf } from '../../puzzles/date.ts';
import { listen } from '../controls/listen.ts';

const MINUTE_MS = 60_000;

/** The player's date and time zone. They are read each minute, since the clock may be set as well as pass midnight. */
export function createLocalTime(): Accessor<LocalTime> {
  const [now, setNow] = createSignal(localTimeOf(new Date()), {
    equals: (one, other) => one.date === other.date && one.minutesAhead === other.minutesAhead,
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const readClock = (): void => {
    clearTimeout(timer);
    setNow(localTimeOf(new Date()));
    timer = setTimeout(readClock, MINUTE_MS - (Date.now() % MINUTE_MS));
  };
  readClock();
  // Timers stop while a phone sleeps.
  listen('focus', readClock);
  onCleanup(() => clearTimeout(timer));
  return now;
}
