import './world-map.css';
import { createEffect, createMemo, createSignal, Index, type JSX, on, onMount, Show } from 'solid-js';
import type { Land } from '../../../ecs/raid/figures.ts';
import {
  landLock,
  nextVillage,
  type Stars,
  totalOf,
  VILLAGE_NUMBERS,
  villagesIn,
} from '../../../series/raid/conquest-progress.ts';
import { Icon } from '../../controls/icon.tsx';
import { lockIcon } from '../../controls/icons.ts';
import { listen } from '../../controls/listen.ts';
import { ARROWS, DIRECTIONS, type KeyMap } from '../../keys/key-map.ts';
import { bindKeys } from '../../keys/layers.ts';
import { createRemembered } from '../../navigation/remembered.ts';
import { StarTotal } from '../stars.tsx';
import { LAND_NAMES } from './conquest-words.ts';
import { VillageLink } from './village-link.tsx';
import { type Layout, layOutWorld, stepAlong } from './world-layout.ts';
import { placedAt, WorldPicture } from './world-picture.tsx';

export const WORLD_KEYS = {
  step: { keys: ARROWS, does: 'Along the route', repeats: true },
  jump: { keys: ['Home', 'End'], does: 'The first village; the last' },
  next: { keys: ['N'], does: 'The village to play next' },
} satisfies KeyMap;

function layoutNow(): Layout {
  if (matchMedia('(min-aspect-ratio: 5 / 4) and (min-width: 62.5em) and (min-height: 36em)').matches) return 'wide';
  return matchMedia('(min-aspect-ratio: 5 / 4) and (max-height: 36em)').matches ? 'low' : 'tall';
}

function LandStanding(props: { land: Land; stars: Stars }): JSX.Element {
  const villages = villagesIn(props.land);
  return (
    <Show
      when={landLock(props.stars, props.land)}
      fallback={<StarTotal earned={totalOf(props.stars, villages)} of={3 * villages.length} />}
    >
      {(total) => (
        <p>
          <Icon svg={lockIcon} /> Opens at {total()} stars: {total() - totalOf(props.stars)} more
        </p>
      )}
    </Show>
  );
}

/** It opens at the village to play next, or at the one that was last looked at if no star has been earned since. */
export function WorldMap(props: { stars: Stars; owner: string | null }): JSX.Element {
  const [layout, setLayout] = createSignal(layoutNow());
  listen('resize', () => setLayout(layoutNow()));
  const lands = createMemo(() => layOutWorld(layout()));
  const next = createMemo(() => nextVillage(props.stars));
  const [visited, setVisited] = createRemembered<number | undefined>(
    'conquest village',
    undefined,
    () => `${props.owner} ${props.stars}`,
  );
  let current = visited() ?? next() ?? VILLAGE_NUMBERS.length;
  let world!: HTMLDivElement;
  const linkTo = (village: number): HTMLElement | null => world.querySelector(`[data-village="${village}"]`);
  const centre = (): void => linkTo(current)?.scrollIntoView({ block: 'center', inline: 'center' });
  const goTo = (village: number): void => {
    linkTo(village)?.focus({ preventScroll: true });
    centre();
  };
  onMount(() => goTo(current));
  createEffect(on(layout, centre, { defer: true }));
  bindKeys(WORLD_KEYS, {
    step: (index) => goTo(stepAlong(lands(), current, DIRECTIONS[index])),
    jump: (index) => goTo(index === 0 ? 1 : VILLAGE_NUMBERS.length),
    next: () => goTo(next() ?? current),
  });
  return (
    <div class="world-frame">
      <div class="world" data-layout={layout()} ref={world}>
        <WorldPicture lands={lands()} stars={props.stars} />
        <Index each={lands()}>
          {(land) => (
            <section data-land={land().land} aria-label={LAND_NAMES[land().land]}>
              <header class="land-banner" style={placedAt(land().banner)}>
                <h2>{LAND_NAMES[land().land]}</h2>
                <LandStanding land={land().land} stars={props.stars} />
              </header>
              <ol>
                <Index each={land().villages}>
                  {(stop) => (
                    <li
                      style={placedAt(stop().at)}
                      onFocusIn={() => {
                        current = stop().village;
                      }}
                    >
                      <VillageLink
                        village={stop().village}
                        stars={props.stars}
                        isNext={stop().village === next()}
                        onOpen={() => setVisited(stop().village)}
                      />
                    </li>
                  )}
                </Index>
              </ol>
            </section>
          )}
        </Index>
      </div>
    </div>
  );
}
