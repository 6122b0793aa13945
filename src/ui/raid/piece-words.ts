import { type Figures, isBuilding, type StructureKind, TICKS_A_SECOND, type Weapon } from '../../ecs/raid/figures.ts';
import { isLand, isOnBorder, type Spot } from '../../ecs/raid/grid.ts';
import type { RaidView, StructureView } from '../../ecs/raid/view.ts';
import { kindName, structureAt } from '../../ecs/raid/village.ts';
import { capitalised } from '../controls/words.ts';

function targetsOf({ splash, hitsAir, sparesGround }: Weapon): string {
  const target = sparesGround ? 'flyer' : hitsAir ? 'walker or flyer' : 'walker';
  return splash === null ? `one ${target}` : `every ${target} in a ${2 * splash + 1} × ${2 * splash + 1}`;
}

/** What a kind of structure hits, from its figures. It is undefined for one that is harmless. */
export function harmOf(figures: Figures, kind: StructureKind): string | undefined {
  const { weapon, explosion } = figures.structures[kind];
  if (explosion)
    return `once broken, ${explosion.damage} damage to every structure and walker within ${explosion.reach} cells.`;
  if (!weapon) return undefined;
  const { damage, reload, range, blindSpot } = weapon;
  if (kind === 'trap') return `hidden until a walker is near, then ${damage} damage to ${targetsOf(weapon)}.`;
  const reach = blindSpot > 0 ? `beyond ${blindSpot} cells and within ${range}` : `within ${range} cells`;
  return `${damage} damage every ${reload / TICKS_A_SECOND} s to ${targetsOf(weapon)}, ${reach}.`;
}

export function standingAt({ figures, structures }: RaidView, spot: Spot): StructureView | undefined {
  const standing = structures.filter(({ health }) => health > 0);
  return structureAt(standing, spot, figures);
}

function nameOf({ kind, type }: StructureView): string {
  return capitalised(type ? `${type} ${kindName(kind)}` : kindName(kind));
}

export function describeDefence(figures: Figures, defence: StructureView): string {
  return `${nameOf(defence)}: ${harmOf(figures, defence.kind)}`;
}

/** What the cursor is on, for a screen reader. */
export function describeSpot(view: RaidView, spot: Spot): string {
  const { figures, rules, units } = view;
  const structure = standingAt(view, spot);
  const gate = figures.gates.findIndex((each) => String(each) === String(spot));
  const here = units.filter(({ row, column, health }) => health > 0 && row === spot[0] && column === spot[1]);
  const ground = (): string => {
    if (structure)
      return isBuilding(structure.kind) ? `${nameOf(structure)}, ${structure.health} health` : nameOf(structure);
    if (gate >= 0) return `Gate ${gate + 1}`;
    if (!isLand(figures.outline, ...spot)) return 'Sea';
    return rules === 'siege' && isOnBorder(figures.outline, ...spot) ? 'Shore' : 'Ground';
  };
  return `${[ground(), ...new Set(here.map(({ kind }) => kind))].join(', ')}. Row ${spot[0]}, column ${spot[1]}.`;
}
