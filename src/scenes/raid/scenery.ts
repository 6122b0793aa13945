import type { Spot } from '../../ecs/raid/grid.ts';
import type { Point } from './camera.ts';
import type { VillageContents } from './contents.ts';
import { widened } from './framing.ts';
import { type Isle, spotsIn } from './isle.ts';
import { chanceAt, noiseAt } from './noise.ts';

/** A sprite that is no part of the rules, by the point that it stands on. `width` is in cells. */
export interface Prop extends Point {
  sprite: string;
  width: number;
  isAfloat: boolean;
}

/** Cells of open sea, beyond the shallows, that have rocks and reeds in them. */
const OPEN_SEA = 14;

/** The raiders' boats lie off the gates, in the nearest water that is deep enough. */
function boats({ ashore, box }: Isle, gates: Spot[]): Prop[] {
  const moorings = spotsIn(box)
    .map(([row, column]) => ({ x: column + 0.5, y: row + 0.5 }))
    .filter(({ x, y }) => ashore.at({ x, y }) < -1 && ashore.at({ x, y: y - 1 }) < -0.8);
  return gates.map(([row, column]) => {
    const away = ({ x, y }: Point): number => Math.hypot(x - column - 0.5, y - row - 1);
    const mooring = moorings.reduce((best, each) => (away(each) < away(best) ? each : best));
    return { ...mooring, sprite: 'boat', width: 2.6, isAfloat: true };
  });
}

/** Trees along the coast, plants inland and rocks at sea, from back to front. All keep clear of what is built. */
export function sceneryOf(isle: Isle, { figures, structures }: VillageContents): Prop[] {
  const { look, seed, inland, ashore } = isle;
  const taken = [
    // A gap in the scenery would give a trap away.
    ...structures.filter(({ kind }) => kind !== 'trap').map((each) => ({ ...each, ...figures.structures[each.kind] })),
    ...[...figures.gates, figures.heroStart].map(([row, column]) => ({ row, column, rows: 1, columns: 1 })),
  ];
  const isClear = ({ x, y, width }: Prop): boolean =>
    !taken.some(
      ({ row, column, rows, columns }) =>
        Math.abs(x - column - columns / 2) < (columns + width) / 2 + 0.4 && y > row - 1.3 && y - width < row + rows,
    );
  const props = boats(isle, figures.gates);
  for (const [row, column] of spotsIn(widened(isle.box, OPEN_SEA))) {
    const [chance, x, y, which] = [10, 11, 12, 13].map((salt) => chanceAt(seed + salt, column, row));
    const at = { x: column + x, y: row + y };
    const isAfloat = ashore.at(at) < -2.2;
    const isCoast = ashore.at(at) > 0.35 && inland.at(at) < 1.2;
    const isGrove = isCoast && noiseAt(seed + 14, at.x, at.y, 3.5) > 0.5;
    const odds = isAfloat ? 0.009 : isGrove ? 0.4 : isCoast ? 0.07 : inland.at(at) > 0 ? 0.022 : 0;
    if (chance >= odds) continue;
    const choices = isAfloat ? look.offshore : isGrove ? look.trees : look.plants;
    const [sprite, width] = choices[Math.floor(which * choices.length)];
    const prop = { ...at, sprite, width, isAfloat };
    const isApart = props.every((other) => Math.hypot(other.x - at.x, other.y - at.y) > (other.width + width) / 4);
    if (isApart && isClear(prop)) props.push(prop);
  }
  return props.sort((one, other) => one.y - other.y);
}
