import type { Point } from './camera.ts';

const GOLDEN_ANGLE = 2.39996;
/** What a place costs, besides 1 for each cell from the member's own: for each cell of change, and for having no room. */
const COSTS = { change: 0.8, crowding: 24 };

/** Places about the origin, from the nearest outward, in units of a member's width. */
const PLACES: Point[] = Array.from({ length: 90 }, (_, index) => {
  const radius = 0.36 * Math.sqrt(index);
  return { x: radius * Math.cos(index * GOLDEN_ANGLE), y: radius * Math.sin(index * GOLDEN_ANGLE) };
});

export interface Member {
  /** The middle of the cell that the rules have it on. */
  at: Point;
  /** Where it has been standing, from there. */
  aside: Point;
  /** The room that it takes up, in cells. */
  width: number;
}

function distance(one: Point, other: Point): number {
  return Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
}

/**
 * Finds each member of a crowd a place of its own, and returns how far aside that is. The oldest choose first. A place
 * near the one that it had is cheaper, so a crowd on the march keeps its shape. Nobody is put beyond what is not open.
 */
export function spreadOut(crowd: Member[], isOpen: (point: Point) => boolean): Point[] {
  const taken: { point: Point; width: number }[] = [];
  return crowd.map(({ at, aside, width }) => {
    const pointAt = ({ x, y }: Point, share = 1): Point => ({ x: at.x + x * share, y: at.y + y * share });
    const canReach = (place: Point): boolean => {
      const steps = Math.ceil(2 * distance(place, PLACES[0]));
      for (let step = steps; step > 0; step--) if (!isOpen(pointAt(place, step / steps))) return false;
      return true;
    };
    let best = { place: PLACES[0], cost: Number.POSITIVE_INFINITY };
    for (const place of [aside, ...PLACES.map(({ x, y }) => ({ x: x * width, y: y * width }))]) {
      let cost = distance(place, PLACES[0]) + COSTS.change * distance(place, aside);
      const point = pointAt(place);
      for (const other of taken) {
        if (cost >= best.cost) break;
        cost += COSTS.crowding * Math.max(0, 1 - (2 * distance(point, other.point)) / (width + other.width));
      }
      if (cost < best.cost && canReach(place)) best = { place, cost };
    }
    taken.push({ point: pointAt(best.place), width });
    return best.place;
  });
}
