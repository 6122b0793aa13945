// An assault is a raid under Conquest's table, where troops land anywhere, spells are aimed and the hero is sent.
import type { RaidCommand } from '../../ecs/raid/commands.ts';
import { type Force, TICKS_A_SECOND } from '../../ecs/raid/figures.ts';
import type { Spot } from '../../ecs/raid/grid.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import { heroOrder } from './assault-hero.ts';
import { spellOrder } from './assault-spells.ts';

/** The ticks between commands, which makes a person's pace of four a second. */
export const PACE: number = TICKS_A_SECOND / 4;

export interface Landing {
  troop: Force;
  /** The troops take these cells of the border in turn. */
  spots: Spot[];
  tick: number;
  /** It waits for every harpoon to fall, for as long as others are fighting and half the time is left. */
  awaitsHarpoons?: boolean;
}

/** Times are ticks from the start. */
export interface Assault {
  /** Where one archer lands ahead of the rest, to set off barrels. */
  scoutAt?: Spot;
  /** Of those that are due, the first in the list goes first. */
  landings: Landing[];
  /** When the hero sets out, and the building that he goes for first. */
  heroAt: number;
  heroGoal: Spot;
  /** Rage is cast on the first fight after this. Null never casts a spell. */
  rageAt: number | null;
}

function isWorthWaiting({ structures, units: [, ...troops], ticks, figures }: RaidView): boolean {
  return (
    2 * ticks < figures.timeLimit &&
    structures.some(({ kind, health }) => kind === 'harpoon' && health > 0) &&
    troops.some(({ kind, health }) => kind !== 'healer' && health > 0)
  );
}

function landingOrder({ scoutAt, landings }: Assault, view: RaidView): RaidCommand | null {
  const { reserves, ticks, units } = view;
  if (scoutAt && units.length === 1 && reserves.archer > 0) return { kind: 'deploy', troop: 'archer', at: scoutAt };
  const due = landings.find(
    ({ troop, tick, awaitsHarpoons }) =>
      reserves[troop] > 0 && ticks >= tick && !(awaitsHarpoons && isWorthWaiting(view)),
  );
  return due ? { kind: 'deploy', troop: due.troop, at: due.spots[reserves[due.troop] % due.spots.length] } : null;
}

export function followAssault(plan: Assault, view: RaidView): RaidCommand | null {
  if (view.ticks % PACE !== 0) return null;
  return (
    (view.ticks >= plan.heroAt ? heroOrder(view, plan.heroGoal) : null) ??
    landingOrder(plan, view) ??
    (plan.rageAt === null ? null : spellOrder(view, plan.rageAt))
  );
}
