import './sea-chart.css';
import { For, type JSX, onCleanup, onMount, Show } from 'solid-js';
import { ChartScene } from '../../scenes/voyage/chart-scene.ts';
import type { Voyage } from '../../series/voyage/state.ts';
import type { Stop } from '../../series/voyage/stop.ts';
import { turnRound } from '../duel/ability-words.ts';
import { describeTrait } from '../duel/trait-words.ts';
import { isIdle } from '../keys/focus-moves.ts';
import { DIRECTIONS } from '../keys/key-map.ts';
import { bindKeys } from '../keys/layers.ts';
import { TypeIcon } from '../monsters/looks.tsx';
import { pace, reducesMotion } from '../state/settings.ts';
import { contentsOf, lanesInPlay, seaInView } from './chart-contents.ts';
import { type StopPosition, stepOnChart } from './chart-steps.ts';
import { VOYAGE_KEYS } from './voyage-keys.ts';
import { STOP_TITLES } from './words.ts';

/** Matches a screen on which the chart runs from left to right, and not upwards. sea-chart.css has the same query. */
const WIDE_SCREEN = '(min-aspect-ratio: 5 / 4)';

interface SeaChartProps {
  voyage: Voyage;
  chosen: StopPosition;
  /** The lanes that can be sailed to now, in the order of their keys. */
  open: number[];
  onChoose: (position: StopPosition) => void;
  /** A press on the stop that is chosen already. */
  onConfirm?: () => void;
  /** Receives a function that shows the ship sailing to a stop. */
  onReady?: (sailTo: (position: StopPosition) => Promise<void>) => void;
}

function typesAt({ kind, foes, siege }: Stop): string[] {
  if (kind === 'stronghold') return [...new Set(siege?.towers)];
  return kind === 'unknown' ? [] : [...new Set(foes.map(({ species }) => species.type))];
}

/** The boss's name and its rule, which stand on the chart from the start of its sea. */
function BossNotice(props: { boss: Stop }): JSX.Element {
  const rule = props.boss.foes[0].species.traits?.at(0);
  return (
    <p class="boss-notice">
      <b>{props.boss.name}</b> {rule && `${turnRound(describeTrait(rule))}.`}
    </p>
  );
}

/** The stops are buttons with one tab stop between them, laid over the scene. */
export function SeaChart(props: SeaChartProps): JSX.Element {
  const { voyage } = props;
  const { seed } = voyage;
  const sea = seaInView(voyage);
  const { chart, route } = sea;
  const lanes = lanesInPlay(sea);
  const elements = chart.map((): HTMLButtonElement[] => []);
  let host!: HTMLDivElement;
  let home!: HTMLDivElement;
  onMount(() => {
    const scene = new ChartScene(host, contentsOf(voyage, home, elements), { pace, reducesMotion });
    const reveal = (): void =>
      elements[props.chosen.leg][props.chosen.lane].scrollIntoView({ block: 'center', inline: 'center' });
    const resizes = new ResizeObserver(reveal);
    resizes.observe(host);
    scene.open();
    props.onReady?.(({ leg, lane }) => scene.sailTo(elements[leg][lane]));
    onCleanup(() => {
      resizes.disconnect();
      scene.stage.close();
    });
  });
  const look = (arrow: number): void => {
    const [rows, columns] = DIRECTIONS[arrow];
    const [legs, across] = window.matchMedia(WIDE_SCREEN).matches ? [columns, rows] : [-rows, columns];
    const position = stepOnChart(chart, props.chosen, legs, across);
    props.onChoose(position);
    elements[position.leg][position.lane].focus();
  };
  // The arrows also answer from the button below the chart, where the focus starts.
  const isLooking = (): boolean =>
    isIdle(document.activeElement) || document.querySelector('.sea-chart :focus, .briefing :focus') !== null;
  bindKeys(VOYAGE_KEYS, { look }, { when: isLooking });
  const standing = (leg: number, lane: number): string => {
    if (!lanes[leg].includes(lane)) return 'out of reach';
    return leg < route.length ? 'visited' : leg === route.length ? 'in reach' : 'ahead';
  };
  /** A small seeded offset, so that the stops do not stand in straight rows. */
  const drift = (leg: number, lane: number): number => ((seed + 7 * leg + 3 * lane * leg) % 5) / 2 - 1;

  return (
    <div class="sea-chart" style={{ '--legs': chart.length }}>
      <fieldset aria-label="Sea chart">
        <div class="stage" ref={host} />
        <div class="place entrance" ref={home} />
        <BossNotice boss={chart[chart.length - 1][0]} />
        <For each={chart}>
          {(stops, leg) => (
            <For each={stops}>
              {(stop, lane) => {
                const position = { leg: leg(), lane: lane() };
                const isChosen = (): boolean => props.chosen.leg === leg() && props.chosen.lane === lane();
                return (
                  <button
                    type="button"
                    ref={elements[leg()][lane()]}
                    class="place"
                    data-kind={stop.kind}
                    data-standing={standing(leg(), lane())}
                    style={{ '--leg': leg(), '--lane': (lane() + 0.5) / stops.length, '--drift': drift(leg(), lane()) }}
                    tabindex={isChosen() ? 0 : -1}
                    aria-pressed={isChosen()}
                    onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && props.onChoose(position)}
                    onClick={() => (isChosen() ? props.onConfirm?.() : props.onChoose(position))}
                  >
                    <span class="plate">
                      {STOP_TITLES[stop.kind]}
                      <span class="visually-hidden">
                        , {stop.name}, stop {leg() + 1}, {standing(leg(), lane())}
                      </span>
                    </span>
                    <Show when={leg() === route.length && props.open.includes(lane())}>
                      <kbd>{props.open.indexOf(lane()) + 1}</kbd>
                    </Show>
                    <span class="types">
                      <For each={typesAt(stop)}>
                        {(type) => (
                          <span data-type={type}>
                            <TypeIcon type={type} />
                          </span>
                        )}
                      </For>
                    </span>
                  </button>
                );
              }}
            </For>
          )}
        </For>
      </fieldset>
    </div>
  );
}
