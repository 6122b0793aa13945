import type { Signal } from 'solid-js';
import { countGaps } from '../../ecs/raid/breaches.ts';
import type { Spot } from '../../ecs/raid/grid.ts';
import { counted } from '../controls/words.ts';
import { createRemembered } from '../navigation/remembered.ts';

/** Where a stored village's walls gave way in the last raid on it that its builder saw. The editor marks them. */
export function createLastBreaches(villageId: string): Signal<Spot[]> {
  return createRemembered<Spot[]>(`breaches of ${villageId}`, []);
}

export function breachesInWords(breaches: Spot[]): string {
  return breaches.length > 0 ? `The walls gave way in ${counted(countGaps(breaches), 'place')}.` : 'No wall fell.';
}
