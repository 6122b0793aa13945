import type { JSX } from 'solid-js';
import { type Duel, duel } from '../../../ecs/duel/duel.ts';
import type { DuelView } from '../../../ecs/duel/view.ts';
import { LocalDuel } from '../../duel/duel-match.tsx';
import { createWorkerClient } from '../../work/worker-client.ts';
import { FromWorker } from './from-worker.tsx';
import type { PuzzleHost } from './host.ts';
import { MatchPuzzle, type PuzzleGame } from './match-puzzle.tsx';

function explainLoss({ turnsLeft, sides }: DuelView): string {
  const left = sides[1].monsters.reduce((total, { health }) => total + health, 0);
  return `The best defence ${turnsLeft === 0 ? 'held out' : 'beat you'}, with ${left} health left.`;
}

const DUEL: PuzzleGame<Duel> = {
  game: duel,
  Screens: LocalDuel,
  foeName: 'The rival',
  tips: [{
    id: 'duel-puzzle',
    words: 'Only one first move wins in time. Nothing is left to luck.',
    isDue: ({ view }) => view.turnsLeft === view.turnLimit,
  }],
  explainLoss,
};

export default function DuelPuzzle(props: { host: PuzzleHost }): JSX.Element {
  const make = createWorkerClient('duelPuzzle');
  const askBot = createWorkerClient('duel');
  return (
    <FromWorker host={props.host} work={() => make(props.host.spec)}>
      {(setup) => <MatchPuzzle host={props.host} puzzleGame={DUEL} setup={setup} askBot={askBot} />}
    </FromWorker>
  );
}
