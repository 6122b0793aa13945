import { boundsOf, isStraight, type Shape } from '../../ecs/fleet/shapes.ts';
import { FACINGS, type Facing } from '../../ecs/systems/movement.ts';

/** Straight ships up to this length have a drawing of their own. The rest are put together from tiles. */
const LONGEST_DRAWN = 5;

/** A drawing `length` cells long and one wide, centred on a point and turned clockwise by quarters. */
export interface HullPart {
  sprite: string;
  row: number;
  column: number;
  length: number;
  turns: number;
}

/** A cell's four neighbours, clockwise from the left. A tile that is not turned joins the one on its left. */
const SIDES = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
];
const TILES = {
  'ship-1': '0000',
  'hull-end': '1000',
  'hull-straight': '1010',
  'hull-corner': '1001',
  'hull-tee': '1011',
  'hull-cross': '1111',
};

export const HULL_SPRITES: string[] = [...Object.keys(TILES), 'ship-2', 'ship-3', 'ship-4', 'ship-5'];

export function fleetSprite(name: string): string {
  return `sprites/fleet/${name}.svg`;
}

function tileFor(cells: Shape, [row, column]: Shape[number]): HullPart[] {
  const joins = SIDES.map(([down, across]) =>
    Number(cells.some((cell) => cell[0] === row + down && cell[1] === column + across)),
  ).join('');
  const fits = Object.entries(TILES).flatMap(([sprite, sides]) => {
    const turns = (joins + joins).indexOf(sides);
    return turns < 0 ? [] : [{ sprite, row: row + 0.5, column: column + 0.5, length: 1, turns }];
  });
  return fits.slice(0, 1);
}

/** The drawings that make up a ship which covers these cells. */
export function hullParts(cells: Shape, facing: Facing): HullPart[] {
  if (!isStraight(cells) || cells.length > LONGEST_DRAWN) return cells.flatMap((cell) => tileFor(cells, cell));
  const { top, left, height, width } = boundsOf(cells);
  const turns = Number(height > 1) + (FACINGS.indexOf(facing) & 2);
  return [
    { sprite: `ship-${cells.length}`, row: top + height / 2, column: left + width / 2, length: cells.length, turns },
  ];
}
