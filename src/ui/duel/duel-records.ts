import type { DuelSummary } from '../../ecs/duel/duel.ts';
import type { Species } from '../../ecs/duel/roster.ts';
import firstRoster from '../../frozen/format-1/monsters.json' with { type: 'json' };
import type { SavedMatch } from '../../storage/matches.ts';
import { counted } from '../controls/words.ts';
import type { History } from '../records/history.ts';
import { matchHistory } from '../records/match-history.ts';
import { quickestWin } from '../records/standing.ts';

const figuresOf = ({ id, health, attack, defence }: Partial<Species>): string => String([id, health, attack, defence]);
const FIRST_MONSTERS = new Set(firstRoster.monsters.map((species) => figuresOf(species as Partial<Species>)));

/** Format 1 did not mark a match of the player's own roster, so its monsters are compared with that release's. */
function usedOwnRoster({ format, ownRoster, record }: SavedMatch): boolean {
  if (format > 1) return Boolean(ownRoster);
  return ![Object(record.setup).teams].flat(2).every((species) => FIRST_MONSTERS.has(figuresOf(Object(species))));
}

/** A roster of one's own sets no best, since it can be made to win at once. */
export function loadHistory(matches: SavedMatch[]): History {
  return matchHistory(matches, 'Quickest win', ({ id }) => {
    const fewest = quickestWin<DuelSummary>(
      id,
      matches.filter((match) => !usedOwnRoster(match)),
      ({ turns }) => turns,
    );
    return fewest ? counted(fewest, 'turn') : undefined;
  });
}
