import type { Point } from './camera.ts';

const GOLDEN_ANGLE = 2.39996;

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

/**
 * Finds each member of a crowd a place of its own, and returns how far aside that is. The oldest choose first. Each
 * takes the middle of its cell if that is free, else the place that it had, else the nearest, so that a crowd on the
 * march keeps its shape. Nobody is put beyond a wall or the shore: with no room, it takes the least crowded place.
 */
export function spreadOut(crowd: Member[], isOpen: (point: Point) => boolean): Point[] {
  const taken: (Point & { width: number })[] = [];
  return crowd.map(({ at, aside, width }) => {
    const pointAt = ({ x, y }: Point, share = 1): Point => ({ x: at.x + x * share, y: at.y + y * share });
    const canReach = (place: Point): boolean => [0.2, 0.4, 0.6, 0.8, 1].every((share) => isOpen(pointAt(place, share)));
    let best = { place: PLACES[0], room: -1 };
    for (let index = 0; index <= PLACES.length && best.room < 1; index++) {
      const { x, y } = PLACES[Math.max(0, index - 1)];
      const place = index === 1 ? aside : { x: x * width, y: y * width };
      const point = pointAt(place);
      // The share that it would have of the distance that it should keep from its nearest neighbour.
      let room = 1;
      for (const other of taken) {
        const distance = Math.sqrt((other.x - point.x) ** 2 + (other.y - point.y) ** 2);
        room = Math.min(room, (2 * distance) / (width + other.width));
      }
      if (room > best.room && (index === 0 || canReach(place))) best = { place, room };
    }
    taken.push({ ...pointAt(best.place), width });
    return best.place;
  });
}
