import { createSignal, For, type JSX, Show } from 'solid-js';
import { counted } from '../controls/words.ts';
import type { Figure, PlayerSummary } from './history.ts';
import type { Standing } from './standing.ts';

const FORM_LENGTH = 20;
const RIVALS_SHOWN = 8;
const NOUNS = { wins: 'win', losses: 'loss', draws: 'draw' };
const STEPS = { wins: 1, losses: -1, draws: 0 };

/** Graphs wins minus losses over the latest matches. Each point is marked W, L or D. */
function Form(props: { form: Standing['form'] }): JSX.Element {
  const latest = (): Standing['form'] => props.form.slice(-FORM_LENGTH);
  const leads = (): number[] => {
    const sums = [0];
    for (const result of latest()) sums.push(sums[sums.length - 1] + STEPS[result]);
    return sums;
  };
  const point = (index: number): [number, number] => {
    const [low, high] = [Math.min(...leads(), -1), Math.max(...leads(), 1)];
    return [6 + (302 * index) / Math.max(8, latest().length), 10 + (60 * (high - leads()[index])) / (high - low)];
  };
  return (
    <svg
      class="form"
      viewBox="0 0 320 80"
      role="img"
      aria-label={`Form, oldest first: ${latest()
        .map((result) => NOUNS[result])
        .join(', ')}`}
    >
      <line x1="0" x2="320" y1={point(0)[1]} y2={point(0)[1]} />
      <polyline
        points={leads()
          .map((_, index) => point(index))
          .join(' ')}
      />
      <For each={latest()}>
        {(result, index) => (
          <g class={result} transform={`translate(${point(index() + 1)})`}>
            <circle r="7" />
            <text y="3.2">{result[0].toUpperCase()}</text>
          </g>
        )}
      </For>
    </svg>
  );
}

function FigureList(props: { figures: Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      <For each={props.figures}>
        {([name, figure]) => (
          <div>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        )}
      </For>
    </dl>
  );
}

export function StandingPanel(props: PlayerSummary): JSX.Element {
  const [rivalsShown, setRivalsShown] = createSignal(RIVALS_SHOWN);
  const streak = (): string => {
    const { streak: run } = props.standing;
    return run ? counted(run.length, NOUNS[run.result], run.result) : '–';
  };
  return (
    <>
      <Show when={props.progress}>
        {(progress) => (
          <>
            <h2 class="progress-title">{progress().title}</h2>
            <FigureList figures={progress().figures} />
          </>
        )}
      </Show>
      <FigureList
        figures={[
          ['Streak', streak()],
          ['Longest', counted(props.standing.mostWinsRunning, 'win')],
          [props.bestTitle, props.best ?? '–'],
        ]}
      />
      <Show when={props.standing.form.length > 0}>
        <Form form={props.standing.form} />
        <table class="rivals">
          <thead>
            <tr>
              <For each={[props.rivalTitle, 'Won', 'Lost', 'Drawn']}>{(heading) => <th scope="col">{heading}</th>}</For>
            </tr>
          </thead>
          <tbody>
            <For each={props.standing.headToHead.slice(0, rivalsShown())}>
              {([rival, { wins, losses, draws }]) => (
                <tr>
                  <th scope="row">{rival}</th>
                  <For each={[wins, losses, draws]}>{(count) => <td>{count}</td>}</For>
                </tr>
              )}
            </For>
          </tbody>
        </table>
        <Show when={props.standing.headToHead.length > rivalsShown()}>
          <button type="button" class="button" onClick={() => setRivalsShown(4 * rivalsShown())}>
            More rivals
          </button>
        </Show>
      </Show>
    </>
  );
}
