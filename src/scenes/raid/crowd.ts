import type { Point } from './camera.ts';

const GOLDEN_ANGLE = 2.39996;

/** Places about the origin, from the nearest outward, in units of the gap that troops keep. */
const PLACES: Point[] = Array.from({ length: 90 }, (_, index) => {
  const radius = 0.36 * Math.sqrt(index);
  return { x: radius * Math.cos(index * GOLDEN_ANGLE), y: radius * Math.sin(index * GOLDEN_ANGLE) };
});

export interface Member {
  /** The middle of the cell that the rules have it on. */
  at: Point;
  /** Where it has been standing, from there. */
  aside: Point;
}

/**
 * Finds each member of a crowd a place of its own, and returns how far aside that is. The oldest choose first. Each
 * takes the middle of its cell if that is free, else the place that it had, else the nearest, so that a crowd on the
 * march keeps its shape. Nobody is put beyond a wall or the shore: with no room, it takes the least crowded place.
 */
export function spreadOut(crowd: Member[], gap: number, isOpen: (point: Point) => boolean): Point[] {
  const taken: Point[] = [];
  return crowd.map(({ at, aside }) => {
    const pointAt = ({ x, y }: Point, share = 1): Point => ({ x: at.x + x * share, y: at.y + y * share });
    const canReach = (place: Point): boolean => [0.2, 0.4, 0.6, 0.8, 1].every((share) => isOpen(pointAt(place, share)));
    let best = { place: PLACES[0], room: -1 };
    for (let index = 0; index <= PLACES.length && best.room < gap; index++) {
      const { x, y } = PLACES[Math.max(0, index - 1)];
      const place = index === 1 ? aside : { x: x * gap, y: y * gap };
      const point = pointAt(place);
      let room = gap;
      for (const other of taken) room = Math.min(room, Math.sqrt((other.x - point.x) ** 2 + (other.y - point.y) ** 2));
      if (room > best.room && (index === 0 || canReach(place))) best = { place, room };
    }
    taken.push(pointAt(best.place));
    return best.place;
  });
}
