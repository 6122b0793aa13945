import { sum } from './share.ts';

export const MAX_SHIPS = 5;

/** Its hull has a point for each cell of its size. It is sunk when all are damaged. */
export interface Ship {
  size: number;
  damage: number;
}

export function afloat(ships: Ship[]): Ship[] {
  return ships.filter(({ size, damage }) => damage < size);
}

export function hullOf(ships: Ship[]): number {
  return sum(ships.map(({ size, damage }) => size - damage));
}

/** The damage to the ships afloat, which can be mended. A sunk ship must be raised. */
export function damageOf(ships: Ship[]): number {
  return sum(afloat(ships).map(({ damage }) => damage));
}

export function largestWreck(ships: Ship[]): Ship | undefined {
  return ships
    .filter(({ size, damage }) => damage >= size)
    .sort((one, other) => other.size - one.size)
    .at(0);
}

/** Mends the ships afloat or, given a minus, damages them from the last. One point of hull is always left. */
export function changeHull(ships: Ship[], amount: number): void {
  let left = Math.max(amount, 1 - hullOf(ships));
  for (const ship of afloat(ships).reverse()) {
    const change = Math.max(ship.damage - ship.size, Math.min(ship.damage, left));
    ship.damage -= change;
    left -= change;
  }
}
