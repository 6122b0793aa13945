import { type JSX, onCleanup, onMount } from 'solid-js';
import { type Cell, cellNamed } from '../../ecs/fleet/cells.ts';
import type { Fleet } from '../../ecs/fleet/fleet.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';
import { SeaScene } from '../../scenes/fleet/sea-scene.ts';
import type { Presenter } from '../match/match-display.ts';
import { reducesMotion } from '../state/settings.ts';

/** Creates a sea scene that ends with the calling component, and the element to put behind its boards. */
export function createSea(pace: () => number): { scene: SeaScene; element: JSX.Element } {
  const element = (<div class="stage" />) as HTMLElement;
  const scene = new SeaScene(element, { pace, reducesMotion });
  onMount(() => scene.open());
  onCleanup(() => scene.stage.close());
  return { scene, element };
}

/**
 * Animates each shot on the board named `own` or `target`. `onAim` is called first, so that the cell can be scrolled
 * into view.
 */
export function shotPresenter(
  scene: SeaScene,
  view: () => FleetView,
  onAim: (board: string, cell: Cell) => void,
  speed = view().salvo ? 2 : 1,
): Presenter<Fleet> {
  return async (event, land) => {
    if (event.kind !== 'shot' && event.kind !== 'power') return;
    const { seat, size } = view();
    const board = event.seat === seat ? 'target' : 'own';
    if (event.kind === 'power') {
      const scanned = Object.values(event.found ?? {})
        .flat()
        .map((name) => cellNamed(name, size));
      return scene.announce(board, event.name, scanned);
    }
    const cell = cellNamed(event.at, size);
    const wreck = event.wreck?.cells.map((name) => cellNamed(name, size)) ?? [];
    onAim(board, cell);
    await scene.shoot(board, { cell, result: event.result, wreck }, speed, land);
  };
}
