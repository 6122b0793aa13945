import type { Spot } from '../../ecs/raid/grid.ts';
import type { VillageScene } from '../../scenes/raid/village-scene.ts';
import { isDrag, type Point, watchPinch } from '../controls/gestures.ts';

/** Fingers must spread or close by this ratio for each step of zoom. */
const PINCH_STEP = 1.3;
/** Smaller turns of the wheel are ignored, since a trackpad sends a stream of them. */
const LEAST_WHEEL_DELTA = 8;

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
  const spotAt = (point: Point): Spot => scene.spotAt(point);
  surface.addEventListener('pointerdown', (event) => {
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOn(surface, event));
    isTap = pointers.size === 1;
    isPinch = pointers.size > 1;
  });
  surface.addEventListener('pointermove', (event) => {
    const [last, now] = [pointers.get(event.pointerId), pointOn(surface, event)];
    listener.hover?.(spotAt(now));
    if (!last || (isTap && !isDrag(last, now))) return;
    pointers.set(event.pointerId, now);
    if (!isPinch && listener.draws?.() && event.buttons === 1) listener.draw?.(spotAt(last), spotAt(now), isTap, now);
    else scene.panBy((now.x - last.x) / pointers.size, (now.y - last.y) / pointers.size);
    isTap = false;
  });
  surface.addEventListener('pointerup', (event) => {
    const down = pointers.get(event.pointerId);
    if (isTap && down && event.button === 0) listener.tap?.(spotAt(down), down);
  });
  surface.addEventListener('lostpointercapture', (event) => pointers.delete(event.pointerId));
}

function watchZoom(surface: HTMLElement, scene: VillageScene): void {
  watchPinch(surface, (start) => {
    let spreadAtLastStep = start.spread;
    return (pinch) => {
      const steps = Math.trunc(Math.log(pinch.spread / spreadAtLastStep) / Math.log(PINCH_STEP));
      if (steps === 0) return;
      spreadAtLastStep = pinch.spread;
      scene.zoomBy(steps, pointOn(surface, pinch));
    };
  });
  const onWheel = (event: WheelEvent): void => {
    if (Math.abs(event.deltaY) > LEAST_WHEEL_DELTA) scene.zoomBy(-Math.sign(event.deltaY), pointOn(surface, event));
  };
  surface.addEventListener('wheel', onWheel, { passive: true });
}

/** Lets fingers or a mouse tap, draw on, pan and zoom a village's map. */
export function watchMapGestures(surface: HTMLElement, scene: VillageScene, listener: MapListener): void {
  watchPointers(surface, scene, listener);
  watchZoom(surface, scene);
}
