import { spaceOf } from '../../../ecs/raid/army.ts';
import { BEAT, type Figures, type Hero, TICKS_A_SECOND, type Troop } from '../../../ecs/raid/figures.ts';
import { counted } from '../../controls/words.ts';

const WAYS: Record<Hero | Troop, string> = {
  king: 'Fights up close, and swings his axe at all around him.',
  queen: 'Rains arrows over walls, but is frailer.',
  barbarian: 'Runs at the nearest building.',
  archer: 'Shoots over walls, but is frail.',
  balloon: 'Flies over walls, straight at the defences.',
  tortoise: 'Plods at the defences, and soaks up their fire.',
  sapper: 'Runs at a wall, and blows a hole in it.',
  healer: 'Flies behind the walkers, and heals them.',
};

export function whatItDoes(unit: Hero | Troop): string {
  return WAYS[unit];
}

export function placesInWords(troop: Troop): string {
  return counted(spaceOf(troop), 'place');
}

export function figuresInWords({ units }: Figures, unit: Hero | Troop): string {
  const { health, damage, range } = units[unit];
  const rate = (damage * TICKS_A_SECOND) / BEAT;
  const blows: Partial<Record<Hero | Troop, string>> = { sapper: 'one blast', healer: `heals ${rate} a second` };
  const reach = range > 1 ? [`range ${range}`] : [];
  return [`${health} health`, blows[unit] ?? `${rate} damage a second`, ...reach].join(' · ');
}
