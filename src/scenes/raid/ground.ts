import { isBuilding } from '../../ecs/raid/figures.ts';
import { fill, oval, roundBox, stroke } from './brush.ts';
import type { VillageContents } from './contents.ts';
import { HeightField } from './contours.ts';
import { type Isle, spotsIn } from './isle.ts';
import { chanceAt, noiseAt } from './noise.ts';
import { wornPaths } from './paths.ts';

/** How far the land stands above the sea, in cells. */
const BANK = 0.28;

function paintShore(context: CanvasRenderingContext2D, { look, ashore }: Isle): void {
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
}

function paintTurf(context: CanvasRenderingContext2D, { look, seed, box, inland }: Isle): void {
  const turf = new HeightField(box, (at) => inland.at(at) + 0.9 * noiseAt(seed + 2, at.x, at.y, 1.7)).contour(1.4);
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
  context.restore();
}

function paintTufts(context: CanvasRenderingContext2D, { look, seed, box, inland, ashore }: Isle): void {
  const tuft = new Path2D(look.tuft.shape);
  for (const [row, column] of spotsIn(box)) {
    const [chance, x, y] = [5, 6, 7].map((salt) => chanceAt(seed + salt, column, row));
    const at = { x: column + x, y: row + y };
    context.translate(at.x, at.y);
    if (inland.at(at) < 1.6) {
      if (ashore.at(at) > 0.4 && inland.at(at) < 0.6) fill(context, oval(0, 0, 0.07, 0.045), look.sand[1]);
    } else if (chance < 0.15) {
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
    yards.addPath(roundBox(column - 0.45, row - 0.1, columns + 0.9, rows + 0.5, 0.7));
  }
  stroke(context, paths, look.path[1], 0.8);
  stroke(context, yards, look.path[1], 0.22);
  stroke(context, paths, look.path[0], 0.56);
  fill(context, yards, look.path[0]);
  stroke(context, paths, look.path[1], 0.1, { dashes: [0.05, 0.9, 0.12, 1.3], drop: 0.08 });
}

/** A thick round line from each pool to those beside it joins them into ponds and moats. */
function paintPools(context: CanvasRenderingContext2D, { look, seed }: Isle, { structures }: VillageContents): void {
  const pools = structures.filter(({ kind }) => kind === 'pool');
  const lines = new Path2D();
  for (const { row, column } of pools) {
    for (const other of pools.filter((each) => Math.abs(each.row - row) <= 1 && Math.abs(each.column - column) <= 1)) {
      lines.moveTo(column + 0.5, row + 0.5);
      lines.lineTo(other.column + 0.501, other.row + 0.5);
    }
  }
  const { bank, liquid, glint } = look.pool;
  stroke(context, lines, `${liquid[0]}30`, 1.8);
  stroke(context, lines, bank, 1.36);
  stroke(context, lines, liquid[1], 1.08);
  stroke(context, lines, liquid[0], 0.84, { drop: 0.1 });
  for (const { row, column } of pools) {
    const [x, y] = [8, 9].map((salt) => chanceAt(seed + salt, column, row));
    if (x < 0.6)
      stroke(context, new Path2D(`M${column + 0.2 + x / 3} ${row + 0.4 + y / 3}q.1 .1 .2 0q.1 .1 .2 0`), glint, 0.06);
  }
}

/** Paints all of an isle that never moves or falls, in cells of the map. Traps leave no sign in it. */
export function paintGround(context: CanvasRenderingContext2D, isle: Isle, contents: VillageContents): void {
  paintShore(context, isle);
  paintTurf(context, isle);
  paintTufts(context, isle);
  paintYards(context, isle, contents);
  paintPools(context, isle, contents);
}

/** A band along the cells where troops may land. */
export function paintBorder(context: CanvasRenderingContext2D, { inland }: Isle): void {
  const middle = inland.contour(0.4);
  stroke(context, middle, '#FFD43B50', 1.3);
  stroke(context, middle, '#FFC21FB0', 0.8);
  stroke(context, middle, '#FFFFFF', 0.2, { dashes: [0.45, 0.55] });
}
