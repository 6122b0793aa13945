import { isBuilding } from '../../ecs/raid/figures.ts';
import { fill, oval, roundBox, stroke } from './brush.ts';
import type { VillageContents } from './contents.ts';
import { HeightField } from './contours.ts';
import { type Isle, spotsIn } from './isle.ts';
import { chanceAt, noiseAt } from './noise.ts';
import { wornPaths } from './paths.ts';

/** How far the land stands above the sea, in cells. */
const BANK = 0.28;

function paintShore(context: CanvasRenderingContext2D, { look, seed, box, ashore }: Isle): void {
  fill(context, ashore.contour(-2.6), `${look.sea[1]}70`, BANK);
  fill(context, ashore.contour(-1.7), look.sea[1], BANK);
  const shallows = ashore.contour(-0.8);
  fill(context, shallows, look.sea[2], BANK);
  stroke(context, shallows, `${look.foam}90`, 0.09, { drop: BANK, dashes: [1.6, 0.5, 0.3, 1.3, 0.8, 2] });
  const shore = ashore.contour(0);
  stroke(context, shore, look.foam, 0.42, { drop: BANK });
  stroke(context, shore, look.foam, 0.66, { drop: BANK, dashes: [0.1, 0.55, 0.5, 1.4] });
  stroke(context, shore, look.sand[1], 0.12, { drop: BANK });
  fill(context, shore, look.sand[1], BANK);
  stroke(context, shore, look.sand[1], 0.12);
  fill(context, shore, look.sand[0]);
  for (const [row, column] of spotsIn(box)) {
    const at = { x: column + chanceAt(seed + 16, column, row), y: row + chanceAt(seed + 17, column, row) };
    if (ashore.at(at) > 0.4 && ashore.at(at) < 1.2) fill(context, oval(at.x, at.y, 0.07, 0.045), look.sand[1]);
  }
}

function paintTurf(context: CanvasRenderingContext2D, isle: Isle, contents: VillageContents): void {
  const { look, seed, box, ashore } = isle;
  const turf = new HeightField(box, (at) => ashore.at(at) + 0.9 * noiseAt(seed + 2, at.x, at.y, 1.7)).contour(1.6);
  fill(context, turf, look.ground[1], 0.16);
  stroke(context, turf, look.ground[1], 0.1);
  fill(context, turf, look.ground[0]);
  context.save();
  context.clip(turf);
  const patches = new HeightField(box, ({ x, y }) => noiseAt(seed + 3, x, y, 4) + 0.4 * noiseAt(seed + 4, x, y, 1.3));
  fill(context, turf, look.patches[1]);
  fill(context, patches.contour(0.48), look.ground[0]);
  fill(context, patches.contour(0.92), look.patches[0]);
  // A faint chequer lets cells be counted.
  context.fillStyle = '#ffffff0e';
  for (const [row, column] of spotsIn(box)) if ((row + column) % 2 === 0) context.fillRect(column, row, 1, 1);
  paintTufts(context, isle);
  paintYards(context, isle, contents);
  context.restore();
}

function paintTufts(context: CanvasRenderingContext2D, { look, seed, box }: Isle): void {
  const tuft = new Path2D(look.tuft.shape);
  for (const [row, column] of spotsIn(box)) {
    const [chance, x, y] = [5, 6, 7].map((salt) => chanceAt(seed + salt, column, row));
    const at = { x: column + x, y: row + y };
    context.translate(at.x, at.y);
    if (chance < 0.15) {
      if (look.tuft.glow) stroke(context, tuft, look.tuft.glow, 0.26);
      stroke(context, tuft, look.tuft.colour, 0.07);
    } else if (chance < 0.21) {
      const colour = look.specks[Math.floor(x * look.specks.length)];
      for (const speck of [oval(0, 0, 0.075), oval(0.28, 0.12, 0.055), oval(0.06, 0.3, 0.05)])
        fill(context, speck, colour);
    }
    context.translate(-at.x, -at.y);
  }
}

/** Tracks, and a bare yard under each building. */
function paintYards(context: CanvasRenderingContext2D, { look, seed }: Isle, contents: VillageContents): void {
  const paths = wornPaths(contents, seed);
  const yards = new Path2D();
  for (const { kind, row, column } of contents.structures.filter(({ kind }) => isBuilding(kind))) {
    const { rows, columns } = contents.figures.structures[kind];
    yards.addPath(roundBox(column - 0.35, row + 0.05, columns + 0.7, rows + 0.3, 0.7));
  }
  stroke(context, paths, `${look.path[1]}90`, 0.74);
  stroke(context, yards, `${look.path[1]}90`, 0.22);
  stroke(context, paths, look.path[0], 0.46);
  fill(context, yards, look.path[0]);
  stroke(context, paths, look.path[1], 0.1, { dashes: [0.05, 0.9, 0.12, 1.3], drop: 0.08 });
}

/** Pools that touch run together into ponds and moats. */
function paintPools(
  context: CanvasRenderingContext2D,
  { look, seed, box }: Isle,
  { structures }: VillageContents,
): void {
  const pools = structures.filter(({ kind }) => kind === 'pool');
  if (pools.length === 0) return;
  const depth = new HeightField(box, ({ x, y }) => {
    let least = Number.POSITIVE_INFINITY;
    for (const { row, column } of pools) least = Math.min(least, (column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2);
    return 0.75 + 0.16 * noiseAt(seed + 15, x, y, 1.3) - Math.sqrt(least);
  }).blur(1);
  const { bank, liquid, glint } = look.pool;
  const water = depth.contour(0.1);
  stroke(context, water, `${liquid[0]}40`, 0.8);
  stroke(context, water, bank, 0.32);
  fill(context, water, liquid[1]);
  context.save();
  context.clip(water);
  fill(context, water, liquid[0], 0.2);
  fill(context, new HeightField(box, ({ x, y }) => noiseAt(seed + 18, x, y, 1.4)).contour(0.6), `${glint}38`);
  stroke(context, water, `${glint}70`, 0.1, { drop: 0.2 });
  context.restore();
  for (const { row, column } of pools) {
    const [x, y] = [8, 9].map((salt) => chanceAt(seed + salt, column, row));
    if (x < 0.6)
      stroke(context, new Path2D(`M${column + 0.2 + x / 3} ${row + 0.4 + y / 3}q.1 .1 .2 0q.1 .1 .2 0`), glint, 0.06);
  }
}

/** Paints all of an isle that never moves or falls, in cells of the map. Traps leave no sign in it. */
export function paintGround(context: CanvasRenderingContext2D, isle: Isle, contents: VillageContents): void {
  paintShore(context, isle);
  paintTurf(context, isle, contents);
  paintPools(context, isle, contents);
}

/** A band along the cells where troops may land. */
export function paintBorder(context: CanvasRenderingContext2D, { inland }: Isle): void {
  const middle = inland.contour(0.35);
  for (const width of [1.9, 1.5, 1.1]) stroke(context, middle, '#FFD43B48', width);
  stroke(context, middle, '#FFF3A690', 0.6);
  for (const level of [-0.2, 0.85]) stroke(context, inland.contour(level), '#FFFFFF', 0.12);
}
