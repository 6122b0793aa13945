import { accept, type Result } from '../result.ts';
import { otherSeat, type Seat } from '../seat.ts';
import { type MatchUp, matchUpOf } from '../systems/damage.ts';
import { type Attack, attacks, forecast } from './fight.ts';
import type { ArenaWorld } from './world.ts';

const NOTES: Record<MatchUp, string> = { strong: ' (Super effective!)', weak: ' (Not very effective...)', neutral: '' };

type Named = readonly { name: string }[];
type Lineups = readonly { monsters: readonly { name: string; attack: number }[] }[];

export function openingLine([first, second]: Named): string {
  return `Battle begins: ${first.name} vs ${second.name}`;
}

export function attackLine(teams: Lineups, { seat, attacker, defender, damage, health }: Attack): string {
  const { name, attack } = teams[seat].monsters[attacker];
  const target = teams[otherSeat(seat)].monsters[defender].name;
  const fate = health > 0 ? `has ${health} HP remaining.` : 'is eliminated!';
  return `${name} attacks ${target} for ${damage} damage${NOTES[matchUpOf(damage, attack)]}. ${target} ${fate}`;
}

export function closingLine(teams: Named, winner: Seat | null): string {
  return winner === null ? 'Battle ends: draw!' : `Battle ends: ${teams[winner].name} wins!`;
}

/** The battle is fought as the lines are read, so a long log need never be in memory at once. */
export function logOf(world: ArenaWorld): Result<Iterable<string>> {
  const ending = forecast(world);
  if (!ending.ok) return ending;
  const { teams } = world.setup;
  function* lines(winner: Seat | null): Generator<string> {
    yield openingLine(teams);
    for (const each of attacks(world)) yield attackLine(teams, each);
    yield closingLine(teams, winner);
  }
  return accept(lines(ending.value.winner));
}
