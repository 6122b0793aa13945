import type { Figures, StructureKind } from '../../ecs/raid/figures.ts';
import { COLUMNS, ROWS } from '../../ecs/raid/grid.ts';
import type { Structure, Village } from '../../ecs/raid/village.ts';
import { misplacement } from '../../ecs/raid/village-faults.ts';
import type { Random } from '../../ecs/random.ts';

export interface Garrison {
  towers: number;
  cannons: number;
  mortars: number;
}

/** Buildings are drawn larger than their cells, so they keep this many cells apart. */
const MIN_SPACING = 2;
const GATEWAY = 2;
/** A hut looks this many times for a site that no cannon or tower covers, and then takes any. */
const SAFE_SITE_TRIES = 40;
/** A structure with no site after this many tries is left out. Only a modder's garrison is so large. */
const MOST_TRIES = 2000;

/** Mortars are left out, since their shells can be dodged. */
function isCovered(site: Structure, structures: Structure[], figures: Figures): boolean {
  return structures.some(({ kind, row, column }) => {
    const { weapon } = figures.structures[kind];
    return weapon?.flight === 0 && (row - site.row) ** 2 + (column - site.column) ** 2 <= weapon.range ** 2;
  });
}

/**
 * A walled keep around the town hall, with the defences in and just outside it. More than half of the buildings are
 * huts in the fields beyond, so that even a small army can earn a star.
 */
export function buildStronghold(name: string, garrison: Garrison, figures: Figures, random: Random): Village {
  const within = (reach: number): number => random.below(2 * reach + 1) - reach;
  const [row, column] = [ROWS / 2 - 1 + within(2), COLUMNS / 2 + within(2)];
  const [height, width] = [7 + within(1), 7 + within(1)];
  const structures: Structure[] = [{ kind: 'town-hall', row: row - 1, column: column - 1 }];

  /** `beyond` is how far outside the wall it may stand, from least to most. Inside, that is below 0. */
  const place = (kind: StructureKind, count: number, beyond: [number, number]): void => {
    for (let [left, tries] = [count, 0]; left > 0 && tries < MOST_TRIES; tries++) {
      const [down, across] = [within(height + beyond[1]), within(width + beyond[1])];
      const site = { kind, row: row + down, column: column + across };
      const isClear = structures.every(
        (other) => Math.max(Math.abs(other.row - site.row), Math.abs(other.column - site.column)) >= MIN_SPACING,
      );
      const isPlaced = Math.max(Math.abs(down) - height, Math.abs(across) - width) >= beyond[0];
      if (!isClear || !isPlaced || misplacement([...structures, site], figures)) continue;
      if (kind === 'hut' && tries < SAFE_SITE_TRIES && isCovered(site, structures, figures)) continue;
      structures.push(site);
      [left, tries] = [left - 1, 0];
    }
  };
  const { towers, cannons, mortars } = garrison;
  const outposts = cannons >> 1;
  place('mortar', mortars, [-4, -3]);
  place('tower', towers, [-3, -2]);
  place('cannon', cannons - outposts, [-3, -1]);
  place('cannon', outposts, [2, 3]);
  place('hut', 2 + towers + cannons + mortars, [3, 7]);
  place('trap', cannons - 1, [1, 2]);

  const gateways = random
    .shuffle([
      [-height, 0],
      [height, 0],
      [0, -width],
      [0, width],
    ])
    .slice(0, 1 + random.below(2));
  for (let down = -height; down <= height; down++) {
    for (let across = -width; across <= width; across++) {
      const isRim = Math.abs(down) === height || Math.abs(across) === width;
      const isOpen = gateways.some((gateway) => Math.abs(gateway[0] - down) + Math.abs(gateway[1] - across) < GATEWAY);
      if (isRim && !isOpen) structures.push({ kind: 'wall', row: row + down, column: column + across });
    }
  }
  return { format: 1, name, structures };
}
