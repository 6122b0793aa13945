import { useParams } from '@solidjs/router';
import { createMemo, createResource, createSignal, type JSX, Show } from 'solid-js';
import { accept, type Result } from '../../../ecs/result.ts';
import { readPuzzleKind } from '../../../puzzles/address.ts';
import { readPlayableDate } from '../../../puzzles/calendar.ts';
import { localTimeOf } from '../../../puzzles/date.ts';
import { PUZZLE_KINDS, specOfDate } from '../../../puzzles/puzzle.ts';
import { loadPuzzles, type PuzzleDay } from '../../../storage/puzzle-days.ts';
import { type DailyPuzzle, isSameTry, savePuzzleAction, UNTRIED } from '../../../storage/save-puzzle.ts';
import { listen } from '../../controls/listen.ts';
import { notify } from '../../shell/notices.tsx';
import { currentPlayerId } from '../../state/overview.ts';
import { dayPath, puzzlePath } from '../paths.ts';
import { Refused } from '../refused.tsx';
import { PUZZLE_NAMES, shortDate } from '../words.ts';
import type { PuzzleHost } from './host.ts';
import { PuzzleScreen } from './puzzle-screen.tsx';

interface OpenDay {
  puzzle: DailyPuzzle;
  day: PuzzleDay;
  today: string;
}

async function openDay(given: { owner: string | null; date: string; kind: string }): Promise<Result<OpenDay>> {
  const today = localTimeOf(new Date()).date;
  const date = readPlayableDate(given.date, today);
  if (!date.ok) return date;
  const kind = readPuzzleKind(given.kind);
  if (!kind.ok) return kind;
  const puzzle = { owner: given.owner, date: date.value, kind: kind.value };
  await savePuzzleAction(puzzle, { kind: 'open' });
  return accept({ puzzle, today, day: (await loadPuzzles(puzzle.owner)).days[puzzle.date] ?? {} });
}

/** Keeps each move with the day. `onOvertaken` is called where another tab has played on. */
function createDailyHost({ puzzle, day, today }: OpenDay, onOvertaken: () => void): PuzzleHost {
  const { owner, date, kind } = puzzle;
  const [progress, setProgress] = createSignal(day[kind] ?? UNTRIED);
  listen('focus', async () => {
    const stored = (await loadPuzzles(owner)).days[date]?.[kind];
    if (stored && !isSameTry(stored, progress())) onOvertaken();
  });
  const nextKind = PUZZLE_KINDS.find((each) => each !== kind && !day[each]?.result);
  return {
    kind,
    spec: specOfDate(date),
    date,
    title: date === today ? `Today’s ${PUZZLE_NAMES[kind]}` : `${PUZZLE_NAMES[kind]}, ${shortDate(date)}`,
    progress,
    async record(action) {
      const saved = await savePuzzleAction(puzzle, action, progress());
      if (saved) setProgress(saved);
      else onOvertaken();
    },
    wayOut: { label: 'Puzzles', href: dayPath(date, today), note: 'If you leave, this try waits for you.' },
    next: nextKind && { label: `On to the ${PUZZLE_NAMES[nextKind]}`, href: puzzlePath(date, nextKind) },
  };
}

/** The puzzle of the date and the kind in the address. */
export default function DailyScreen(): JSX.Element {
  const params = useParams<{ date: string; kind: string }>();
  // The overview also changes with each setting, which must not open the puzzle again.
  const owner = createMemo(currentPlayerId);
  const [opened, { refetch }] = createResource(
    () => ({ owner: owner(), date: params.date, kind: params.kind }),
    openDay,
  );
  const catchUp = (): void => {
    const message = 'This puzzle was played on in another tab, so this one has caught up.';
    notify({ topic: 'overtaken', message, isBrief: true });
    refetch();
  };
  // While it is read again, the old try is taken off the screen, so that it cannot play on.
  return (
    <Show when={!opened.loading && opened()} keyed>
      {(open) => {
        if (!open.ok) return <Refused reason={open.reason} />;
        const host = createDailyHost(open.value, catchUp);
        return <PuzzleScreen host={host} />;
      }}
    </Show>
  );
}
