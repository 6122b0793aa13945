import { isLand, type Outline, sizeOf } from '../../../ecs/raid/grid.ts';

export type Point = [x: number, y: number];

function between([x, y]: Point, [otherX, otherY]: Point): Point {
  return [(x + otherX) / 2, (y + otherY) / 2];
}

function midpoints(loop: Point[]): Point[] {
  return loop.map((point, index) => between(point, loop[(index + 1) % loop.length]));
}

/** An SVG path round a loop of points, with every corner rounded off. */
export function roundedLoop(loop: Point[]): string {
  const middles = midpoints(loop);
  return `M${middles.at(-1)}${loop.map((point, index) => `Q${point} ${middles[index]}`).join('')}Z`;
}

/** The SVG path of one leg of a smooth line through all the points: the leg that arrives at `index`. */
export function legTo(points: Point[], index: number): string {
  const [from, to] = [points[index - 1], points[index]];
  const handle = ([x, y]: Point, behind: Point, ahead: Point): Point => [
    x + (ahead[0] - behind[0]) / 4,
    y + (ahead[1] - behind[1]) / 4,
  ];
  return `M${from}C${handle(from, points[index - 2] ?? from, to)} ${handle(to, points[index + 1] ?? to, from)} ${to}`;
}

/** Every side of a cell that has the sea beyond it, as a step clockwise round the land. */
function coastSteps(outline: Outline): [Point, Point][] {
  const { rows, columns } = sizeOf(outline);
  const steps: [Point, Point][] = [];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      if (!isLand(outline, y, x)) continue;
      const corners: Point[] = [
        [x, y],
        [x + 1, y],
        [x + 1, y + 1],
        [x, y + 1],
      ];
      const beyond = [
        isLand(outline, y - 1, x),
        isLand(outline, y, x + 1),
        isLand(outline, y + 1, x),
        isLand(outline, y, x - 1),
      ];
      for (const [side, hasLand] of beyond.entries())
        if (!hasLand) steps.push([corners[side], corners[(side + 1) % 4]]);
    }
  }
  return steps;
}

/** The SVG path of an isle's coast, in cells. Taking midpoints a few times wears the cells' corners away. */
export function coastOf(outline: Outline): string {
  const steps = coastSteps(outline);
  let path = '';
  while (steps.length > 0) {
    const loop: Point[] = [];
    for (let index = 0; index >= 0; ) {
      const [[from, [x, y]]] = steps.splice(index, 1);
      loop.push(from);
      index = steps.findIndex(([start]) => start[0] === x && start[1] === y);
    }
    path += roundedLoop(midpoints(midpoints(midpoints(loop))));
  }
  return path;
}
