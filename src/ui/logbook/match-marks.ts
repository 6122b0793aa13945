import { SEATS, type Seat } from '../../ecs/seat.ts';
import { type Contestant, type SavedMatch, seriesKindOf } from '../../storage/matches.ts';
import { usedOwnRoster } from '../duel/own-roster.ts';
import { duelMarks } from './duel-marks.ts';
import { fleetMarks } from './fleet-marks.ts';
import { type Mark, marksFor, marksIf } from './marks.ts';
import { raidMarks } from './raid-marks.ts';
import { winOf } from './wins.ts';

const BY_GAME = new Map<string, (match: SavedMatch, seat: Seat) => Mark[]>([
  ['duel', duelMarks],
  ['fleet', fleetMarks],
  ['raid', raidMarks],
]);

/** Whose logbook a seat writes in: a player's id, or null for Guest. Undefined for anybody who is not at this device. */
export function ownerOfSeat(contestant: Contestant): string | null | undefined {
  if (contestant.kind === 'player') return contestant.id;
  return contestant.kind === 'guest' ? null : undefined;
}

/** The first Duel is stored as one's own roster so that it sets no best, but its monsters are the built-in ones. */
function hasOwnMonsters(match: SavedMatch): boolean {
  return match.record.game === 'duel' && usedOwnRoster(match) && seriesKindOf(match) !== 'first-duel';
}

function seatMarks(match: SavedMatch, seat: Seat): Mark[] {
  const { game, outcome } = match.record;
  const marksOfGame = BY_GAME.get(game);
  const played = marksIf({ 'remote-played': match.remote && !outcome?.resigned });
  if (!marksOfGame || hasOwnMonsters(match)) return played;
  const wonRemotely = marksFor('remote-won', match.remote && winOf(match, seat) ? [game] : []);
  return [...played, ...wonRemotely, ...marksOfGame(match, seat)];
}

/** A finished match's marks for one owner. A match on two devices has none until its result is verified. */
export function matchMarks(match: SavedMatch, owner: string | null): Mark[] {
  if (!match.record.outcome || match.noReplay) return [];
  return SEATS.filter((seat) => ownerOfSeat(match.seats[seat]) === owner).flatMap((seat) => seatMarks(match, seat));
}
