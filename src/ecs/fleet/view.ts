import { otherSeat, type Pair, perSeat, type Seat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { isOver, seatToMove } from '../systems/turn-order.ts';
import type { Entity } from '../world.ts';
import { cellName } from './cells.ts';
import { type ShipView, viewShip, volleySize } from './firing.ts';
import { type HuntView, viewHunt } from './hunt/view.ts';
import { resultOf, shotsOn, sightingsOn, waterOn } from './marks.ts';
import { isSpent } from './powers.ts';
import type { FleetSetup, Power } from './setup.ts';
import type { Shape } from './shapes.ts';
import { cellOf, type FleetWorld, fleetOf, isReady, type ShotResult } from './world.ts';

export interface Shot {
  at: string;
  result: ShotResult;
}

/** `ships` and `names` are one's own fleet. */
export interface FleetView extends Omit<FleetSetup, 'secondShips' | 'powers' | 'hunt'> {
  seat: Seat;
  /** `fire` begins when both fleets are ready. */
  phase: 'place' | 'fire' | 'over';
  isToAct: boolean;
  ready: Pair<boolean>;
  names: string[];
  foeShips: Shape[];
  foeNames: string[];
  /** One's own ships, in the fleet's order. Null where one is not yet placed. */
  own: (ShipView | null)[];
  /** The other side's ships: null until one is sunk, or a match that is no puzzle is over. */
  foes: (ShipView | null)[];
  /** One's own shots, in order. */
  shots: Shot[];
  incoming: Shot[];
  /** Cells on the other board that are known to be empty, though they were never fired at. */
  water: string[];
  /** Cells in which a scan found a ship, and that are yet to be fired at. */
  sighted: string[];
  powers: (Power & { isSpent: boolean })[];
  /** How many cells the next `fire` must name. */
  volley: number;
  hunt?: HuntView;
}

export function seatToAct(world: FleetWorld): Seat {
  if (isReady(world, 1)) return seatToMove(world);
  return isReady(world, 0) ? 1 : 0;
}

function cellNameOf(world: FleetWorld, mark: Entity): string {
  return cellName(cellOf(world, mark), world.setup.size);
}

function viewShots(world: FleetWorld, board: Seat): Shot[] {
  return shotsOn(world, board).map((shot) => ({ at: cellNameOf(world, shot), result: resultOf(world, shot) }));
}

export function viewFleet(world: FleetWorld, seat: Seat): FleetView {
  const { size, touching, extraShot, salvo, powers, hunt } = world.setup;
  const foe = otherSeat(seat);
  const [own, other] = [world.seas[seat], world.seas[foe]];
  // A lost puzzle can be tried again, so it keeps its secret.
  const isUncovered = isOver(world) && !hunt?.puzzle;
  return {
    size,
    touching,
    extraShot,
    salvo,
    seat,
    phase: isOver(world) ? 'over' : isReady(world, 1) ? 'fire' : 'place',
    isToAct: !isOver(world) && seatToAct(world) === seat,
    ready: perSeat((each) => isReady(world, each)),
    ships: own.shapes,
    names: own.names,
    foeShips: other.shapes,
    foeNames: other.names,
    own: fleetOf(world, seat).map((ship) => viewShip(world, ship)),
    foes: fleetOf(world, foe).map((ship) => (isUncovered || !isAlive(world, ship) ? viewShip(world, ship) : null)),
    shots: viewShots(world, foe),
    incoming: viewShots(world, seat),
    water: waterOn(world, foe).map((mark) => cellNameOf(world, mark)),
    sighted: sightingsOn(world, foe).map((mark) => cellNameOf(world, mark)),
    powers: (powers?.[seat] ?? []).map((power, index) => ({ ...power, isSpent: isSpent(world, seat, index) })),
    volley: volleySize(world, seat),
    ...(hunt && { hunt: viewHunt(world) }),
  };
}
