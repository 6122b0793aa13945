import { STRUCTURE_KINDS, UNIT_KINDS } from '../../ecs/raid/figures.ts';

export const RAID_SPRITES: string[] = [
  ...UNIT_KINDS,
  ...STRUCTURE_KINDS,
  'wall-cracked',
  'gate',
  'rubble',
  'grave',
  'arrow',
  'ball',
];

export function raidSprite(name: string): string {
  return `sprites/raid/${name}.svg`;
}
