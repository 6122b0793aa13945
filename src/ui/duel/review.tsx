import './review.css';
import { createSignal, For, type JSX, onMount, Show } from 'solid-js';
import type { MoveReview } from '../../bots/duel/coach.ts';
import type { DuelCommand } from '../../ecs/duel/commands.ts';
import { type Duel, duel } from '../../ecs/duel/duel.ts';
import type { DuelView } from '../../ecs/duel/view.ts';
import { viewBefore } from '../../ecs/replay.ts';
import { otherSeat, type Seat } from '../../ecs/seat.ts';
import { Dialog } from '../controls/dialog.tsx';
import { percent } from '../controls/words.ts';
import { isPerson } from '../match/seats.ts';
import type { Session } from '../match/session.ts';
import type { PlayedMove } from '../work/worker.ts';
import { createWorkerClient } from '../work/worker-client.ts';
import { nameMove } from './narration.ts';

/** A smaller loss of winning chances is within the search's margin of error. */
const LEAST_COST = 0.04;
const MOVES_SHOWN = 3;
const PLOT = { width: 320, height: 130, left: 34, right: 10, top: 10, bottom: 18 };

type Reviewed = PlayedMove & MoveReview;

const cost = ({ best, played }: Reviewed): number => best - played;

function fighterOf({ sides }: DuelView, seat: Seat): string {
  return sides[seat].monsters[sides[seat].active ?? 0].species.name;
}

function Chances(props: { moves: Reviewed[]; costliest: Reviewed[]; turns: number; name: string }): JSX.Element {
  const x = (turn: number): number =>
    PLOT.left + ((PLOT.width - PLOT.left - PLOT.right) * turn) / Math.max(1, props.turns);
  const y = (chance: number): number => PLOT.top + (PLOT.height - PLOT.top - PLOT.bottom) * (1 - chance);
  const firstSeats = ({ view, played }: Reviewed): number => (view.seat === 0 ? played : 1 - played);
  const turnOf = ({ view }: Reviewed): number => view.turns + Number(view.phase === 'battle');
  const points = (): string => props.moves.map((move) => `${x(turnOf(move))},${y(firstSeats(move))}`).join(' ');
  const inWords = (): string =>
    props.moves
      .filter(({ view }) => view.phase === 'battle')
      .map((move) => percent(firstSeats(move)))
      .join(', ');
  return (
    <svg
      class="chances"
      viewBox={`0 0 ${PLOT.width} ${PLOT.height}`}
      role="img"
      aria-label={`${props.name}’s winning chances after each turn: ${inWords()}`}
    >
      <rect class="ahead" x={x(0)} y={y(1)} width={x(props.turns) - x(0)} height={y(0.5) - y(1)} />
      <rect class="behind" x={x(0)} y={y(0.5)} width={x(props.turns) - x(0)} height={y(0) - y(0.5)} />
      <For each={[0, 0.5, 1]}>
        {(chance) => (
          <text x={PLOT.left - 4} y={y(chance) + 3} text-anchor="end">
            {percent(chance)}
          </text>
        )}
      </For>
      <For each={Array.from({ length: Math.floor(props.turns / 5) + 1 }, (_, step) => step * 5)}>
        {(turn) => (
          <text x={x(turn)} y={PLOT.height - 4} text-anchor="middle">
            {turn || 'Turn'}
          </text>
        )}
      </For>
      <polyline points={points()} />
      <For each={props.costliest}>
        {(move, rank) => (
          <g transform={`translate(${x(turnOf(move))} ${y(firstSeats(move))})`}>
            <circle r="8" />
            <text y="3.5" text-anchor="middle">
              {rank() + 1}
            </text>
          </g>
        )}
      </For>
    </svg>
  );
}

/** Shows where a finished duel was won or lost. The chart fills in as the worker goes through the moves. */
export function Review(props: { session: Session<Duel>; onClose: () => void }): JSX.Element {
  const { names, saved, view: last } = props.session;
  const record = props.session.record();
  const review = createWorkerClient('review');
  const [moves, setMoves] = createSignal<Reviewed[]>([]);
  const [isDone, setDone] = createSignal(false);
  onMount(async () => {
    for (const [index, { command }] of record.commands.entries()) {
      if (command.kind === 'lead' || command.kind === 'resign') continue;
      const move = { view: viewBefore(duel, record, index), command: command as DuelCommand };
      const reviewed = { ...move, ...(await review(move)) };
      setMoves([...moves(), reviewed]);
    }
    setDone(true);
  });
  const costliest = (): Reviewed[] =>
    moves()
      .filter((move) => isDone() && isPerson(saved.seats[move.view.seat]) && cost(move) >= LEAST_COST)
      .sort((one, other) => cost(other) - cost(one))
      .slice(0, MOVES_SHOWN);

  return (
    <Dialog title="Where it turned" class="review" onClose={props.onClose}>
      <div>
        <h3>{names[0]}’s winning chances</h3>
        <Chances moves={moves()} costliest={costliest()} turns={last().turns} name={names[0]} />
      </div>
      <div aria-live="polite">
        <h3>{isDone() ? 'The costliest moves' : 'Thinking it over…'}</h3>
        <ol>
          <For each={costliest()} fallback={isDone() && <li>No move gave much away.</li>}>
            {({ view, command, better, played, best }, rank) => (
              <li>
                <span class="rank">{rank() + 1}</span>
                <p>
                  Turn {view.turns + Number(view.phase === 'battle')} (round {view.round}), against{' '}
                  {fighterOf(view, otherSeat(view.seat))}: {names[view.seat]} chose to {nameMove(view, command)} (
                  {percent(played)}). Better: <b>{nameMove(view, better)}</b> ({percent(best)}).
                </p>
              </li>
            )}
          </For>
        </ol>
        <Show when={isDone()}>
          <p class="hint">The chances are the computer’s estimate, made before the dice fell.</p>
        </Show>
      </div>
    </Dialog>
  );
}
