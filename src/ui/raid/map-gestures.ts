import type { Spot } from '../../ecs/raid/grid.ts';
import type { VillageScene } from '../../scenes/raid/village-scene.ts';
import { isDrag, type Point, watchPinch } from '../controls/gestures.ts';

/** Fingers spread or close by this ratio for one step of zoom. */
const PINCH_STEP = 1.3;
/** A notch of a wheel, which zooms by one step. A trackpad sends a stream of smaller turns. */
const WHEEL_NOTCH = 100;
/** A finger that rests for this long is holding, and not tapping. */
export const HOLD_MS = 350;

/** What a finger does for as long as it is held down. */
export interface Hold {
  move?(spot: Spot): void;
  end(): void;
}

export interface MapListener {
  /** `point` is the same place in the stage's pixels. */
  tap?(spot: Spot, point: Point): void;
  /** Whether a double tap counts twice, as it does by default. */
  repeats?(): boolean;
  /** Whether one finger draws. Otherwise it pans, as two always do. */
  draws?(): boolean;
  /** A drag from one cell to the next. `isFirst` begins a stroke. */
  draw?(from: Spot, to: Spot, isFirst: boolean, point: Point): void;
  hover?(spot: Spot): void;
  /** A finger has rested. Unless this gives it a `Hold`, it may still tap or pan. */
  hold?(spot: Spot, point: Point): Hold | undefined;
}

/** Turns a point of the viewport into a point of `surface`. */
function pointOn(surface: HTMLElement, { x, y }: Point): Point {
  const { left, top } = surface.getBoundingClientRect();
  return { x: x - left, y: y - top };
}

function watchPointers(surface: HTMLElement, scene: VillageScene, listener: MapListener): void {
  const pointers = new Map<number, Point>();
  let isTap = false;
  /** Stays true when one of two fingers lifts, so that the other does not begin to draw. */
  let isPinch = false;
  let hold: Hold | undefined;
  let holdTimer = 0;
  const spotAt = (point: Point): Spot => scene.spotAt(point);
  const beginHold = (point: Point): void => {
    if (!isTap || !surface.isConnected) return;
    hold = listener.hold?.(spotAt(point), point);
    isTap = !hold;
  };
  const endHold = (): void => {
    clearTimeout(holdTimer);
    hold?.end();
    hold = undefined;
  };
  surface.addEventListener('pointerdown', (event) => {
    if (!scene.isDrawn) return;
    const point = pointOn(surface, event);
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    isTap = pointers.size === 1;
    isPinch = pointers.size > 1;
    scene.holdCamera(true);
    endHold();
    if (event.button === 0) holdTimer = window.setTimeout(beginHold, HOLD_MS, point);
  });
  surface.addEventListener('pointermove', (event) => {
    const [last, now] = [pointers.get(event.pointerId), pointOn(surface, event)];
    listener.hover?.(spotAt(now));
    if (!last || (isTap && !isDrag(last, now))) return;
    pointers.set(event.pointerId, now);
    if (hold) hold.move?.(spotAt(now));
    else if (!isPinch && listener.draws?.() && event.buttons === 1)
      listener.draw?.(spotAt(last), spotAt(now), isTap, now);
    else scene.panBy((now.x - last.x) / pointers.size, (now.y - last.y) / pointers.size);
    isTap = false;
  });
  surface.addEventListener('pointerup', (event) => {
    const down = pointers.get(event.pointerId);
    if (isTap && down && event.button === 0) listener.tap?.(spotAt(down), down);
  });
  surface.addEventListener('lostpointercapture', (event) => {
    pointers.delete(event.pointerId);
    scene.holdCamera(pointers.size > 0);
    endHold();
  });
  // On a phone a long press would open the browser's menu.
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
}

function watchZoom(surface: HTMLElement, scene: VillageScene): void {
  watchPinch(surface, (start) => {
    let { spread } = start;
    return (pinch) => {
      scene.zoomBy(Math.log(pinch.spread / spread) / Math.log(PINCH_STEP), pointOn(surface, pinch));
      spread = pinch.spread;
    };
  });
  const onWheel = (event: WheelEvent): void =>
    scene.zoomBy(Math.max(-1, Math.min(1, -event.deltaY / WHEEL_NOTCH)), pointOn(surface, event));
  surface.addEventListener('wheel', onWheel, { passive: true });
}

/** Lets fingers or a mouse tap, hold, draw on, pan and zoom a village's map. */
export function watchMapGestures(surface: HTMLElement, scene: VillageScene, listener: MapListener): void {
  watchPointers(surface, scene, listener);
  watchZoom(surface, scene);
}
