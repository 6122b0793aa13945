import { duel } from '../../ecs/duel/duel.ts';
import { builtInRoster, type Roster, type Species, TEAM_SIZE } from '../../ecs/duel/roster.ts';
import { type DuelOptions, drawTeam } from '../../ecs/duel/setup.ts';
import { Match } from '../../ecs/match.ts';
import { createRandom } from '../../ecs/random.ts';
import { read } from '../../ecs/schema.ts';
import { otherSeat, type Pair, perSeat, SEATS, type Seat } from '../../ecs/seat.ts';
import { type Contestant, createMatch, type SavedMatch } from '../../storage/matches.ts';
import { snapshotOf } from '../../storage/snapshot.ts';
import { freshSeed, isPerson, reseated } from '../match/seats.ts';

/** A battle that is still being arranged. */
export interface Plan {
  seats: Pair<Contestant>;
  /** A team that is already full is kept. A person picks an unfilled team, and the computer draws its own at random. */
  teams: Pair<Species[]>;
  first: Seat;
}

export function seatsToPick({ seats, teams }: Plan): Seat[] {
  return SEATS.filter((seat) => isPerson(seats[seat]) && teams[seat].length < TEAM_SIZE);
}

/**
 * Plans a rematch, in which the other seat moves first. A kept team must be picked again if the roster has lost any of
 * it.
 */
export function planRematch({ seats, record }: SavedMatch, keeps: Pair<boolean>, roster: Roster): Plan | undefined {
  const setup = read(duel.schemas.setup, record.setup, 'The setup');
  if (!setup.ok) return undefined;
  const { teams, first } = setup.value;
  const kept = (seat: Seat): Species[] =>
    teams[seat].flatMap(({ id }) => roster.monsters.filter((each) => each.id === id));
  return { seats: reseated(seats), teams: perSeat((seat) => (keeps[seat] ? kept(seat) : [])), first: otherSeat(first) };
}

export function startDuel({ seats, teams, first }: Plan, roster: Roster): Promise<SavedMatch> {
  const seed = freshSeed();
  const ids = teams.map((team) =>
    (team.length === TEAM_SIZE ? team : drawTeam(roster, createRandom(seed))).map(({ id }) => id),
  );
  return createMatch(seats, snapshotOf(Match.start(duel, { teams: ids, first, roster } satisfies DuelOptions, seed)), {
    ownRoster: JSON.stringify(roster) !== JSON.stringify(builtInRoster()) || undefined,
  });
}
