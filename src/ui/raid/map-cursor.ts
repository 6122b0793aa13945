import { type Accessor, createSignal } from 'solid-js';
import { type Spot, sizeOf } from '../../ecs/raid/grid.ts';
import type { RaidView, StructureView } from '../../ecs/raid/view.ts';
import { DIRECTIONS } from '../keys/key-map.ts';
import { describeSpot } from './piece-words.ts';

/** The cell that the keys act on. */
export interface MapCursor {
  spot: Accessor<Spot>;
  /** What was on the cell when the cursor came to it. */
  words: Accessor<string>;
  moveTo(spot: Spot): void;
  /** `arrow` is a place in `ARROWS`. */
  move(arrow: number): void;
  /** Goes to the next of these structures in reading order, or with a `way` of -1 to the one before. */
  jump(structures: StructureView[], way: 1 | -1): void;
}

export function createMapCursor(view: Accessor<RaidView>, onMove: (spot: Spot) => void): MapCursor {
  const { rows, columns } = sizeOf(view().figures.outline);
  const [spot, setSpot] = createSignal<Spot>([view().units[0].row, view().units[0].column]);
  const [words, setWords] = createSignal('');
  const moveTo = ([row, column]: Spot): void => {
    setSpot([Math.max(0, Math.min(rows - 1, row)), Math.max(0, Math.min(columns - 1, column))]);
    setWords(describeSpot(view(), spot()));
    onMove(spot());
  };
  return {
    spot,
    words,
    moveTo,
    move: (arrow) => moveTo([spot()[0] + DIRECTIONS[arrow][0], spot()[1] + DIRECTIONS[arrow][1]]),
    jump(structures, way) {
      const placeOf = ([row, column]: Spot): number => way * (row * columns + column);
      const spots = structures
        .map(({ row, column }): Spot => [row, column])
        .sort((one, other) => placeOf(one) - placeOf(other));
      moveTo(spots.find((each) => placeOf(each) > placeOf(spot())) ?? spots.at(0) ?? spot());
    },
  };
}
