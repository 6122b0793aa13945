import { createMemo, createSignal, For, Index, type JSX, Show } from 'solid-js';
import { readBoard } from '../../bots/fleet/board-knowledge.ts';
import { likelihoods } from '../../bots/fleet/likelihood.ts';
import { type Cell, cellName, cellNamed, rowName } from '../../ecs/fleet/cells.ts';
import { type Fleet, fleet } from '../../ecs/fleet/fleet.ts';
import type { Mark } from '../../ecs/fleet/sightings.ts';
import { viewBefore } from '../../ecs/replay.ts';
import { SEATS, type Seat } from '../../ecs/seat.ts';
import { fleetSprite } from '../../scenes/fleet/hulls.ts';
import { Choice } from '../controls/choice.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { Stepper } from '../controls/stepper.tsx';
import { percent } from '../controls/words.ts';
import type { Session } from '../match/session.ts';

/** The largest board whose cells have room to show a number. */
const LARGEST_NUMBERED = 14;
const MARK_SPRITES: Record<Exclude<Mark, 'open'>, string> = {
  miss: 'splash',
  water: 'splash',
  hit: 'fire',
  sunk: 'wreckage',
};

/**
 * The colours run from pale to dark, so they read without telling hues apart. Dark text has enough contrast on all of
 * them.
 */
function heatColour(share: number): string {
  return `hsl(${52 - 44 * share} 100% ${95 - 30 * share}%)`;
}

/** Reviews a match: shows where ships were likely at each shot, from what the shooter knew then. */
export function HeatMap(props: { session: Session<Fleet>; onClose: () => void }): JSX.Element {
  const { names, viewer, view: last } = props.session;
  const { size } = last();
  const record = props.session.record();
  const [seat, setSeat] = createSignal<Seat>(viewer());
  const [wanted, setWanted] = createSignal(1);
  const volleys = createMemo(() =>
    record.commands.flatMap(({ seat: shooter, command }, index) =>
      shooter === seat() && command.kind === 'fire' ? [{ index, at: command.at }] : [],
    ),
  );
  const number = (): number => Math.min(wanted(), volleys().length);
  const moment = createMemo(() => {
    const volley = volleys()[number() - 1];
    if (!volley) return undefined;
    const knowledge = readBoard(viewBefore(fleet, record, volley.index));
    const chances = likelihoods(knowledge).map((chance) => Math.min(1, chance));
    const likeliest = knowledge.open.reduce((best, cell) => (chances[cell] > chances[best] ? cell : best));
    return { marks: knowledge.marks, chances, likeliest, aimed: volley.at.map((name) => cellNamed(name, size)) };
  });
  const lines = [...new Array(size).keys()].filter((line) => size <= LARGEST_NUMBERED || line % 5 === 4);
  const margin = Math.max(0.8, size / 14);
  const at = (cell: Cell): string => `translate(${cell % size} ${Math.floor(cell / size)})`;

  return (
    <Dialog title="Where ships were likely" class="heat-map" onClose={props.onClose}>
      <Show when={moment()} fallback={<p>{names[seat()]} fired no shot.</p>}>
        {(now) => (
          <svg
            viewBox={`${-margin} ${-margin} ${size + margin + 0.1} ${size + margin + 0.1}`}
            role="img"
            aria-label="The chance of a ship in each cell"
          >
            <g font-size={String(margin * 0.55)}>
              <For each={lines}>
                {(line) => (
                  <>
                    <text x={line + 0.5} y={-margin / 2}>
                      {line + 1}
                    </text>
                    <text x={-margin / 2} y={line + 0.5}>
                      {rowName(line)}
                    </text>
                  </>
                )}
              </For>
            </g>
            <Index each={now().marks}>
              {(mark, cell) => (
                <g transform={at(cell)}>
                  <rect
                    width="0.96"
                    height="0.96"
                    fill={
                      mark() === 'open' ? heatColour(now().chances[cell] / now().chances[now().likeliest]) : '#2A7FD4'
                    }
                  />
                  <Show
                    when={mark() === 'open'}
                    fallback={
                      <image
                        href={fleetSprite(MARK_SPRITES[mark() as keyof typeof MARK_SPRITES])}
                        width="0.96"
                        height="0.96"
                      />
                    }
                  >
                    {size <= LARGEST_NUMBERED && (
                      <text x="0.48" y="0.5" font-size="0.4">
                        {Math.round(100 * now().chances[cell])}
                      </text>
                    )}
                  </Show>
                </g>
              )}
            </Index>
            <For each={now().aimed}>
              {(cell) => (
                <circle transform={at(cell)} cx="0.48" cy="0.48" r={margin * 0.62} stroke-width={margin * 0.14} />
              )}
            </For>
          </svg>
        )}
      </Show>
      <div class="stack">
        <Show when={moment()}>
          {(now) => (
            <>
              <Stepper
                label={`Turn ${number()} of ${volleys().length}`}
                less="Earlier turn"
                more="Later turn"
                min={1}
                max={volleys().length}
                value={number()}
                onChange={setWanted}
              />
              <p role="status">
                {names[seat()]} fired at{' '}
                {now()
                  .aimed.map((cell) => `${cellName(cell, size)} (${percent(now().chances[cell])})`)
                  .join(', ')}
                . The likeliest cell was{' '}
                <b>
                  {cellName(now().likeliest, size)} ({percent(now().chances[now().likeliest])})
                </b>
                .
              </p>
            </>
          )}
        </Show>
        <Choice
          legend="Shots by"
          options={SEATS.map((each) => [each, names[each]] as const)}
          value={seat()}
          onChange={setSeat}
        />
      </div>
    </Dialog>
  );
}
