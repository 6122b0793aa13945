import { FORCES, type Land } from '../../ecs/raid/figures.ts';
import { eagleArea, volleyArea } from '../../ecs/raid/hero-blows.ts';
import { LANDS } from '../../ecs/raid/kinds.ts';
import { LEVEL_NAMES } from '../../ecs/raid/levels.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import type { Area } from '../../ecs/systems/area-attack.ts';
import { FACINGS } from '../../ecs/systems/movement.ts';
import type { Marker, VillageContents } from '../../scenes/raid/contents.ts';

/** Where the Queen's volley would fall, and her Eagle Arrow while it is ready. */
function queensAims({ units: [hero], figures, orders }: RaidView): Marker[] {
  if (hero.kind !== 'queen' || hero.health === 0) return [];
  const stance = { ...hero, facing: FACINGS.indexOf(hero.facing) };
  const markerOn = ({ row, column, reach }: Area): Marker => ({
    row: row - reach,
    column: column - reach,
    rows: 2 * reach + 1,
    columns: 2 * reach + 1,
  });
  const eagle = orders.cooldown === 0 && eagleArea(figures, stance);
  return [markerOn(volleyArea(figures, stance)), ...(eagle ? [{ ...markerOn(eagle), isDashed: true }] : [])];
}

/** Each of Classic's levels lies in a land of its own. */
function landOf({ land, rules, name }: RaidView): Land | undefined {
  return rules === 'classic' ? LANDS[LEVEL_NAMES.indexOf(name)] : land;
}

/** What a scene draws of a view. `extras` adds what only the screen knows, and overrides the rest. */
export function villageContents(view: RaidView, extras: Partial<VillageContents> = {}): VillageContents {
  const { figures, structures, traps, units, name, ticks, zones, errand, reserves } = view;
  return {
    figures,
    structures: [...structures, ...traps],
    units,
    markers: queensAims(view),
    name,
    land: landOf(view),
    ticks,
    zones,
    errand,
    stars: view.rules === 'siege' ? view.stars : undefined,
    needsWholeIsle: view.isOver || FORCES.some((force) => reserves[force] > 0),
    ...extras,
  };
}
