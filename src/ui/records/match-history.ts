import { isPractice, type SavedMatch, seatOfPlayer } from '../../storage/matches.ts';
import type { Player } from '../../storage/players.ts';
import { whenPlayed } from '../controls/words.ts';
import { ownerOf } from '../games.ts';
import { remotePath, seatNames } from '../match/seats.ts';
import type { History, Listing } from './history.ts';
import { standingOf } from './standing.ts';

const NO_REPLAY = { unverified: 'unverified', broken: 'the loser broke the rules' };

/** Goes by how the match counts, which for the last match of a series is the series' result. */
function endingOf(match: SavedMatch): string {
  const {
    countsAs,
    record: { outcome },
  } = match;
  const names = seatNames(match.seats);
  if (isPractice(match)) return 'A test, which does not count';
  if (countsAs !== undefined && countsAs !== 'nothing') return countsAs === 'draw' ? 'Drawn' : `${names[countsAs]} won`;
  const winner = outcome?.winner ?? null;
  if (winner === null) return 'Drawn';
  return outcome?.resigned ? `${names[1 - winner]} gave up` : `${names[winner]} won`;
}

function listingOf(match: SavedMatch, score?: string): Listing {
  return {
    href: match.noReplay && match.remote ? remotePath(match.remote) : `/replay/${match.id}`,
    title: seatNames(match.seats).join(' vs '),
    details: [
      score,
      endingOf(match),
      ownerOf(match)?.series?.matchLabel,
      match.assisted && 'assisted',
      match.noReplay ? NO_REPLAY[match.noReplay] : match.remote && 'two devices',
      whenPlayed(match.updated),
    ],
  };
}

/** The history of a game that is played in matches. Such games differ only in their bests and their scores. */
export function matchHistory(
  matches: SavedMatch[],
  bestTitle: string,
  bestOf: (player: Player) => string | undefined,
  scoreOf?: (match: SavedMatch) => string | undefined,
): History {
  return {
    pastPlay(player) {
      const shown = player ? matches.filter((match) => seatOfPlayer(match, player.id) !== undefined) : matches;
      return {
        title: 'Past matches',
        rows: shown.map((match) => () => listingOf(match, scoreOf?.(match))),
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
