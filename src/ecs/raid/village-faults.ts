import type { BuildingRules, SiteRules } from './building-rules.ts';
import { CELLS, spread, UNREACHED } from './distance-field.ts';
import { COLUMNS, isLand, isOnBorder, isOnMap, ROWS } from './grid.ts';
import { cellsOf, costOf, groundCosts, kindName, type Structure, type Village } from './village.ts';

function placeOf({ kind, row, column }: Structure): string {
  return `the ${kindName(kind)} at row ${row}, column ${column}`;
}

/** All the ground must be in one piece, so that a walker can reach every building. */
function groundFault(structures: Structure[], sites: SiteRules): string | undefined {
  const { outline, heroStart, gates } = sites;
  if ([heroStart, ...gates].some((spot) => !isLand(outline, ...spot)))
    return 'a gate or the hero’s start is in the sea';
  if (!outline && structures.every(({ kind }) => kind !== 'pool')) return undefined;
  const costs = groundCosts(structures, sites);
  const field = new Int32Array(CELLS).fill(UNREACHED);
  field[heroStart[0] * COLUMNS + heroStart[1]] = 0;
  const cutOff = spread(field, costs).findIndex((steps, cell) => steps === UNREACHED && costs[cell] < UNREACHED);
  if (cutOff < 0) return undefined;
  return `water cuts off the ground at row ${Math.floor(cutOff / COLUMNS)}, column ${cutOff % COLUMNS}, so it needs a way across`;
}

/** The first reason why these structures cannot stand as they are. */
export function misplacement(structures: Structure[], sites: SiteRules): string | undefined {
  const taken = new Map<number, Structure>();
  for (const structure of structures) {
    for (const [row, column] of cellsOf(structure, sites)) {
      const other = taken.get(row * COLUMNS + column);
      if (!isOnMap(row, column))
        return `${placeOf(structure)} is off the map, which has rows 0 to ${ROWS - 1} and columns 0 to ${COLUMNS - 1}`;
      if (!isLand(sites.outline, row, column)) return `${placeOf(structure)} is in the sea`;
      if (isOnBorder(sites.outline, row, column))
        return `${placeOf(structure)} is on the border, which is kept clear for the raiders`;
      if ([sites.heroStart, ...sites.gates].some((spot) => spot[0] === row && spot[1] === column))
        return `${placeOf(structure)} is where the raiders start`;
      if (other) return `${placeOf(structure)} overlaps ${placeOf(other)}`;
      taken.set(row * COLUMNS + column, structure);
    }
  }
  return groundFault(structures, sites);
}

export function aimFault({ structures, aim = 'town-hall' }: Pick<Village, 'structures' | 'aim'>): string | undefined {
  const halls = structures.filter(({ kind }) => kind === 'town-hall').length;
  if (halls > 1) return `there are ${halls} town halls, and it may have only one`;
  return structures.some(({ kind }) => kind === aim) ? undefined : `there is no ${kindName(aim)}, and it needs one`;
}

export function budgetFault(structures: Structure[], rules: BuildingRules): string | undefined {
  const cost = costOf(structures, rules);
  return cost > rules.budget ? `it costs ${cost}, which is over the budget of ${rules.budget}` : undefined;
}
