import type { Land } from '../../ecs/raid/figures.ts';
import type { Place } from '../../scenes/battle/battle-scene.ts';
import { chartSprite } from '../../scenes/voyage/sprites.ts';
import { EVENTS, RELICS, VESSELS } from '../../series/voyage/content/content.ts';
import { isWon } from '../../series/voyage/score.ts';
import { currentLeg, seaAt, type Voyage } from '../../series/voyage/state.ts';
import { leaderOf, type Stop } from '../../series/voyage/stop.ts';
import { relicSprite, spriteOf } from '../monsters/looks.tsx';

export const PLACES: Record<Land, Place> = { beach: 'beach', marsh: 'marsh', ash: 'crater' };

/** The colours of each sea's water and of its waves. */
export const WATERS: Record<Land, { water: string; wave: string }> = {
  beach: { water: '#8fd4fb', wave: '#45b5f5' },
  marsh: { water: '#a5d6b8', wave: '#64ab8b' },
  ash: { water: '#c9aec4', wave: '#e2764f' },
};

export function stopSprite(stop: Stop): string {
  return stop.kind === 'boss' ? spriteOf(leaderOf(stop)) : chartSprite(stop.kind);
}

// A stored voyage may hold a ship, an event or a relic that today's data has no drawing for.

export function vesselSprite({ vessel: { id } }: Pick<Voyage, 'vessel'>): string {
  return chartSprite(VESSELS.some((each) => each.id === id) ? id : 'ship');
}

export function eventSprite(id: string): string {
  return EVENTS.some((each) => each.id === id) ? `sprites/events/${id}.svg` : chartSprite('unknown');
}

export function spriteOfRelic({ id }: { id: string }): string {
  return relicSprite(RELICS.some((each) => each.id === id) ? id : 'satchel');
}

/** The homecoming after a win, and otherwise the sea where the voyage ended. */
export function endingBackdrop(voyage: Voyage): string {
  return `sprites/places/${isWon(voyage) ? 'homecoming' : PLACES[seaAt(voyage, currentLeg(voyage)).land]}.svg`;
}
