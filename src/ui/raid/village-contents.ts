import type { RaidView } from '../../ecs/raid/view.ts';
import { COLUMN_STEPS, FACINGS, ROW_STEPS } from '../../ecs/systems/movement.ts';
import type { Marker, VillageContents } from '../../scenes/raid/village-scene.ts';

function queensAim({ units: [hero], figures }: RaidView): Marker | null {
  if (hero.kind !== 'queen' || hero.health === 0) return null;
  const [facing, ahead, reach] = [FACINGS.indexOf(hero.facing), figures.units.queen.range, figures.volleySplash];
  const side = 2 * reach + 1;
  return {
    row: hero.row + ahead * ROW_STEPS[facing] - reach,
    column: hero.column + ahead * COLUMN_STEPS[facing] - reach,
    rows: side,
    columns: side,
  };
}

export function villageContents(view: RaidView, showsRanges: boolean): VillageContents {
  const { figures, structures, traps, units } = view;
  return { figures, structures: [...structures, ...traps], units, marker: queensAim(view), showsRanges };
}
