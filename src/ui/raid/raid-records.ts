import type { RaidSetup } from '../../ecs/raid/setup.ts';
import { isScore } from '../../series/raid/read-series.ts';
import { type SavedMatch, seriesKindOf } from '../../storage/matches.ts';
import type { Player } from '../../storage/players.ts';
import type { History } from '../records/history.ts';
import { matchHistory } from '../records/match-history.ts';
import { tallyOf } from '../state/overview.ts';
import { clockTime, scoreInWords } from './words.ts';

/** A Siege's stars. Raid a friend has two scores, and a raid that was given up has none. */
function scoreOf(match: SavedMatch): string | undefined {
  const { setup, outcome } = match.record;
  const isScored = (setup as RaidSetup | undefined)?.rules === 'siege' && !seriesKindOf(match) && !outcome?.resigned;
  return isScored && isScore(outcome) ? scoreInWords(outcome) : undefined;
}

function bestRunOf(player: Player): string | undefined {
  const { bestTicks } = tallyOf(player, 'raid');
  return bestTicks ? clockTime(bestTicks) : undefined;
}

export function loadHistory(matches: SavedMatch[]): History {
  // Raid a friend is listed once, by its second raid, whose result leads to the first.
  const listed = matches.filter((match) => seriesKindOf(match) !== 'feud' || match.countsAs !== 'nothing');
  return matchHistory(listed, 'Best run', bestRunOf, scoreOf);
}
