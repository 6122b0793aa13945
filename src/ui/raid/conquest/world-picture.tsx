import { For, Index, type JSX } from 'solid-js';
import type { Land } from '../../../ecs/raid/figures.ts';
import { raidSprite } from '../../../scenes/raid/sprites.ts';
import { lockOf, type Stars } from '../../../series/raid/conquest-progress.ts';
import { legTo, type Point, roundedLoop } from './curves.ts';
import type { LandLayout } from './world-layout.ts';

const SCENERY: Record<Land, string[]> = {
  beach: ['palm', 'shell', 'palm', 'boulder', 'palm'],
  marsh: ['willow', 'reeds', 'willow', 'toadstools', 'reeds'],
  ash: ['vent', 'crystals', 'dead-tree', 'vent', 'crystals'],
};
const SEA_LIFE: Record<Land, string> = { beach: 'harbour', marsh: 'serpent', ash: 'blockade' };

/** The style that centres an element on a point of the map. */
export function placedAt([x, y]: Point): JSX.CSSProperties {
  return { left: `${x}%`, top: `${y}%` };
}

/** The shores, their scenery and the route. The legs that lead to an open village are marked as sailed. */
export function WorldPicture(props: { lands: LandLayout[]; stars: Stars }): JSX.Element {
  const stops = (): LandLayout['villages'] => props.lands.flatMap(({ villages }) => villages);
  const route = (): Point[] => stops().map(({ at }) => at);
  return (
    <div class="world-picture" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <For each={props.lands}>
          {({ land, shores }) => (
            <g data-land={land}>
              <For each={['foam', 'ink', 'ground']}>
                {(layer) => <path class={layer} d={shores.map(roundedLoop).join('')} />}
              </For>
            </g>
          )}
        </For>
        <Index each={stops().slice(1)}>
          {(stop, index) => (
            <path
              class="route"
              classList={{ sailed: !lockOf(props.stars, stop().village) }}
              d={legTo(route(), index + 1)}
            />
          )}
        </Index>
      </svg>
      <For each={props.lands}>
        {({ land, ashore, afloat }) => (
          <>
            <For each={ashore}>
              {(at, index) => (
                <img src={raidSprite(SCENERY[land][index() % SCENERY[land].length])} style={placedAt(at)} alt="" />
              )}
            </For>
            <For each={afloat}>
              {(at) => <img src={`sprites/chart/${SEA_LIFE[land]}.svg`} style={placedAt(at)} alt="" />}
            </For>
          </>
        )}
      </For>
    </div>
  );
}
