import { onCleanup } from 'solid-js';
import type { Game, GameTypes } from '../../../ecs/game.ts';
import { Match } from '../../../ecs/match.ts';
import type { MatchRecord } from '../../../ecs/record.ts';
import { resume } from '../../../ecs/replay.ts';
import { type Contestant, newMatch } from '../../../storage/matches.ts';
import type { PuzzleProgress } from '../../../storage/puzzle-days.ts';
import type { LiveMatch, Saver } from '../../match/autosaver.ts';
import type { AskBot } from '../../match/bot-driver.ts';
import { person } from '../../match/seats.ts';
import { currentPlayer } from '../../state/overview.ts';
import type { PuzzleHost } from './host.ts';

/** A puzzle leaves nothing to chance, so one seed serves every match and every bot. */
const SEED = 0;

/** The try that is under way. Moves that no longer play give way to a new try. */
export function openTry<T extends GameTypes>(
  game: Game<T>,
  setup: T['setup'],
  { commands = [] }: PuzzleProgress,
  foeName: string,
): LiveMatch<T> {
  const fresh = new Match(game, setup, SEED);
  const events: T['event'][] = [];
  const resumed = resume(game, { ...fresh.record(), commands }, (more) => events.push(...more));
  const match = resumed.ok ? resumed.value : fresh;
  const foe: Contestant = { kind: 'computer', level: 'hard', seed: SEED, name: foeName };
  const saved = newMatch([person(currentPlayer()), foe], { record: match.record() }, { countsAs: 'nothing' });
  return { saved, match, events: resumed.ok ? events : [] };
}

/** Gives the host each move, and the end of the try. */
export function createTrySaver<T extends GameTypes>(host: PuzzleHost, match: Match<T>): Saver {
  let isClosed = false;
  onCleanup(() => {
    isClosed = true;
  });
  return {
    save() {
      const { commands, outcome } = match.record();
      return host.record(outcome ? { kind: 'end-try', isSolved: outcome.winner === 0 } : { kind: 'move', commands });
    },
    isClosed: () => isClosed,
  };
}

/** Has Hard play both seats, which solves the puzzle against the same defence as a player meets. */
export async function playSolution<T extends GameTypes>(
  game: Game<T>,
  setup: T['setup'],
  askBot: AskBot<T>,
): Promise<MatchRecord<T>> {
  const match = new Match(game, setup, SEED);
  for (let seat = match.waitingFor(); seat !== null; seat = match.waitingFor()) {
    const command = await askBot({ level: 'hard', seed: SEED, view: match.view(seat) });
    if (!command || !match.play(seat, command).ok) throw new Error('The computer found no move.');
  }
  return match.record();
}
