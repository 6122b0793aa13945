import { armyOf, powersOf } from '../../series/voyage/battles.ts';
import { type StopKind, tierOf } from '../../series/voyage/figures.ts';
import { altered } from '../../series/voyage/relics.ts';
import type { Voyage } from '../../series/voyage/state.ts';
import { isWon, scoreOf } from '../../series/voyage/voyage.ts';
import { counted, listed } from '../controls/words.ts';
import { describePower } from '../fleet/powers.tsx';

export const STOP_TITLES: Record<StopKind, string> = {
  isle: 'Wild isle',
  blockade: 'Blockade',
  stronghold: 'Stronghold',
  pit: 'Pit',
  harbour: 'Harbour',
  fortress: 'Fortress',
};

export function relicSprite(id: string): string {
  return `sprites/relics/${id}.svg`;
}

export function powerInWords(id: string): string {
  return powersOf([{ id }])
    .map((power) => `At sea it lends ${power.name}. ${describePower(power)}`)
    .join(' ');
}

export function armyInWords(voyage: Voyage): string {
  const { army } = altered('raid', { figures: { army: armyOf(voyage) } }, voyage.relics).figures;
  return listed(Object.entries(army).flatMap(([troop, count]) => (count > 0 ? [counted(count, troop)] : [])));
}

export function seedPath({ seed, tier }: Pick<Voyage, 'seed' | 'tier'>): string {
  return `/voyage?seed=${seed}&tier=${tier}`;
}

/** The voyage as plain text, to send to a friend. */
export function taleOf(voyage: Voyage, isAssisted: boolean): string {
  const { chart, route, seed } = voyage;
  const ending = isWon(voyage) ? 'The fortress fell' : `Lost at stop ${route.length} of ${chart.length}`;
  return [
    `Skirmish Isles: Voyage ${seed}, ${tierOf(voyage).name}`,
    `${ending}. Score ${scoreOf(voyage).toLocaleString('en')}${isAssisted ? ', with hints' : ''}.`,
    route.map((lane, leg) => STOP_TITLES[chart[leg][lane].kind]).join(' > '),
    `${location.href.split('#')[0]}#${seedPath(voyage)}`,
  ]
    .filter(Boolean)
    .join('\n');
}
