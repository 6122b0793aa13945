import type { RaidEvent } from '../../ecs/raid/events.ts';
import { type Force, type Hero, isBuilding, TICKS_A_SECOND, type UnitKind } from '../../ecs/raid/figures.ts';
import type { RaidSummary } from '../../ecs/raid/score.ts';
import { isAimTaken, type RaidView, type StructureView } from '../../ecs/raid/view.ts';
import { kindName } from '../../ecs/raid/village.ts';
import { capitalised, counted, listed } from '../controls/words.ts';
import { troopsLeft } from './cards.ts';

export const HERO_NAMES: Record<Hero, string> = { king: 'King', queen: 'Archer Queen' };

export const HERO_WAYS: Record<Hero, string> = {
  king: 'Fights up close, and his Leviathan axe hits everything around him. He needs his troops to draw fire.',
  queen: 'Rains arrows from further than any gun can reach. Her enemy is the clock.',
};

export function troopName(troop: Force): string {
  return troop === 'monster' ? 'crew' : `${troop}s`;
}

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

export function buildingsStanding({ structures }: RaidView): StructureView[] {
  return structures.filter(({ kind, health }) => isBuilding(kind) && health > 0);
}

/** What the second star is for, such as "the town hall" or "the vaults". */
export function aimName({ aim = 'town-hall', structures }: RaidView): string {
  return `the ${kindName(aim)}${structures.filter(({ kind }) => kind === aim).length > 1 ? 's' : ''}`;
}

/** The offer to end a Siege whose aim has been taken. */
export function leavingWords({ aim }: RaidView): string {
  return `Leave with the ${aim === 'cage' ? 'captive' : 'loot'}`;
}

/** What playing on risks, where any of a crew are on the field. */
export function crewAtRisk({ units }: RaidView): string | undefined {
  const names = units.flatMap(({ monster, health }) => (monster && health > 0 ? [monster.name] : []));
  return names.length > 0 ? `If you push on for more stars, ${listed(names)} may fall.` : undefined;
}

function causeOfEnd({ ticks, figures, units, reserves }: RaidView): string {
  if (ticks >= figures.timeLimit) return 'Time ran out';
  const left = [...units.filter(({ health }) => health > 0).map(({ kind }) => kind), ...troopsLeft({ reserves })];
  if (left.length === 0) return 'Your hero and every troop fell';
  return left.every((kind) => kind === 'healer') ? 'Only healers were left' : 'You ended the raid';
}

/** Why a finished raid ended, and in a Siege what became of the village's aim. */
export function whyItEnded(view: RaidView): string {
  const standing = buildingsStanding(view);
  if (standing.length === 0) return 'Every building is down.';
  const why = `${causeOfEnd(view)}, with ${counted(standing.length, 'building')} still standing.`;
  if (view.rules === 'classic') return why;
  return `${why} ${capitalised(aimName(view))} ${isAimTaken(view) ? 'fell' : 'held out'}.`;
}

/** A Siege is scored, not just won or lost. */
export function scoreInWords({ stars, destruction }: Pick<RaidSummary, 'stars' | 'destruction'>): string {
  return `${starsOf(stars)} ${destruction}%`;
}
