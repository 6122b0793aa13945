import './today.css';
import { useParams } from '@solidjs/router';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { readPlayableDate } from '../../puzzles/calendar.ts';
import { type LocalTime, weekdayOf } from '../../puzzles/date.ts';
import { PUZZLE_KINDS } from '../../puzzles/puzzle.ts';
import { streaksOf } from '../../puzzles/streak.ts';
import {
  keepsStreak,
  type PuzzleDay,
  type SavedPuzzles,
  solvedCount,
  solvedIn,
  streakDatesOf,
} from '../../storage/puzzle-days.ts';
import { Icon } from '../controls/icon.tsx';
import { fireIcon } from '../controls/icons.ts';
import { Screen } from '../controls/screen.tsx';
import { counted } from '../controls/words.ts';
import { KeepUnderName } from '../players/keep-under-name.tsx';
import { Calendar } from './calendar.tsx';
import { Difficulty, PuzzleCard } from './cards.tsx';
import { createLocalTime } from './local-time.ts';
import { createOwnPuzzles } from './own-puzzles.ts';
import { dayPath, TODAY_PATH } from './paths.ts';
import { PracticePanel } from './practice-panel.tsx';
import { Refused } from './refused.tsx';
import { ShareDay } from './share-day.tsx';
import { shareText } from './share-text.ts';
import { VoyageCard } from './voyage-card.tsx';
import { dayInWords } from './words.ts';

function Streak(props: { current: number; best: number; isKeptToday: boolean }): JSX.Element {
  const note = (): string => {
    if (props.isKeptToday) return `Best: ${counted(props.best, 'day')}`;
    return props.current > 0 ? 'Solve one today to keep it' : 'Solve one today to start';
  };
  return (
    <p class="streak" classList={{ kept: props.isKeptToday }}>
      <Icon svg={fireIcon} />
      <b>{props.current > 0 ? `${props.current}-day streak` : 'No streak'}</b>
      <small>{note()}</small>
    </p>
  );
}

function Day(props: { date: string; now: LocalTime; saved: SavedPuzzles }): JSX.Element {
  const { date } = props;
  const isToday = (): boolean => date === props.now.date;
  const day = (): PuzzleDay => props.saved.days[date] ?? {};
  const streaks = createMemo(() => streaksOf(streakDatesOf(props.saved), props.now));
  const link = (): string => `${location.href.split('#')[0]}#${dayPath(date, props.now.date)}`;
  return (
    <Screen
      title={isToday() ? 'Today' : 'A past day'}
      parent={isToday() ? '/' : TODAY_PATH}
      tools={
        <Show when={Object.values(day()).some((progress) => progress?.tries)}>
          <ShareDay
            text={shareText(date, day(), isToday() ? streaks().current : 0, link())}
            isMain={solvedIn(day()) === PUZZLE_KINDS.length}
          />
        </Show>
      }
    >
      <div class="sheet">
        <div class="today">
          <header class="panel">
            <div>
              <h2>{dayInWords(date)}</h2>
              <Difficulty level={weekdayOf(date)} />
            </div>
            <Show when={isToday()} fallback={<p class="hint">Past days do not mend a streak.</p>}>
              <Streak {...streaks()} isKeptToday={keepsStreak(day())} />
            </Show>
          </header>
          <nav class="day-cards" aria-label="Puzzles">
            <For each={PUZZLE_KINDS}>{(kind) => <PuzzleCard kind={kind} date={date} progress={day()[kind]} />}</For>
            <Show when={isToday()}>
              <VoyageCard date={date} />
            </Show>
          </nav>
          <div class="extras">
            <Show when={solvedCount(props.saved) > 0}>
              <KeepUnderName>Keep these under your name</KeepUnderName>
            </Show>
            <PracticePanel kinds={PUZZLE_KINDS} />
          </div>
          <Calendar days={props.saved.days} today={props.now.date} shown={date} />
        </div>
      </div>
    </Screen>
  );
}

/** Today's puzzles, or those of the past day in the address. */
export default function TodayScreen(): JSX.Element {
  const params = useParams<{ date?: string }>();
  const now = createLocalTime();
  const puzzles = createOwnPuzzles();
  const asked = createMemo(() => readPlayableDate(params.date ?? now().date, now().date));
  return (
    <Show when={puzzles()}>
      {(saved) => (
        <Show when={asked()} keyed>
          {(date) =>
            date.ok ? <Day date={date.value} now={now()} saved={saved()} /> : <Refused reason={date.reason} />
          }
        </Show>
      )}
    </Show>
  );
}
