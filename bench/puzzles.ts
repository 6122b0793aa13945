import { createDuelBot } from '../src/bots/duel/duel-bot.ts';
import { duel } from '../src/ecs/duel/duel.ts';
import type { DuelView } from '../src/ecs/duel/view.ts';
import { Match } from '../src/ecs/match.ts';
import { makePitPuzzle } from '../src/puzzles/arena/pit-puzzle.ts';
import { dateOf, dayOf } from '../src/puzzles/date.ts';
import { makeDuelPuzzle } from '../src/puzzles/duel/duel-puzzle.ts';
import { makeHuntPuzzle } from '../src/puzzles/fleet/hunt-puzzle.ts';
import { specOfDate } from '../src/puzzles/puzzle.ts';
import { judge, meanOf, median, printRow } from './measure.ts';

const FIRST_DATE = '2027-03-01';
const DAYS = 366;
const DAYS_A_HARD_MOVE = 7;
const MID_GAME_TURNS = 6;
const MAKERS = { Duel: makeDuelPuzzle, Hunt: makeHuntPuzzle, Pit: makePitPuzzle };

/** The processor's milliseconds, which a busy machine does not stretch. */
function cpuTimeOf(job: () => unknown): number {
  const start = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function midGameView(seed: number): DuelView {
  const match = Match.start(duel, {}, seed);
  const bot = createDuelBot('normal', seed);
  for (;;) {
    const seat = match.waitingFor() ?? 0;
    const view = match.view(seat);
    if (view.turns >= MID_GAME_TURNS && view.phase === 'battle') return view;
    match.play(seat, bot(view) ?? { kind: 'resign' });
  }
}

export function benchPuzzles(): void {
  console.log(`Puzzles: ${DAYS} days from ${FIRST_DATE}, in moves by Hard`);
  const makers = Object.values(MAKERS);
  const hard = createDuelBot('hard', 1);
  // One of each job runs untimed, so that none pays for being compiled.
  hard(midGameView(DAYS));
  for (const make of makers) make(specOfDate('2027-02-28'));

  const moves: number[] = [];
  const days = Array.from({ length: DAYS }, (_, day) => {
    if (day % DAYS_A_HARD_MOVE === 0) {
      const view = midGameView(day);
      moves.push(cpuTimeOf(() => hard(view)));
    }
    const spec = specOfDate(dateOf(dayOf(FIRST_DATE) + day));
    return makers.map((make) => cpuTimeOf(() => make(spec)));
  });

  const move = median(moves);
  printRow('A move by Hard in mid-game: median', `${move.toFixed(0)} ms`);
  for (const [index, name] of Object.keys(MAKERS).entries()) {
    const costs = days.map((times) => times[index] / move);
    printRow(`${name}: mean, worst`, meanOf(costs).mean.toFixed(2), Math.max(...costs).toFixed(2));
  }
  const totals = days.map((times) => times.reduce((sum, time) => sum + time) / move);
  judge('A day’s three: mean', meanOf(totals).mean, { atMost: 3 }, 2);
  judge('A day’s three: worst', Math.max(...totals), { atMost: 3 }, 2);
}
