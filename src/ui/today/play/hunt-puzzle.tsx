import type { JSX } from 'solid-js';
import { type Fleet, fleet } from '../../../ecs/fleet/fleet.ts';
import { explainMiss } from '../../../puzzles/fleet/hunt-miss.ts';
import { LocalFleet } from '../../fleet/fleet-match.tsx';
import { createWorkerClient } from '../../work/worker-client.ts';
import { FromWorker } from './from-worker.tsx';
import type { PuzzleHost } from './host.ts';
import { MatchPuzzle, type PuzzleGame } from './match-puzzle.tsx';

const HUNT: PuzzleGame<Fleet> = {
  game: fleet,
  Screens: LocalFleet,
  foeName: 'The hidden fleet',
  explainLoss: explainMiss,
};

export default function HuntPuzzle(props: { host: PuzzleHost }): JSX.Element {
  const make = createWorkerClient('huntPuzzle');
  const askBot = createWorkerClient('fleet');
  return (
    <FromWorker host={props.host} work={() => make(props.host.spec)}>
      {(setup) => <MatchPuzzle host={props.host} puzzleGame={HUNT} setup={setup} askBot={askBot} />}
    </FromWorker>
  );
}
