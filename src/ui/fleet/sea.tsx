import { type JSX, onCleanup, onMount } from 'solid-js';
import { SeaScene } from '../../scenes/fleet/sea-scene.ts';
import { isCalm } from '../state/settings.ts';

/** A sea scene for as long as the calling component lives, and the element to put behind its boards. */
export function createSea(pace: () => number): { scene: SeaScene; element: JSX.Element } {
  const element = (<div class="stage" />) as HTMLElement;
  const scene = new SeaScene(element, { pace, isCalm });
  onMount(() => scene.open());
  onCleanup(() => scene.stage.close());
  return { scene, element };
}
