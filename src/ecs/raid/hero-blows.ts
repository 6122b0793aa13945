// Where the hero's blows fall. These need only the figures, so the bot and the screens ask them too.
import type { Area } from '../systems/area-attack.ts';
import { COLUMN_STEPS, FACINGS, ROW_STEPS } from '../systems/movement.ts';
import { NEIGHBOURS } from './distance-field.ts';
import type { Figures, UnitKind } from './figures.ts';

/** Where the hero stands. `facing` is a place in `FACINGS`. */
export interface Stance {
  row: number;
  column: number;
  facing: number;
}

const SWORD_ORDER = (['right', 'left', 'down', 'up'] as const).map((facing) => FACINGS.indexOf(facing));

export function hasSpecial({ eagleArrow }: Figures, hero: UnitKind): boolean {
  return hero === 'king' || eagleArrow !== null;
}

/** The King's sword hits the first of these cells that has a structure. */
export function swordCells(cell: number): number[] {
  return SWORD_ORDER.map((facing) => NEIGHBOURS[cell * 4 + facing]).filter((next) => next >= 0);
}

export function axeArea({ axeRange }: Figures, { row, column }: Stance): Area {
  return { row, column, reach: axeRange, isRound: true };
}

function squareAhead({ row, column, facing }: Stance, ahead: number, reach: number): Area {
  return { row: row + ahead * ROW_STEPS[facing], column: column + ahead * COLUMN_STEPS[facing], reach, isRound: false };
}

export function volleyArea({ units, volleySplash }: Figures, stance: Stance): Area {
  return squareAhead(stance, units.queen.range, volleySplash);
}

export function eagleArea({ eagleArrow }: Figures, stance: Stance): Area | null {
  return eagleArrow && squareAhead(stance, eagleArrow.ahead, eagleArrow.splash);
}
