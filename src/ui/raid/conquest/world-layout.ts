// Where things lie on Conquest's map. Every point is in percent of the map's width and height.
import type { Land } from '../../../ecs/raid/figures.ts';
import { LANDS } from '../../../ecs/raid/kinds.ts';
import { villagesIn } from '../../../series/raid/conquest-progress.ts';
import type { Direction } from '../../keys/key-map.ts';
import type { Point } from './curves.ts';

/** The route runs up a `tall` map and along a `low` one. A `wide` map shows every land at once, side by side. */
export type Layout = 'tall' | 'low' | 'wide';

export interface LandLayout {
  land: Land;
  banner: Point;
  villages: { village: number; at: Point }[];
  /** The mainland on each side of the route. */
  shores: Point[][];
  /** Places for scenery on the shores, and in the open sea. */
  ashore: Point[];
  afloat: Point[];
}

/** How far from the middle each village in turn lies. The figures are uneven, so that the route wanders. */
const SWINGS = [-22, 23, -19, 21, -24, 20];
/** How far the shore reaches in, step by step, where a wide map's edges run along it. */
const WIDE_DEPTHS = [8, 13, 9, 12, 7, 13, 10];
const OFF_THE_MAP = -10;

function swingOf(index: number): number {
  return SWINGS[index % SWINGS.length];
}

/** `along` goes from 0 to 1 through one land, and `across` from 0 to 100. */
type Place = (along: number, across: number) => Point;

function placeIn(layout: Layout, land: Land): Place {
  return (along, across) => {
    const far = (100 * (LANDS.indexOf(land) + along)) / LANDS.length;
    return layout === 'tall' ? [across, 100 - far] : [far, across];
  };
}

/** For each side of the map: places a point by how far in from that side it is. */
function sidesOf(place: Place): Place[] {
  return [place, (along, depth) => place(along, 100 - depth)];
}

function shoreOf(side: Place, coast: Point[]): Point[] {
  const ends: Point[] = [[0.02, OFF_THE_MAP], [0.02, 1], ...coast, [0.98, 1], [0.98, OFF_THE_MAP]];
  return ends.map(([along, depth]) => side(along, depth));
}

/** The villages zigzag through a strait, and a headland juts out opposite each. */
function strait(place: Place, land: Land): LandLayout {
  const villages = villagesIn(land);
  const step = 1 / (villages.length + 1.4);
  const alongOf = (index: number): number => (index + 1.65) * step;
  const facing = (side: number): number[] =>
    [...villages.keys()].filter((index) => swingOf(index) > 0 === (side === 0));
  const headland = (index: number): Point[] => [
    [alongOf(index) - 0.6 * step, 0],
    [alongOf(index) - 0.38 * step, Math.abs(swingOf(index + 1)) - 1],
    [alongOf(index), Math.abs(swingOf(index)) + 6],
    [alongOf(index) + 0.3 * step, Math.abs(swingOf(index + 2)) - 3],
    [alongOf(index) + 0.55 * step, 0],
  ];
  const sides = sidesOf(place);
  return {
    land,
    banner: place(0.55 * step, 50),
    villages: villages.map((village, index) => ({ village, at: place(alongOf(index), 50 + swingOf(index)) })),
    shores: sides.map((side, index) => shoreOf(side, facing(index).flatMap(headland))),
    ashore: sides.flatMap((side, index) =>
      facing(index).flatMap((each) => [side(alongOf(each) + 0.1 * step, 7), side(alongOf(each) - 0.14 * step, 15)]),
    ),
    afloat: [place(0.75 * step, 87)],
  };
}

/** The villages zigzag from one shore to the other, up through one land and down through the next. */
function gulf(place: Place, land: Land): LandLayout {
  const villages = villagesIn(land);
  const heightOf = (index: number): number => {
    const share = index / Math.max(1, villages.length - 1);
    return 24 + 55 * (LANDS.indexOf(land) % 2 === 0 ? 1 - share : share);
  };
  const coast = WIDE_DEPTHS.map((depth, index): Point => [(index + 1) / (WIDE_DEPTHS.length + 1), depth - 2]);
  const sides = sidesOf(place);
  return {
    land,
    banner: place(0.5, 7),
    villages: villages.map((village, index) => ({ village, at: place(0.5 + swingOf(index) / 100, heightOf(index)) })),
    shores: sides.map((side) => shoreOf(side, coast)),
    ashore: [
      ...[0.14, 0.22, 0.8, 0.87].map((along) => place(along, 4)),
      ...[0.2, 0.3, 0.47, 0.56, 0.72, 0.8].map((along) => place(along, 96)),
    ],
    afloat: [place(0.89, heightOf(0) + (LANDS.indexOf(land) % 2 === 0 ? 5 : -6))],
  };
}

export function layOutWorld(layout: Layout): LandLayout[] {
  return LANDS.map((land) => (layout === 'wide' ? gulf : strait)(placeIn(layout, land), land));
}

/** The village after or before this one on the route, whichever lies in a direction. If both do, it is the later. */
export function stepAlong(lands: LandLayout[], from: number, [rows, columns]: Direction): number {
  const points = new Map(lands.flatMap(({ villages }) => villages).map(({ village, at }) => [village, at]));
  const reach = (village: number): number => {
    const [x, y] = points.get(village) ?? [Number.NaN, Number.NaN];
    return x * columns + y * rows;
  };
  return [from + 1, from - 1].find((village) => reach(village) > reach(from)) ?? from;
}
