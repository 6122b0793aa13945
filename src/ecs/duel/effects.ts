import { otherSeat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { type Entity, NOBODY } from '../world.ts';
import type { Ability, Effect } from './ability.ts';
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
  world.events?.push({ kind: 'entered', who: whoIs(world, monster), how });
}

export function happens(world: DuelWorld, percent: number | undefined): boolean {
  return percent === undefined || percent >= 100 || world.luck(world, percent);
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
      if (world.rulesVersion >= 2) countTurnBeforeDrag(world, target, next);
      sendIn(world, next, 'dragged');
      break;
    }
    case 'retreat':
      if (!isTrapped(world, user)) Side.replacing[world.sides[seatOf(world, user)]] = 1;
      break;
    case 'even-out':
      evenOut(world, user, target);
      break;
    default:
      inflict(world, user, target, effect);
  }
}

/** Applies an ability's effects in order. Knocked-out targets are skipped, and the effects stop if the user falls. */
export function applyEffects(world: DuelWorld, user: Entity, { effects }: Ability): void {
  const seat = seatOf(world, user);
  for (const effect of effects) {
    if (!isAlive(world, user)) return;
    const { target } = effect;
    const side = target === 'self' || target === 'own-bench' || target === 'own-team' ? seat : otherSeat(seat);
    const active = activeOf(world, side);
    if (target === 'self' || target === 'foe') {
      if (isAlive(world, active) && happens(world, effect.chance)) applyEffect(world, user, active, effect);
    } else if (happens(world, effect.chance)) {
      const spared = target === 'own-bench' || target === 'foe-bench' ? active : NOBODY;
      for (const monster of world.teams[side]) {
        if (monster !== spared && isAlive(world, monster)) applyEffect(world, user, monster, effect);
      }
    }
  }
}
