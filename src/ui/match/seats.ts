import { type Pair, perSeat } from '../../ecs/seat.ts';
import type { Contestant, SavedMatch } from '../../storage/matches.ts';
import type { Player } from '../../storage/players.ts';
import { capitalised } from '../controls/words.ts';
import { playerWithId } from '../state/overview.ts';

export function person(player: Player | undefined): Contestant {
  return player ? { kind: 'player', id: player.id, name: player.name } : { kind: 'guest' };
}

/** Whether it is a person at this device. */
export function isPerson({ kind }: Contestant): boolean {
  return kind === 'player' || kind === 'guest';
}

export function nameOf(contestant: Contestant): string {
  if (contestant.kind === 'player') return playerWithId(contestant.id)?.name ?? contestant.name;
  if (contestant.kind === 'computer') return contestant.name ?? `${capitalised(contestant.level)} computer`;
  return contestant.kind === 'guest' ? 'Guest' : contestant.name;
}

export function seatNames(seats: Pair<Contestant>): Pair<string> {
  const [first, second] = seats;
  if (first.kind !== 'guest' || second.kind !== 'guest') return perSeat((seat) => nameOf(seats[seat]));
  return first.number === 2 ? ['Guest 2', 'Guest 1'] : ['Guest 1', 'Guest 2'];
}

export function matchPath({ id, record }: SavedMatch): string {
  return `/${record.game}/match/${id}`;
}

export function remotePath(id: string): string {
  return `/friend/${id}`;
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** The same contestants for another match. The computer gets a new seed, or it would repeat itself. */
export function reseated(seats: Pair<Contestant>): Pair<Contestant> {
  return perSeat((seat) => {
    const contestant = seats[seat];
    if (contestant.kind === 'guest') return { kind: 'guest', ...(contestant.number && { number: contestant.number }) };
    return contestant.kind === 'computer' ? { ...contestant, seed: freshSeed() } : contestant;
  });
}
