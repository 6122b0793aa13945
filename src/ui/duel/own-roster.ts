import type { Species } from '../../ecs/duel/roster.ts';
import firstRoster from '../../frozen/format-1/monsters.json' with { type: 'json' };
import type { SavedMatch } from '../../storage/matches.ts';

const figuresOf = ({ id, health, attack, defence }: Partial<Species>): string => String([id, health, attack, defence]);
const FIRST_MONSTERS = new Set(firstRoster.monsters.map((species) => figuresOf(species as Partial<Species>)));

/** Format 1 did not mark a match of the player's own roster, so its monsters are compared with that release's. */
export function usedOwnRoster({ format, ownRoster, record }: SavedMatch): boolean {
  if (format > 1) return Boolean(ownRoster);
  return ![Object(record.setup).teams].flat(2).every((species) => FIRST_MONSTERS.has(figuresOf(Object(species))));
}
