import './raid.css';
import { type JSX, onCleanup, onMount } from 'solid-js';
import type { Spot } from '../../ecs/raid/figures.ts';
import type { RaidMonster } from '../../ecs/raid/setup.ts';
import { VillageScene } from '../../scenes/raid/village-scene.ts';
import { IconButton } from '../controls/icon.tsx';
import { magnifyingGlassMinusIcon, magnifyingGlassPlusIcon } from '../controls/icons.ts';
import { bindKeys } from '../controls/keys.ts';
import { spriteOf } from '../monsters/looks.tsx';
import { reducesMotion } from '../state/settings.ts';

/** A press that moves less than this many pixels is a tap. */
const SLACK = 8;
/** Fingers must spread or close by this ratio for each step of zoom. */
const PINCH_STEP = 1.3;

export interface MapListener {
  tap?(spot: Spot): void;
  /** Whether one finger draws. Otherwise it pans, as two always do. */
  draws?(): boolean;
  /** A drag from one cell to the next. `isFirst` begins a stroke. */
  draw?(from: Spot, to: Spot, isFirst: boolean): void;
  hover?(spot: Spot): void;
}

function watchGestures(surface: HTMLElement, scene: VillageScene, listener: MapListener): void {
  const fingers = new Map<number, { x: number; y: number }>();
  let isTap = false;
  let isPinch = false;
  let pinchedAt = 0;
  const pointOf = ({ clientX, clientY }: MouseEvent): { x: number; y: number } => {
    const { x, y } = surface.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  };
  const spread = (): number => {
    const [one, other] = fingers.values();
    return Math.hypot(one.x - other.x, one.y - other.y);
  };
  surface.addEventListener('pointerdown', (event) => {
    surface.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOf(event));
    isTap = fingers.size === 1;
    isPinch = fingers.size > 1;
    if (isPinch) pinchedAt = spread();
  });
  surface.addEventListener('pointermove', (event) => {
    const [last, now] = [fingers.get(event.pointerId), pointOf(event)];
    listener.hover?.(scene.camera.spotAt(now.x, now.y));
    if (!last || (isTap && Math.hypot(now.x - last.x, now.y - last.y) < SLACK)) return;
    fingers.set(event.pointerId, now);
    if (!isPinch && listener.draws?.() && event.buttons === 1)
      listener.draw?.(scene.camera.spotAt(last.x, last.y), scene.camera.spotAt(now.x, now.y), isTap);
    else scene.panBy((now.x - last.x) / fingers.size, (now.y - last.y) / fingers.size);
    isTap = false;
    const steps = fingers.size > 1 ? Math.trunc(Math.log(spread() / pinchedAt) / Math.log(PINCH_STEP)) : 0;
    if (steps === 0 || !Number.isFinite(steps)) return;
    const [one, other] = fingers.values();
    pinchedAt = spread();
    scene.zoomBy(steps, { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });
  });
  surface.addEventListener('lostpointercapture', (event) => fingers.delete(event.pointerId));
  surface.addEventListener('pointerup', (event) => {
    const down = fingers.get(event.pointerId);
    if (isTap && down && event.button === 0) listener.tap?.(scene.camera.spotAt(down.x, down.y));
  });
  surface.addEventListener(
    'wheel',
    (event) => Math.abs(event.deltaY) > SLACK && scene.zoomBy(-Math.sign(event.deltaY), pointOf(event)),
    {
      passive: true,
    },
  );
}

/** A village scene for as long as the calling component lives, with its gestures and zoom buttons. */
export function createMap(
  pace: () => number,
  listener: MapListener,
  monsters: RaidMonster[] = [],
): { scene: VillageScene; elements: JSX.Element } {
  const host = (<div class="stage" />) as HTMLElement;
  const scene = new VillageScene(host, { pace, reducesMotion });
  const zoom = (steps: number) => (): void => scene.zoomBy(steps);
  watchGestures(host, scene, listener);
  onMount(() => scene.open(monsters.map(({ sprite }) => [sprite, spriteOf({ id: sprite })])));
  onCleanup(() => scene.stage.close());
  bindKeys({ '+': zoom(2), '=': zoom(2), '-': zoom(-2) });
  const buttons = (
    <div class="zoom">
      <IconButton svg={magnifyingGlassPlusIcon} label="Zoom in" onClick={zoom(2)} />
      <IconButton svg={magnifyingGlassMinusIcon} label="Zoom out" onClick={zoom(-2)} />
    </div>
  );
  return { scene, elements: [host, buttons] };
}
