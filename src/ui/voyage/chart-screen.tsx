import { A } from '@solidjs/router';
import { type JSX, onMount, Show } from 'solid-js';
import { openLanes } from '../../series/voyage/choices.ts';
import type { Voyage } from '../../series/voyage/state.ts';
import type { SavedVoyage } from '../../storage/voyages.ts';
import { takeFocus } from '../controls/focus.ts';
import { bindKeys } from '../keys/layers.ts';
import { Briefing } from './briefing.tsx';
import { lanesInPlay, seaInView } from './chart-contents.ts';
import type { StopPosition } from './chart-steps.ts';
import { SeaChart } from './sea-chart.tsx';
import { createStepChoice } from './step-choice.ts';
import type { StepProps } from './step-props.ts';
import { VOYAGE_KEYS } from './voyage-keys.ts';
import { News, VoyageLayout } from './voyage-layout.tsx';

const STAGES: Record<string, string> = {
  fleet: 'To the Hunt',
  raid: 'Land the army',
  duel: 'To the Duel',
};

export function livePath({ live }: SavedVoyage, { step }: Voyage): string {
  return `/${step.kind}/match/${live}`;
}

/** A Siege runs in real time, so its hint is read on the chart first. */
export function needsBriefing({ step }: Voyage): boolean {
  return step.kind === 'raid';
}

/** The sea chart, where the next stop is chosen. During a battle, its button leads back to the match. */
export function ChartScreen(props: StepProps): JSX.Element {
  const { saved, voyage, act } = props;
  const { step } = voyage;
  const sea = seaInView(voyage);
  const { chart, route } = sea;
  const open = step.kind === 'sail' ? openLanes(voyage) : [];
  const here: StopPosition = { leg: route.length - 1, lane: route[route.length - 1] };
  const nearest = open.length > 0 ? { leg: route.length, lane: open[0] } : here;
  const [chosen, setChosen] = createStepChoice(props, 'stop', nearest);
  let sailTo: ((position: StopPosition) => Promise<void>) | undefined;
  let isSailing = false;
  let sailButton: HTMLButtonElement | undefined;
  /** The stop that is chosen to begin with takes two presses, like any other. */
  let hasChosen = false;
  const choose = (position: StopPosition): void => {
    hasChosen = true;
    setChosen(position);
  };
  const isInReach = (): boolean => chosen().leg === route.length && open.includes(chosen().lane);
  const sail = (): void => {
    if (!isInReach() || isSailing) return;
    isSailing = true;
    act({ kind: 'sail', lane: chosen().lane }, sailTo?.(chosen()));
  };
  const orders = (): string => {
    const { leg, lane } = chosen();
    if (isInReach()) return `Sail to ${chart[leg][lane].name}`;
    if (!lanesInPlay(sea)[leg].includes(lane)) return 'Out of reach';
    return leg < route.length ? 'Behind you' : 'Further ahead';
  };
  const chooseByKey = (index: number): void => {
    if (index >= open.length) return;
    choose({ leg: route.length, lane: open[index] });
    sailButton?.focus();
  };
  bindKeys(VOYAGE_KEYS, { choose: chooseByKey });
  onMount(() => sailButton?.focus({ preventScroll: true }));

  return (
    <VoyageLayout {...props} title={sea.name}>
      <SeaChart
        voyage={voyage}
        chosen={chosen()}
        open={open}
        onChoose={choose}
        onConfirm={() => (hasChosen ? sail() : choose(chosen()))}
        onReady={(given) => {
          sailTo = given;
        }}
      />
      <section class="panel briefing" aria-label="The chosen stop">
        <div aria-live="polite">
          <News voyage={props.voyage} />
          <Show when={chosen()} keyed>
            {({ leg, lane }) => <Briefing voyage={voyage} stop={chart[leg][lane]} />}
          </Show>
        </div>
        <fieldset class="row fill" aria-label="Orders">
          <Show
            when={open.length > 0}
            fallback={
              <A href={livePath(saved, voyage)} replace class="button main" ref={takeFocus}>
                {STAGES[step.kind]}
              </A>
            }
          >
            <button type="button" ref={sailButton} class="button main" aria-disabled={!isInReach()} onClick={sail}>
              {orders()}
            </button>
          </Show>
        </fieldset>
      </section>
    </VoyageLayout>
  );
}
