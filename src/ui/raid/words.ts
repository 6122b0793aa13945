import type { RaidEvent } from '../../ecs/raid/events.ts';
import { FORCES, type Hero, isBuilding, TICKS_A_SECOND, type UnitKind } from '../../ecs/raid/figures.ts';
import type { RaidSummary } from '../../ecs/raid/score.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import { kindName } from '../../ecs/raid/village.ts';
import { capitalised, counted } from '../controls/words.ts';

export const HERO_NAMES: Record<Hero, string> = { king: 'King', queen: 'Archer Queen' };

export const HERO_WAYS: Record<Hero, string> = {
  king: 'Fights up close, and his Leviathan axe hits everything around him. He needs his troops to draw fire.',
  queen: 'Rains arrows from further than any gun can reach. Her enemy is the clock.',
};

export function clockTime(ticks: number): string {
  const seconds = Math.ceil(ticks / TICKS_A_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function starsOf(stars: number): string {
  return '★'.repeat(stars) + '☆'.repeat(3 - stars);
}

function oneOf(unit: UnitKind): string {
  if (unit === 'king' || unit === 'queen') return `The ${capitalised(unit)}`;
  return unit === 'monster' ? 'One of your crew' : `${unit === 'archer' ? 'An' : 'A'} ${unit}`;
}

/** The events that are worth a line in the log. Single blows and walls are too many. */
export function narrate(event: RaidEvent): string[] {
  switch (event.kind) {
    case 'deployed':
      return [`${oneOf(event.troop)} joins the raid.`];
    case 'spell':
      return [`${capitalised(event.spell)} is cast.`];
    case 'destroyed':
      return event.structure === 'wall'
        ? []
        : [`${event.structure === 'town-hall' ? 'The' : 'A'} ${kindName(event.structure)} is down.`];
    case 'fell':
      return [`${oneOf(event.unit)} has fallen.`];
    case 'blast':
      return event.by === 'trap' ? ['A trap goes off!'] : [];
    default:
      return [];
  }
}

/** Why a raid ended, where it did not end with the village razed or with the raider's own choice. */
export function whyItEnded({ ticks, figures, structures, units, reserves }: RaidView): string {
  const standing = structures.filter(({ kind, health }) => isBuilding(kind) && health > 0).length;
  const left = `with ${counted(standing, 'building')} still standing.`;
  if (standing === 0) return '';
  if (ticks >= figures.timeLimit) return `Time ran out, ${left}`;
  const isSpent = units.every(({ health }) => health === 0) && FORCES.every((troop) => !reserves[troop]);
  return isSpent ? `Your hero and every troop fell, ${left}` : '';
}

/** A Siege is scored, not just won or lost. */
export function scoreInWords({ stars, destruction }: RaidSummary): string {
  return `${starsOf(stars)} ${destruction}%`;
}
