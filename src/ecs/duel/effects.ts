import { otherSeat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { type Entity, NOBODY } from '../world.ts';
import type { Effect } from './ability.ts';
import type { Entrance } from './events.ts';
import { evenOut, restore, setShield, shareOfHealth } from './health.ts';
import { countTurnBeforeDrag, inflict, strip } from './statuses.ts';
import { strike } from './strike.ts';
import { activeOf, type DuelWorld, isTrapped, nextOnBench, seatOf, whoIs } from './world.ts';

export function sendIn(world: DuelWorld, monster: Entity, how: Entrance): void {
  const { Side } = world.components;
  const side = world.sides[seatOf(world, monster)];
  Side.active[side] = monster;
  Side.replacing[side] = 0;
  Side.guard[side] = 0;
  world.events?.push({ kind: 'entered', who: whoIs(world, monster), how });
}

export function happens(world: DuelWorld, percent: number | undefined, isAim = false): boolean {
  return percent === undefined || percent >= 100 || world.luck(world, percent, isAim);
}

function applyEffect(world: DuelWorld, user: Entity, target: Entity, effect: Effect): void {
  const { Defence, Side } = world.components;
  switch (effect.kind) {
    case 'damage':
      strike(world, user, target, effect);
      break;
    case 'heal':
      restore(world, target, shareOfHealth(world, target, effect.percent));
      break;
    case 'shield':
      setShield(world, target, Math.max(Defence.shield[target], shareOfHealth(world, target, effect.percent)));
      break;
    case 'cleanse':
      strip(world, target, false);
      break;
    case 'dispel':
      strip(world, target, true);
      if (Defence.shield[target] > 0) setShield(world, target, 0);
      break;
    case 'repel': {
      const next = nextOnBench(world, seatOf(world, target));
      if (next === NOBODY || isTrapped(world, target)) break;
      if (world.rulesVersion >= 2 && world.turnInPlay === seatOf(world, user)) countTurnBeforeDrag(world, target, next);
      sendIn(world, next, 'dragged');
      break;
    }
    case 'retreat':
      if (isAlive(world, user) && !isTrapped(world, user)) Side.replacing[world.sides[seatOf(world, user)]] = 1;
      break;
    case 'even-out':
      evenOut(world, user, target);
      break;
    default:
      inflict(world, target, effect);
  }
}

/**
 * Applies the effects of an ability or a trait in order. Knocked-out targets are skipped, and the effects stop if the
 * user falls. For each blow at the foe in front, that foe is added to `struck`.
 */
export function applyEffects(
  world: DuelWorld,
  user: Entity,
  { effects }: { effects: Effect[] },
  struck?: Entity[],
): void {
  const seat = seatOf(world, user);
  const wasAlive = isAlive(world, user);
  for (const effect of effects) {
    if (wasAlive && !isAlive(world, user)) break;
    const { target } = effect;
    const side = target === 'self' || target === 'own-bench' || target === 'own-team' ? seat : otherSeat(seat);
    const active = activeOf(world, side);
    if (target === 'self' || target === 'foe') {
      const aimedAt = target === 'self' ? user : active;
      if (!isAlive(world, aimedAt) || !happens(world, effect.chance)) continue;
      applyEffect(world, user, aimedAt, effect);
      if (struck && effect.kind === 'damage') struck.push(aimedAt);
    } else if (happens(world, effect.chance)) {
      const spared = target === 'own-bench' || target === 'foe-bench' ? active : NOBODY;
      for (const monster of world.teams[side]) {
        if (monster !== spared && isAlive(world, monster)) applyEffect(world, user, monster, effect);
      }
    }
  }
}
