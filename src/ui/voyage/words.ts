import type { Species } from '../../ecs/duel/roster.ts';
import { armyOf, powersOf } from '../../series/voyage/battles.ts';
import type { StopKind } from '../../series/voyage/figures.ts';
import { altered } from '../../series/voyage/relics.ts';
import { afloat, type Mate, type Voyage } from '../../series/voyage/state.ts';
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

/** Describes a monster's power at sea, or says that `crew` has it already. */
export function powerInWords(voyage: Voyage, species: Species, crew: Mate[] = []): string {
  return powersOf(voyage, [{ species }])
    .map((power) =>
      powersOf(voyage, crew).includes(power)
        ? `Your crew already has its power at sea, ${power.name}.`
        : `At sea it lends ${power.name}. ${describePower(power)}`,
    )
    .join(' ');
}

export function armyInWords(voyage: Voyage): string {
  const { army } = altered('raid', { figures: { army: armyOf(voyage) } }, voyage.relics).figures;
  return listed(Object.entries(army).flatMap(([troop, count]) => (count > 0 ? [counted(count, troop)] : [])));
}

/** Advice for the next voyage, based on how this one was lost. */
export function adviceOn(voyage: Voyage): string | undefined {
  if (voyage.route.length === 0 || isWon(voyage)) return undefined;
  if (afloat(voyage).length === 0)
    return 'Next time, repair sunk ships before a blockade, and recruit other types: each lends a power at sea.';
  if (voyage.crew.length > 0) return undefined;
  return 'Next time, sail where your types are strong, and heal before the fortress. Review shows where a Duel turned.';
}

export function seedPath({ seed, tier, edition }: Voyage): string {
  return `/voyage?seed=${seed}&tier=${tier.number}&edition=${edition}`;
}

/** The voyage as plain text, to send to a friend. */
export function shareText(voyage: Voyage, isAssisted: boolean): string {
  const { chart, route, seed } = voyage;
  const ending = isWon(voyage) ? 'The fortress fell' : `Lost at stop ${route.length} of ${chart.length}`;
  return [
    `Skirmish Isles: Voyage ${seed}, ${voyage.tier.name}`,
    `${ending}. Score ${scoreOf(voyage).toLocaleString('en')}${isAssisted ? ', with hints' : ''}.`,
    route.map((lane, leg) => STOP_TITLES[chart[leg][lane].kind]).join(' > '),
    `${location.href.split('#')[0]}#${seedPath(voyage)}`,
  ]
    .filter(Boolean)
    .join('\n');
}
