import type { RaidCommand } from '../../ecs/raid/commands.ts';
import { type Spell, troopsOf } from '../../ecs/raid/figures.ts';
import type { RaidView, UnitView } from '../../ecs/raid/view.ts';
import { best } from '../bot.ts';
import { spotOfPlace, squaredGap, standingBuildings } from './places.ts';

/** Heal is cast once those under it lack this share of the full health of the living, landed or not. */
const HEAL_SHARE = 0.2;
/** Rage is cast once it covers this share of the living who are at a building. */
const RAGE_SHARE = 0.3;

/** Aims at the unit around which the spell is worth most, if that is enough. */
function aimed(
  view: RaidView,
  spell: Spell,
  living: UnitView[],
  worthOf: (unit: UnitView) => number,
  enough: number,
): RaidCommand | null {
  const reach = view.figures.aimedSpells?.reach ?? 0;
  const worths = living.map(worthOf);
  if (worths.reduce((total, worth) => total + worth, 0) < enough) return null;
  const choices = living.map(spotOfPlace).map((at) => ({
    at,
    worth: living.reduce((total, unit, index) => total + (squaredGap(at, unit) < reach * reach ? worths[index] : 0), 0),
  }));
  const { at, worth } = best(choices, (choice) => choice.worth);
  return worth >= enough ? { kind: 'spell', spell, at } : null;
}

function rageOrder(view: RaidView, living: UnitView[]): RaidCommand | null {
  const standing = standingBuildings(view);
  const reach = view.figures.aimedSpells?.reach ?? 0;
  const isAtWork = (unit: UnitView): number =>
    Number(standing.some((building) => squaredGap(spotOfPlace(unit), building) <= reach * reach));
  return aimed(view, 'rage', living, isAtWork, RAGE_SHARE * living.length);
}

function healOrder(view: RaidView, living: UnitView[]): RaidCommand | null {
  const { figures, reserves } = view;
  const waiting = troopsOf(figures).reduce((total, troop) => total + reserves[troop] * figures.units[troop].health, 0);
  const fullHealth = living.reduce((total, unit) => total + unit.fullHealth, waiting);
  return aimed(view, 'heal', living, (unit) => unit.fullHealth - unit.health, HEAL_SHARE * fullHealth);
}

export function spellOrder(view: RaidView, rageAt: number): RaidCommand | null {
  const { reserves, ticks, units } = view;
  const living = units.filter(({ health }) => health > 0);
  if (living.length === 0) return null;
  const rage = reserves.rage > 0 && ticks >= rageAt ? rageOrder(view, living) : null;
  return rage ?? (reserves.heal > 0 ? healOrder(view, living) : null);
}
