// Shots and scans learn what is at a cell only from here: from the ships, or from the answers of whoever hides them.
import { hasComponent } from 'bitecs';
import type { Seat } from '../seat.ts';
import { dealDamage, isAlive } from '../systems/damage.ts';
import { type Entity, NOBODY } from '../world.ts';
import type { Cell } from './cells.ts';
import { hasMark, resultOf, shotsOn, sightingsOn, waterOn } from './marks.ts';
import { place } from './placing.ts';
import { type Answer, afloatOf, type FleetWorld, fleetOf, positionOf, type ShotResult, shipAt } from './world.ts';

interface Strike {
  result: ShotResult;
  /** `NOBODY` for a miss, and for a hit on a hidden fleet, which does not say what was hit. */
  ship: Entity;
}

/** A cell that is already known stays so, and a new answer that says otherwise then disagrees with the result. */
function holdsHiddenShip(world: FleetWorld, seat: Seat, cell: Cell, answer: Answer | undefined): boolean {
  if (hasComponent(world, world.seas[seat].marksByCell[cell], world.components.Sighting)) return true;
  return !hasMark(world, seat, cell, 'Water') && answer !== undefined && answer.result !== 'miss';
}

/** A wreck that cannot be true is taken as a plain hit, which then disagrees with the answer. */
function strikeHidden(world: FleetWorld, seat: Seat, cell: Cell, answer: Answer | undefined): Strike {
  if (!holdsHiddenShip(world, seat, cell, answer)) return { result: 'miss', ship: NOBODY };
  const wreck = answer?.wreck;
  const ship = wreck && fleetOf(world, seat).at(wreck.ship);
  if (!ship || !isAlive(world, ship) || place(world, seat, wreck.ship, wreck)) return { result: 'hit', ship: NOBODY };
  const cells = positionOf(world, ship)?.cells ?? [];
  const wasHit = (each: Cell): boolean =>
    hasMark(world, seat, each, 'Shot') && resultOf(world, world.seas[seat].marksByCell[each]) === 'hit';
  if (!cells.includes(cell) || !cells.every((each) => each === cell || wasHit(each)))
    return { result: 'hit', ship: NOBODY };
  dealDamage(world, ship, cells.length);
  return { result: 'sunk', ship };
}

/** Damages whatever is at a cell of the seat's board. */
export function strike(world: FleetWorld, seat: Seat, cell: Cell): Strike {
  const { answers } = world.seas[seat];
  if (answers) return strikeHidden(world, seat, cell, answers.get(cell));
  const ship = shipAt(world, seat, cell);
  if (ship === NOBODY) return { result: 'miss', ship };
  dealDamage(world, ship, 1);
  return { result: isAlive(world, ship) ? 'hit' : 'sunk', ship };
}

export function holdsShip(world: FleetWorld, seat: Seat, cell: Cell): boolean {
  const { answers } = world.seas[seat];
  return answers ? holdsHiddenShip(world, seat, cell, answers.get(cell)) : shipAt(world, seat, cell) !== NOBODY;
}

/**
 * Whether the answers leave a hidden fleet as many cells as its ships need, and no more. While they do, a ship that is
 * afloat has a cell left to fire at, so false answers cannot leave the other side without a move.
 */
export function areAnswersPossible(world: FleetWorld, seat: Seat): boolean {
  const needed = world.seas[seat].shapes.flat().length;
  const shots = shotsOn(world, seat);
  const hits = shots.filter((shot) => resultOf(world, shot) !== 'miss').length;
  const open = world.setup.size * world.setup.size - shots.length - waterOn(world, seat).length;
  const fewest = hits + Math.max(afloatOf(world, seat), sightingsOn(world, seat).length);
  return fewest <= needed && needed <= hits + open;
}
