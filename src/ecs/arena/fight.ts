import { accept, type Result, refuse } from '../result.ts';
import { grouped } from '../schema.ts';
import { otherSeat, type Pair, perSeat, type Seat } from '../seat.ts';
import { dealDamage, isAlive } from '../systems/damage.ts';
import { declareWinner, isOver, passTurn, seatToMove, turnsTaken, verdictOf } from '../systems/turn-order.ts';
import { chooseAttacker, damageTo, defenderAgainst } from './attackers.ts';
import { type ArenaWorld, frontOf, standingOf } from './world.ts';

export const MAX_ATTACKS = 1_000_000;

/** `attacker` and `defender` are places in their teams, and `health` is what the defender has left. */
export interface Attack {
  seat: Seat;
  attacker: number;
  defender: number;
  damage: number;
  health: number;
}

export interface ArenaSummary {
  attacks: number;
  standing: Pair<number>;
}

export interface Forecast extends ArenaSummary {
  winner: Seat | null;
}

function canHurt(world: ArenaWorld, seat: Seat): boolean {
  return damageTo(world, world.teams[seat][chooseAttacker(world, seat)], defenderAgainst(world, seat)) > 0;
}

/**
 * Plays the next attack. Where neither side can do damage, nothing would ever change: that is a draw, and
 * no attack.
 */
export function attack(world: ArenaWorld): Attack | null {
  const seat = seatToMove(world);
  const foes = otherSeat(seat);
  const attacker = chooseAttacker(world, seat);
  const defender = frontOf(world, foes);
  const target = world.teams[foes][defender];
  const damage = damageTo(world, world.teams[seat][attacker], target);
  if (damage === 0 && !canHurt(world, foes)) {
    declareWinner(world, null);
    return null;
  }
  dealDamage(world, target, damage);
  passTurn(world);
  if (!isAlive(world, target)) world.components.Queue.front[world.queues[foes]]++;
  if (standingOf(world, foes) === 0) declareWinner(world, seat);
  return { seat, attacker, defender, damage, health: world.components.Health.current[target] };
}

export function summaryOf(world: ArenaWorld): ArenaSummary {
  return { attacks: turnsTaken(world), standing: perSeat((seat) => standingOf(world, seat)) };
}

/** Runs the battle without building a log, and restores the world. A battle that is over the limit is refused. */
export function forecast(world: ArenaWorld): Result<Forecast> {
  const start = world.state.slice();
  while (!isOver(world) && turnsTaken(world) <= MAX_ATTACKS) attack(world);
  const ending = { winner: verdictOf(world)?.winner ?? null, ...summaryOf(world) };
  world.state.set(start);
  if (ending.attacks <= MAX_ATTACKS) return accept(ending);
  return refuse(
    `The battle is over the limit of ${grouped(MAX_ATTACKS)} attacks. Lower the health or raise the attack.`,
  );
}

export function* attacks(world: ArenaWorld): Generator<Attack> {
  while (!isOver(world)) {
    const next = attack(world);
    if (next) yield next;
  }
}
