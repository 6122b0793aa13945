import { type SavedMatch, seatOfPlayer } from '../../storage/matches.ts';
import type { Player } from '../../storage/players.ts';
import { whenPlayed } from '../controls/words.ts';
import { ownerOf } from '../games.ts';
import { seatNames } from '../match/seats.ts';
import type { History, Listing } from './history.ts';
import { standingOf } from './standing.ts';

function listingOf(match: SavedMatch): Listing {
  const { outcome } = match.record;
  const names = seatNames(match.seats);
  const winner = outcome?.winner ?? null;
  const ending =
    winner === null ? 'Drawn' : outcome?.resigned ? `${names[1 - winner]} gave up` : `${names[winner]} won`;
  return {
    href: `/replay/${match.id}`,
    title: names.join(' vs '),
    details: [ending, ownerOf(match)?.series?.matchLabel, match.assisted && 'assisted', whenPlayed(match.updated)],
  };
}

/** The history of a game that is played in matches. Such games differ only in what a player's best is. */
export function matchHistory(
  matches: SavedMatch[],
  bestTitle: string,
  bestOf: (player: Player) => string | undefined,
): History {
  return {
    pastPlay(player) {
      const shown = player ? matches.filter((match) => seatOfPlayer(match, player.id) !== undefined) : matches;
      return {
        title: 'Past matches',
        rows: shown.map((match) => () => listingOf(match)),
        hasAssisted: shown.some(({ assisted }) => assisted),
        notes: [...new Set(shown.flatMap((match) => ownerOf(match)?.series?.recordsNote ?? []))],
      };
    },
    summary: (player) => ({
      standing: standingOf(player.id, matches, ({ seats }, seat) => seatNames(seats)[seat]),
      rivalTitle: 'Against',
      bestTitle,
      best: bestOf(player),
    }),
  };
}
