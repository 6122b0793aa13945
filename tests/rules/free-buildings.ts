import { squaredGap } from '../../src/bots/raid/places.ts';
import { isInReach } from '../../src/ecs/raid/defences.ts';
import { CELLS, UNREACHED } from '../../src/ecs/raid/distance-field.ts';
import { type Figures, isBuilding, type Weapon } from '../../src/ecs/raid/figures.ts';
import { COLUMNS, MAP, type Spot, spotAt } from '../../src/ecs/raid/grid.ts';
import { axeArea, eagleArea, volleyArea } from '../../src/ecs/raid/hero-blows.ts';
import type { RaidSetup } from '../../src/ecs/raid/setup.ts';
import { cellsOf, groundCosts, type Structure } from '../../src/ecs/raid/village.ts';
import { type Area, cellsIn } from '../../src/ecs/systems/area-attack.ts';

/** Every area that some walker can hit from a cell. A sapper's blast is centred on the cell beside it. */
function walkersBlows(figures: Figures, [row, column]: Spot): Area[] {
  const { archer, barbarian, tortoise, sapper } = figures.units;
  const facing = [0, 1, 2, 3].map((facing) => ({ row, column, facing }));
  return [
    { row, column, reach: Math.max(archer.range, barbarian.range, tortoise.range), isRound: true },
    { row, column, reach: sapper.range + (sapper.splash ?? 0), isRound: false },
    axeArea(figures, facing[0]),
    ...facing.flatMap((stance) => [volleyArea(figures, stance), eagleArea(figures, stance) ?? []].flat()),
  ];
}

/** Whether a standing defence can fire on a walker, or on a flyer, at that cell. */
export function isUnderFire(figures: Figures, standing: Structure[], spot: Spot, isFlying: boolean): boolean {
  const canHit = (weapon: Weapon): boolean => (isFlying ? weapon.hitsAir : !weapon.sparesGround);
  return standing.some((each) => {
    const { weapon } = figures.structures[each.kind];
    return weapon && canHit(weapon) && isInReach(weapon.range, weapon.blindSpot, squaredGap(spot, each));
  });
}

/** The cells that can be hit by a raider whom nothing can hit, or by a barrel that has fallen. */
function cellsHitFreely({ figures, village }: RaidSetup, standing: Structure[]): Set<number> {
  const ground = groundCosts(village.structures, figures);
  const built = new Set(
    standing.flatMap((each) => cellsOf(each, figures)).map(([row, column]) => row * COLUMNS + column),
  );
  const areas: Area[] = [];
  for (let cell = 0; cell < CELLS; cell++) {
    const [row, column] = spotAt(cell);
    if (built.has(cell)) continue;
    if (ground[cell] < UNREACHED && !isUnderFire(figures, standing, [row, column], false))
      areas.push(...walkersBlows(figures, [row, column]));
    if (!isUnderFire(figures, standing, [row, column], true))
      areas.push({ row, column, reach: figures.units.balloon.range, isRound: true });
  }
  for (const fallen of village.structures.filter((each) => !standing.includes(each))) {
    const { explosion } = figures.structures[fallen.kind];
    if (explosion) areas.push({ ...fallen, reach: explosion.reach, isRound: false });
  }
  return new Set(areas.flatMap((area) => cellsIn(area, MAP)));
}

/**
 * The buildings that could fall without any raider standing in a defence's reach, as each defence that falls frees
 * more ground. It errs on the raider's side: any safe cell can be got to, and whatever can be hit is destroyed.
 */
export function freeBuildings(setup: RaidSetup): { free: Structure[]; percent: number } {
  const all = setup.village.structures.filter(({ kind }) => isBuilding(kind));
  let standing = all;
  for (let before = 0; before !== standing.length; ) {
    before = standing.length;
    const hit = cellsHitFreely(setup, standing);
    standing = standing.filter((each) =>
      cellsOf(each, setup.figures).every(([row, column]) => !hit.has(row * COLUMNS + column)),
    );
  }
  const free = all.filter((each) => !standing.includes(each));
  return { free, percent: (100 * free.length) / all.length };
}
