import './raid.css';
import { type JSX, onCleanup, onMount } from 'solid-js';
import type { RaidMonster } from '../../ecs/raid/setup.ts';
import { VillageScene } from '../../scenes/raid/village-scene.ts';
import { IconButton } from '../controls/icon.tsx';
import { magnifyingGlassMinusIcon, magnifyingGlassPlusIcon } from '../controls/icons.ts';
import { bindKeys } from '../keys/layers.ts';
import { spriteOf } from '../monsters/looks.tsx';
import { reducesMotion } from '../state/settings.ts';
import { type MapListener, watchMapGestures } from './map-gestures.ts';
import { MAP_KEYS } from './raid-keys.ts';

/** A village scene for as long as the calling component lives, with its gestures. `elements` adds zoom buttons to `host`. */
export function createMap(
  pace: () => number,
  listener: MapListener,
  monsters: RaidMonster[] = [],
): { scene: VillageScene; host: HTMLElement; elements: JSX.Element } {
  const host = (<div class="stage" data-repeats={listener.repeats?.() !== false || undefined} />) as HTMLElement;
  const scene = new VillageScene(host, { pace, reducesMotion });
  const zoom = (steps: number) => (): void => scene.zoomBy(steps);
  watchMapGestures(host, scene, listener);
  onMount(() => scene.open(monsters.map(({ sprite }) => [sprite, spriteOf({ id: sprite })])));
  onCleanup(() => scene.stage.close());
  bindKeys(MAP_KEYS, { zoom: (index) => scene.zoomBy(index === 0 ? 2 : -2) });
  const buttons = (
    <div class="zoom" data-repeats>
      <IconButton svg={magnifyingGlassPlusIcon} label="Zoom in" onClick={zoom(2)} />
      <IconButton svg={magnifyingGlassMinusIcon} label="Zoom out" onClick={zoom(-2)} />
    </div>
  );
  return { scene, host, elements: [host, buttons] };
}
