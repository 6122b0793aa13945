import * as v from 'valibot';
import { accept, type Result, refuse } from '../../result.ts';
import { list, type Schema, text, wholeNumber, word } from '../../schema.ts';
import { FACINGS, type Facing } from '../../systems/movement.ts';
import { readCell } from '../cells.ts';
import { isLegal, type Layout, type LayoutRules } from '../layouts.ts';
import { positionAt } from '../shapes.ts';
import { LINES, type Line } from './clues.ts';

/** Makes a Hunt a puzzle: nothing comes from the seed, no ship fires, and the first miss loses. */
export interface HuntPuzzle {
  /** By enemy ship. */
  layout: { at: string; facing: Facing }[];
  /** The rows and columns that have a clue. */
  lines: Line[];
}

export function puzzleSchema(maxSize: number, maxShips: number): Schema<HuntPuzzle> {
  return v.strictObject({
    layout: list(v.strictObject({ at: text(20), facing: v.optional(word(FACINGS), 'right') }), 1, maxShips),
    lines: v.pipe(
      list(v.strictObject({ line: word(LINES), index: wholeNumber(0, maxSize - 1) }), 0, 2 * maxSize),
      v.check(
        (lines) => new Set(lines.map(({ line, index }) => line + index)).size === lines.length,
        'must not name a line twice',
      ),
    ),
  });
}

/** A refusal's reason goes on from the field's name. */
export function readLayout({ layout }: HuntPuzzle, rules: LayoutRules): Result<Layout> {
  const { size, ships, touching } = rules;
  if (layout.length !== ships.length) return refuse(`must list exactly ${ships.length}, one for each enemy ship`);
  const positions = layout.flatMap(({ at, facing }, ship) => {
    const cell = readCell(at, size);
    return (cell.ok && positionAt(ships[ship], cell.value, facing, size)) || [];
  });
  if (positions.length < ships.length) return refuse('must keep every ship on the board');
  return isLegal(rules, positions) ? accept(positions) : refuse(`must not let ships ${touching ? 'overlap' : 'touch'}`);
}
