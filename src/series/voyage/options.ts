import type { Change, Option } from './change.ts';
import { canTake } from './mate.ts';
import { termsOf } from './modifiers.ts';
import { share } from './share.ts';
import { afloat, damageOf, hullOf, largestWreck, MAX_SHIPS } from './ships.ts';
import { nextBoss, notInCrew, standing, type Voyage } from './state.ts';

/** Why an option cannot be taken: what it needs is not aboard, its price cannot be paid, or it would do nothing. */
export type Obstacle = 'needs' | 'gold' | 'ships' | 'useless';

export function priceOf(voyage: Voyage, { price = 0 }: Option): number {
  return price && share(price, termsOf(voyage).pricePercent);
}

/** All that taking an option does, its price included. */
export function changesOf(voyage: Voyage, option: Option): Change[] {
  return option.price ? [{ kind: 'gold', amount: -priceOf(voyage, option) }, ...option.changes] : option.changes;
}

function hasWhatItNeeds(voyage: Voyage, { needs }: Option): boolean {
  if (!needs) return true;
  if ('type' in needs) return standing(voyage).some(({ species }) => species.type === needs.type);
  return voyage.relics.some(({ id }) => id === needs.relic);
}

function obstacleTo(voyage: Voyage, change: Change): Obstacle | false {
  const { gold, ships, crew, relics, step } = voyage;
  // Elsewhere a mend is one part of a choice, and may come to nothing.
  const isBought = step.kind === 'harbour';
  switch (change.kind) {
    case 'gold':
      return gold + change.amount < 0 && 'gold';
    case 'hull':
      return hullOf(ships) + change.amount < 1 ? 'ships' : isBought && damageOf(ships) === 0 && 'useless';
    case 'health':
      return isBought && crew.every(({ wounds }) => wounds === 0) && 'useless';
    case 'lose-ship':
      return afloat(ships).length < 2 && 'ships';
    case 'raise-ship':
      return !largestWreck(ships) && 'useless';
    case 'new-ship':
      return ships.length === MAX_SHIPS && 'useless';
    case 'disarm-boss':
      return !nextBoss(voyage)?.armaments.length && 'useless';
    case 'relic':
      return relics.some(({ id }) => id === change.relic.id) && 'useless';
    case 'recruit':
      return notInCrew([change.mate.species], voyage).length === 0 && 'useless';
    case 'upgrade': {
      const mate = crew.find(({ species }) => species.id === change.monster);
      return !(mate && canTake(mate, change.upgrade, change.evolution)) && 'useless';
    }
    default:
      return false;
  }
}

/** Undefined where the option can be taken. */
export function obstacleOf(voyage: Voyage, option: Option): Obstacle | undefined {
  if (!hasWhatItNeeds(voyage, option)) return 'needs';
  const obstacles = changesOf(voyage, option).map((change) => obstacleTo(voyage, change) || undefined);
  return obstacles.includes('useless') ? 'useless' : obstacles.find(Boolean);
}
