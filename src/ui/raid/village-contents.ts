import { volleyArea } from '../../ecs/raid/hero-blows.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import { FACINGS } from '../../ecs/systems/movement.ts';
import type { Marker, VillageContents } from '../../scenes/raid/village-scene.ts';

function queensAim({ units: [hero], figures }: RaidView): Marker | null {
  if (hero.kind !== 'queen' || hero.health === 0) return null;
  const { row, column, reach } = volleyArea(figures, { ...hero, facing: FACINGS.indexOf(hero.facing) });
  const side = 2 * reach + 1;
  return { row: row - reach, column: column - reach, rows: side, columns: side };
}

export function villageContents(view: RaidView, showsRanges: boolean): VillageContents {
  const { figures, structures, traps, units } = view;
  return { figures, structures: [...structures, ...traps], units, marker: queensAim(view), showsRanges };
}
