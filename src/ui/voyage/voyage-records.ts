import { isCaptain, loadVoyages, type SavedVoyage, tierNameOf } from '../../storage/voyages.ts';
import { whenPlayed } from '../controls/words.ts';
import { nameOf } from '../match/seats.ts';
import type { History, Listing, PlayerSummary } from '../records/history.ts';
import { standingFrom } from '../records/standing.ts';

function listingOf(voyage: SavedVoyage): Listing {
  const { id, captain, result, stops, assisted, updated } = voyage;
  return {
    href: `/voyage/${id}`,
    title: `${nameOf(captain)}: ${result?.score.toLocaleString('en')} points`,
    details: [
      result?.isWon ? 'Won' : `Lost at stop ${stops}`,
      tierNameOf(voyage),
      assisted && 'assisted',
      whenPlayed(updated),
    ],
  };
}

/** `voyages` are one player's ended ones, oldest first. */
function summaryOf(voyages: SavedVoyage[]): PlayerSummary {
  const topScore = Math.max(0, ...voyages.map(({ result, assisted }) => (result && !assisted ? result.score : 0)));
  return {
    standing: standingFrom(
      voyages.map((voyage) => ({ result: voyage.result?.isWon ? 'wins' : 'losses', rival: tierNameOf(voyage) })),
    ),
    rivalTitle: 'Tier',
    bestTitle: 'Best score',
    best: topScore > 0 ? topScore.toLocaleString('en') : undefined,
  };
}

export async function loadHistory(): Promise<History> {
  const ended = (await loadVoyages()).filter(({ result }) => result);
  const captainedBy = (playerId: string): SavedVoyage[] => ended.filter((voyage) => isCaptain(voyage, playerId));
  return {
    pastPlay(player) {
      const shown = player ? captainedBy(player.id) : ended;
      return {
        title: 'Past voyages',
        rows: shown.map((voyage) => () => listingOf(voyage)),
        hasAssisted: shown.some(({ assisted }) => assisted),
        notes: [],
      };
    },
    summary: ({ id }) => summaryOf(captainedBy(id)),
  };
}
