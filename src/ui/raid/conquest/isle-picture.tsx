import { For, type JSX } from 'solid-js';
import { conquestVillage } from '../../../ecs/raid/conquest.ts';
import { isBuilding, type StructureKind } from '../../../ecs/raid/figures.ts';
import { sizeOf } from '../../../ecs/raid/grid.ts';
import { rulesOf, type Structure, type Village } from '../../../ecs/raid/village.ts';
import { raidSprite } from '../../../scenes/raid/sprites.ts';
import { coastOf } from './curves.ts';

/** The isle is seen from the side a little, so a cell is drawn less high than wide. */
const TILT = 0.68;
const MARGIN = 2.5;
/** In cells. Buildings are drawn far over their size, or they would be specks. */
const SIZES = { aim: 7.6, other: 4.8 };
const MOST_BUILDINGS = 7;

interface Landmark {
  kind: StructureKind;
  x: number;
  y: number;
  size: number;
}

/** The village's aim, and as many other buildings as stand clear of each other, the rarest kinds first. */
function landmarksOf(village: Village): Landmark[] {
  const { structures, aim = 'town-hall' } = village;
  const rarity = ({ kind }: Structure): number =>
    kind === aim ? 0 : structures.filter((each) => each.kind === kind).length;
  const shown: Landmark[] = [];
  for (const { kind, row, column } of structures
    .filter(({ kind }) => isBuilding(kind))
    .sort((one, other) => rarity(one) - rarity(other))) {
    const { rows, columns } = rulesOf(village).structures[kind];
    const [x, y] = [column + columns / 2, (row + rows / 2) * TILT];
    const isClear = shown.every((each) => Math.hypot(each.x - x, each.y - y) > each.size * 0.65);
    if (isClear) shown.push({ kind, x, y, size: shown.length === 0 ? SIZES.aim : SIZES.other });
  }
  return shown.slice(0, MOST_BUILDINGS).sort((one, other) => one.y - other.y);
}

/** A path with a dot on each cell of a kind. Its stroke joins the dots up. */
function dotsOn({ structures }: Village, wanted: StructureKind): string {
  return structures
    .flatMap(({ kind, row, column }) => (kind === wanted ? `M${column + 0.5} ${row + 0.5}h0` : []))
    .join('');
}

/** A village of Conquest in small, drawn from its own outline, walls and buildings. */
export function IslePicture(props: { village: number }): JSX.Element {
  const village = conquestVillage(props.village);
  const { outline = [] } = rulesOf(village);
  const { rows, columns } = sizeOf(outline);
  const coast = coastOf(outline);
  const walls = dotsOn(village, 'wall');
  return (
    <svg
      class="isle-picture"
      viewBox={`${-MARGIN} ${-MARGIN} ${columns + 2 * MARGIN} ${rows * TILT + 2 * MARGIN}`}
      aria-hidden="true"
    >
      <g transform={`scale(1 ${TILT})`}>
        <g transform="translate(0 1.5)">
          <path class="foam" d={coast} />
          <path class="ink" d={coast} />
          <path class="cliff" d={coast} />
        </g>
        <path class="ink" d={coast} />
        <path class="ground" d={coast} />
        <path class="pools" d={dotsOn(village, 'pool')} />
        <path class="wall-edges" d={walls} />
        <path class="walls" d={walls} />
      </g>
      <For each={landmarksOf(village)}>
        {({ kind, x, y, size }) => (
          <image href={raidSprite(kind)} x={x - size / 2} y={y - size * 0.72} width={size} height={size} />
        )}
      </For>
    </svg>
  );
}
