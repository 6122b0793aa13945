import { A } from '@solidjs/router';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { datesInMonthOf, FIRST_DATE, firstOfMonth, isPlayable, monthBeside } from '../../puzzles/calendar.ts';
import { weekdayOf } from '../../puzzles/date.ts';
import { PUZZLE_KINDS } from '../../puzzles/puzzle.ts';
import { isSolved, keepsStreak, type PuzzleDay, solvedIn } from '../../storage/puzzle-days.ts';
import { Icon } from '../controls/icon.tsx';
import { caretLeftIcon, caretRightIcon, fireIcon } from '../controls/icons.ts';
import { dayPath } from './paths.ts';
import { dayInWords, monthInWords } from './words.ts';

interface CalendarProps {
  days: Record<string, PuzzleDay>;
  today: string;
  /** The date whose puzzles are on the screen. */
  shown: string;
}

function DayLink(props: CalendarProps & { date: string }): JSX.Element {
  const day = (): PuzzleDay | undefined => props.days[props.date];
  return (
    <A
      href={dayPath(props.date, props.today)}
      // However many past days are looked at, Back leads to today.
      replace={props.shown !== props.today}
      end
      classList={{ kept: keepsStreak(day()), played: solvedIn(day()) > 0 }}
      aria-label={`${dayInWords(props.date)}: ${solvedIn(day())} solved${keepsStreak(day()) ? ', streak kept' : ''}`}
    >
      <Show when={keepsStreak(day())}>
        <Icon svg={fireIcon} />
      </Show>
      {Number(props.date.slice(8))}
      <span class="dots">
        <For each={PUZZLE_KINDS}>{(kind) => <i classList={{ solved: isSolved(day()?.[kind]) }} />}</For>
      </span>
    </A>
  );
}

/** A month of days to play. Each has a dot for each puzzle, and a flame if it kept the streak. */
export function Calendar(props: CalendarProps): JSX.Element {
  const [month, setMonth] = createSignal(firstOfMonth(props.shown));
  const canTurn = (step: -1 | 1): boolean => (step < 0 ? month() > FIRST_DATE : monthBeside(month(), 1) <= props.today);
  const turnButton = (step: -1 | 1, label: string, svg: string): JSX.Element => (
    <button
      type="button"
      class="button round"
      aria-label={label}
      aria-disabled={!canTurn(step)}
      data-repeats
      onClick={() => canTurn(step) && setMonth(monthBeside(month(), step))}
    >
      <Icon svg={svg} />
    </button>
  );
  return (
    <section class="panel calendar" aria-label="Calendar">
      <header class="bar">
        {turnButton(-1, 'The month before', caretLeftIcon)}
        <h2 aria-live="polite">{monthInWords(month())}</h2>
        {turnButton(1, 'The month after', caretRightIcon)}
      </header>
      <div class="weekdays" aria-hidden="true" translate="no">
        <For each={[...'MTWTFSS']}>{(letter) => <span>{letter}</span>}</For>
      </div>
      <ol style={{ '--first-column': weekdayOf(month()) + 1 }}>
        <For each={datesInMonthOf(month())}>
          {(date) => (
            <li>
              <Show when={isPlayable(date, props.today)} fallback={Number(date.slice(8))}>
                <DayLink {...props} date={date} />
              </Show>
            </li>
          )}
        </For>
      </ol>
    </section>
  );
}
