import type { PitFighter } from '../../ecs/arena/pit.ts';
import type { Species } from '../../ecs/duel/roster.ts';

/** A Pit's figures are this many times smaller than a Duel's, so that a fight can be worked out in the head. */
const HEALTH_SCALE = 10;
const ATTACK_SCALE = 28;

export function pitFighter({ id, sprite = id, name, type, attack }: Species, health: number): PitFighter {
  return {
    name,
    sprite,
    type,
    health: Math.ceil(health / HEALTH_SCALE),
    attack: Math.max(2, Math.round(attack / ATTACK_SCALE)),
  };
}
