import './battlefield.css';
import { type JSX, onCleanup, onMount } from 'solid-js';
import { type Pair, perSeat, type Seat } from '../../ecs/seat.ts';
import { BattleScene, type Place } from '../../scenes/battle/battle-scene.ts';
import { reducesMotion } from '../state/settings.ts';

/** Creates a battle scene that ends with the calling component, and the elements to put in its `.battlefield`. */
export function createBattlefield(
  place: Place,
  pace: () => number,
  drawnSeats: Pair<Seat> = [0, 1],
): { scene: BattleScene; elements: JSX.Element } {
  const host = (<div class="stage" />) as HTMLElement;
  const spots = perSeat((seat) => (<div class="spot" data-seat={drawnSeats[seat]} />) as HTMLElement);
  const scene = new BattleScene(host, spots, { pace, reducesMotion });
  onMount(() => scene.open(place));
  onCleanup(() => scene.stage.close());
  return { scene, elements: [host, ...spots] };
}
