import { eagleArea, volleyArea } from '../../ecs/raid/hero-blows.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import type { Area } from '../../ecs/systems/area-attack.ts';
import { FACINGS } from '../../ecs/systems/movement.ts';
import type { Marker, VillageContents } from '../../scenes/raid/village-scene.ts';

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

export function villageContents(view: RaidView, showsRanges: boolean): VillageContents {
  const { figures, structures, traps, units } = view;
  return { figures, structures: [...structures, ...traps], units, markers: queensAims(view), showsRanges };
}
