import { HEROES, STRUCTURE_KINDS, TROOPS } from '../../ecs/raid/kinds.ts';

export const RAID_SPRITES: string[] = [
  ...HEROES,
  ...TROOPS,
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
