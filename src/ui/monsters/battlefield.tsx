import './battlefield.css';
import { type JSX, onCleanup, onMount } from 'solid-js';
import { perSeat } from '../../ecs/seat.ts';
import { BattleScene, type Place } from '../../scenes/battle/battle-scene.ts';
import { reducesMotion } from '../state/settings.ts';

/** Creates a battle scene that ends with the calling component, and the elements to put in its `.battlefield`. */
export function createBattlefield(place: Place, pace: () => number): { scene: BattleScene; elements: JSX.Element } {
  const host = (<div class="stage" />) as HTMLElement;
  const spots = perSeat((seat) => (<div class="spot" data-seat={seat} />) as HTMLElement);
  const scene = new BattleScene(host, spots, { pace, reducesMotion });
  onMount(() => scene.open(place));
  onCleanup(() => scene.stage.close());
  return { scene, elements: [host, ...spots] };
}
