import type { StructureKind, UnitKind } from '../../ecs/raid/figures.ts';
import { STRUCTURE_KINDS } from '../../ecs/raid/kinds.ts';
import { loadDrawing } from '../picture.ts';
import { LAND_LOOKS } from './lands.ts';
import { raidSprite } from './sprites.ts';

/** By sprite's name. A unit's is its kind and its pose, and a monster's is `monster` and its id. */
export type Drawings = Record<string, HTMLImageElement>;

/** The defences that are drawn as a base, and a top that turns. */
export const TURRETS: StructureKind[] = ['cannon', 'ballista', 'harpoon'];

const POSES = ['rest', 'step', 'stride', 'ready', 'strike'] as const;
export type Pose = (typeof POSES)[number];

/** SVG transforms of the weapon, as it is made ready and as it strikes. */
const BLOWS: Record<Exclude<UnitKind, 'monster'>, [string, string]> = {
  king: ['rotate(-28 92 88)', 'translate(-14 0) rotate(42 92 88)'],
  barbarian: ['rotate(-34 88 82)', 'translate(-12 0) rotate(58 88 82)'],
  queen: ['translate(-7 0)', 'translate(3 -2) rotate(-8 80 70)'],
  archer: ['translate(-7 0)', 'translate(2 -2) rotate(-8 80 80)'],
  tortoise: ['translate(-9 0)', 'translate(4 9) rotate(9 60 32)'],
  balloon: ['translate(0 -8)', 'scale(0)'],
  sapper: ['translate(0 -3)', 'translate(6 0)'],
  healer: ['rotate(-5 80 84)', 'rotate(12 80 84)'],
};

const SPRITES = [
  ...STRUCTURE_KINDS.filter((kind) => kind !== 'wall' && kind !== 'pool').flatMap((kind) =>
    TURRETS.includes(kind) ? [`${kind}-base`, `${kind}-top`] : kind,
  ),
  ...['gate', 'rubble', 'grave', 'arrow', 'ball', 'bolt', 'flame', 'smoke', 'star', 'flag', 'boat', 'rage', 'heal'],
  ...Object.values(LAND_LOOKS).flatMap(({ trees, plants, offshore }) =>
    [...trees, ...plants, ...offshore].map(([sprite]) => sprite),
  ),
];

/** Moves the `data-part` groups of a unit's SVG, and takes out its shadow, which must stay on the ground. */
function posed(svg: string, [ready, strike]: [string, string], pose: Pose): string {
  const walking = (way: number): Record<string, string> => ({
    legs: `translate(0 100) skewX(${way * 32}) translate(0 -100)`,
    weapon: `rotate(${way * -4} 80 84)`,
    shield: `translate(${way * 4} 0)`,
    tail: `rotate(${way * 8} 44 96)`,
    cape: `translate(0 60) skewX(${way * 3 - 3}) translate(0 -60)`,
  });
  const moves: Record<string, string> = {
    rest: {},
    step: walking(1),
    stride: walking(-1),
    ready: { weapon: ready, head: 'translate(-2 0)' },
    strike: { weapon: strike, head: 'translate(3 2)' },
  }[pose];
  return svg
    .replace(/(?<=<\/title>)<path [^>]*>/, '')
    .replace(/data-part="(\w+)"/g, (whole, part) => (moves[part] ? `transform="${moves[part]}"` : whole));
}

async function poseAddresses(kind: keyof typeof BLOWS): Promise<[string, string][]> {
  const response = await fetch(raidSprite(kind));
  if (!response.ok) throw new Error(`The picture ${raidSprite(kind)} could not be loaded.`);
  const svg = await response.text();
  return POSES.map((pose) => [
    `${kind} ${pose}`,
    `data:image/svg+xml,${encodeURIComponent(posed(svg, BLOWS[kind], pose))}`,
  ]);
}

async function loadAll(addresses: [string, string][]): Promise<Drawings> {
  return Object.fromEntries(await Promise.all(addresses.map(async ([name, url]) => [name, await loadDrawing(url)])));
}

/** `monsters` gives the address of each monster's drawing, by the name of its sprite. */
export function loadSprites(monsters: [string, string][]): Promise<Drawings> {
  return loadAll([
    ...SPRITES.map((name): [string, string] => [name, raidSprite(name)]),
    ...monsters.map(([name, url]): [string, string] => [`monster ${name}`, url]),
  ]);
}

export async function loadPoses(kinds: UnitKind[]): Promise<Drawings> {
  const posable = [...new Set(kinds)].filter((kind) => kind !== 'monster');
  return loadAll((await Promise.all(posable.map(poseAddresses))).flat());
}
