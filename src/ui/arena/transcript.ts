import type { Attack, Forecast } from '../../ecs/arena/fight.ts';
import type { RuleSet } from '../../ecs/arena/setup.ts';
import type { Result } from '../../ecs/result.ts';

const FIELDS = 4;

/** A fought battle, in a form that a worker can send without copying it. */
export interface Transcript {
  ending: Forecast;
  /** How the same teams fare under each rule set. */
  endings: Record<RuleSet, Result<Forecast>>;
  attacks: Float64Array;
  log: Blob;
}

export function roomFor(attacks: number): Float64Array {
  return new Float64Array(attacks * FIELDS);
}

export function putAttack(attacks: Float64Array, index: number, { attacker, defender, damage, health }: Attack): void {
  attacks.set([attacker, defender, damage, health], index * FIELDS);
}

export function attackAt(attacks: Float64Array, index: number): Attack {
  const [attacker, defender, damage, health] = attacks.subarray(index * FIELDS);
  return { seat: index % 2 === 0 ? 0 : 1, attacker, defender, damage, health };
}
