import { type Pair, perSeat } from '../../ecs/seat.ts';
import type { Contestant, SavedMatch } from '../../storage/matches.ts';
import { capitalised } from '../controls/words.ts';
import { playerWithId } from '../state/overview.ts';

export function isPerson({ kind }: Contestant): boolean {
  return kind === 'player' || kind === 'guest';
}

export function seatNames(seats: Pair<Contestant>): Pair<string> {
  return perSeat((seat) => {
    const contestant = seats[seat];
    if (contestant.kind === 'player') return playerWithId(contestant.id)?.name ?? contestant.name;
    if (contestant.kind === 'village') return contestant.name;
    if (contestant.kind === 'computer') return `${capitalised(contestant.level)} computer`;
    return seats.every(({ kind }) => kind === 'guest') ? `Guest ${seat + 1}` : 'Guest';
  });
}

export function matchPath({ id, record }: SavedMatch): string {
  return `/${record.game}/match/${id}`;
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** The same contestants for another match. The computer gets a new seed, or it would repeat itself. */
export function reseated(seats: Pair<Contestant>): Pair<Contestant> {
  return perSeat((seat) => (seats[seat].kind === 'computer' ? { ...seats[seat], seed: freshSeed() } : seats[seat]));
}
