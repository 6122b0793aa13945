import type { Game, Played } from '../game.ts';
import { orThrow, refuse } from '../result.ts';
import { otherSeat, type Pair, perSeat, type Seat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { commandSchema, type FleetCommand } from './commands.ts';
import { fleetFacts } from './facts.ts';
import { type FleetEvent, fire } from './firing.ts';
import { openHunt } from './hunt/opening.ts';
import { playHunt } from './hunt/play.ts';
import { type HuntSummary, summariseHunt } from './hunt/view.ts';
import { resultOf, shotsOn } from './marks.ts';
import { arrange, declareReady, place } from './placing.ts';
import { usePower } from './powers.ts';
import { type FleetSetup, readOptions, setupSchema } from './setup.ts';
import { type FleetView, seatToAct, viewFleet } from './view.ts';
import { excessWork } from './work.ts';
import { afloatOf, createFleetWorld, type FleetWorld, fleetOf, isReady } from './world.ts';

/** Each figure is by seat. */
export interface FleetSummary {
  shots: Pair<number>;
  hits: Pair<number>;
  afloat: Pair<number>;
  /** The places in its fleet of the ships that it lost. */
  sunk: Pair<number[]>;
  hunt?: HuntSummary;
}

export interface Fleet {
  setup: FleetSetup;
  world: FleetWorld;
  command: FleetCommand;
  event: FleetEvent;
  view: FleetView;
  summary: FleetSummary;
}

function create(setup: FleetSetup, seed: number): FleetWorld {
  const world = createFleetWorld(setup);
  if (setup.hunt) openHunt(world, setup.hunt, seed);
  return world;
}

function play(world: FleetWorld, seat: Seat, command: FleetCommand): Played<FleetEvent> {
  if (world.setup.hunt) return playHunt(world, command);
  if (command.kind === 'note') return refuse('Only a Hunt takes notes.');
  if (command.kind === 'fire' || command.kind === 'power') {
    if (!isReady(world, 1)) return refuse('Both fleets must be ready first.');
    return command.kind === 'fire' ? fire(world, seat, command.at) : usePower(world, seat, command.power, command.at);
  }
  if (isReady(world, seat)) return refuse('Your fleet has sailed, and cannot be moved. Fire at a cell, such as B4.');
  if (command.kind === 'ready') return declareReady(world, seat) ?? { ok: true, events: [{ kind: 'ready', seat }] };
  const refusal =
    command.kind === 'place' ? place(world, seat, command.ship, command) : arrange(world, seat, command.ships);
  return refusal ?? { ok: true, events: [] };
}

function summary(world: FleetWorld): FleetSummary {
  const fired = perSeat((seat) => shotsOn(world, otherSeat(seat)).map((shot) => resultOf(world, shot)));
  return {
    shots: perSeat((seat) => fired[seat].length),
    hits: perSeat((seat) => fired[seat].filter((result) => result !== 'miss').length),
    afloat: perSeat((seat) => afloatOf(world, seat)),
    sunk: perSeat((seat) => fleetOf(world, seat).flatMap((ship, place) => (isAlive(world, ship) ? [] : [place]))),
    ...(world.setup.hunt && { hunt: summariseHunt(world) }),
  };
}

export const fleet: Game<Fleet> = {
  name: 'fleet',
  rulesVersion: 1,
  schemas: { setup: setupSchema, command: commandSchema },
  setup: (options) => orThrow(readOptions(options)),
  create,
  waitingFor: seatToAct,
  play,
  view: viewFleet,
  excessWork,
  summary,
  facts: fleetFacts,
};
