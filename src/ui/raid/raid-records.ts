import { LANDS } from '../../ecs/raid/kinds.ts';
import type { RaidSetup } from '../../ecs/raid/setup.ts';
import { type Stars, starsInOrder, totalOf, villagesIn } from '../../series/raid/conquest-progress.ts';
import { isScore } from '../../series/raid/read-series.ts';
import { loadConquests } from '../../storage/conquest.ts';
import { type SavedMatch, seriesKindOf } from '../../storage/matches.ts';
import type { Player } from '../../storage/players.ts';
import type { History, PlayerSummary } from '../records/history.ts';
import { matchHistory } from '../records/match-history.ts';
import { tallyOf } from '../state/overview.ts';
import { LAND_NAMES, MOST_STARS } from './conquest/conquest-words.ts';
import { clockTime, scoreInWords } from './words.ts';

function progressOf(stars: Stars): PlayerSummary['progress'] {
  return {
    title: `Conquest: ${totalOf(stars)} of ${MOST_STARS} stars`,
    figures: LANDS.map((land) => {
      const villages = villagesIn(land);
      return [LAND_NAMES[land], `${totalOf(stars, villages)} of ${3 * villages.length}`];
    }),
  };
}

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

export async function loadHistory(matches: SavedMatch[]): Promise<History> {
  const conquests = await loadConquests();
  // Raid a friend is listed once, by its second raid, whose result leads to the first.
  const listed = matches.filter((match) => seriesKindOf(match) !== 'feud' || match.countsAs !== 'nothing');
  const { pastPlay, summary } = matchHistory(listed, 'Best run', bestRunOf, scoreOf);
  return {
    pastPlay,
    summary: (player) => ({
      ...summary(player),
      progress: progressOf(starsInOrder(conquests.find(({ owner }) => owner === player.id)?.stars)),
    }),
  };
}
