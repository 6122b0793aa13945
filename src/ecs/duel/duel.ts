import type { Game, Played } from '../game.ts';
import { refuse } from '../result.ts';
import { otherSeat, type Pair, perSeat, SEATS, type Seat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { turnsTaken } from '../systems/turn-order.ts';
import { phaseOf, SEND_IN, seatToAct, whyIllegal } from './actions.ts';
import { actionOf, commandOf, commandSchema, type DuelCommand } from './commands.ts';
import type { DuelEvent } from './events.ts';
import { duelFacts } from './facts.ts';
import { type DuelSetup, setUpDuel, setupSchema } from './setup.ts';
import { act } from './turn.ts';
import { type DuelView, viewDuel } from './view.ts';
import { createDuelWorld, type DuelWorld } from './world.ts';

export interface DuelSummary {
  turns: number;
  /** By seat: the health of its whole team. */
  healthLeft: Pair<number>;
  /** By seat: how many of the other side's monsters were knocked out. */
  defeated: Pair<number>;
  /** By seat: the health of each monster. */
  healths: Pair<number[]>;
}

export interface Duel {
  setup: DuelSetup;
  world: DuelWorld;
  command: DuelCommand;
  event: DuelEvent;
  view: DuelView;
  summary: DuelSummary;
}

/** The leads that a setup names come out as if they had been chosen. */
function create(setup: DuelSetup, seed: number, rulesVersion: number): DuelWorld {
  const world = createDuelWorld(setup, seed, rulesVersion);
  if (setup.leads) for (const seat of SEATS) act(world, seat, SEND_IN + setup.leads[seat]);
  return world;
}

function play(world: DuelWorld, seat: Seat, command: DuelCommand): Played<DuelEvent> {
  const action = actionOf(command);
  const expected = commandOf(action, phaseOf(world)).kind;
  if (command.kind !== expected) return refuse(`A monster is sent in with "${expected}" now, not "${command.kind}".`);
  const reason = whyIllegal(world, seat, action);
  if (reason) return refuse(reason);

  const events: DuelEvent[] = [];
  world.events = events;
  act(world, seat, action);
  world.events = null;
  return { ok: true, events };
}

function summary(world: DuelWorld): DuelSummary {
  const { current } = world.components.Health;
  return {
    turns: turnsTaken(world),
    healthLeft: perSeat((seat) => world.teams[seat].reduce((total, monster) => total + current[monster], 0)),
    defeated: perSeat((seat) => world.teams[otherSeat(seat)].filter((monster) => !isAlive(world, monster)).length),
    healths: perSeat((seat) => world.teams[seat].map((monster) => current[monster])),
  };
}

export const duel: Game<Duel> = {
  name: 'duel',
  rulesVersion: 2,
  schemas: { setup: setupSchema, command: commandSchema },
  setup: setUpDuel,
  create,
  waitingFor: seatToAct,
  play,
  view: viewDuel,
  redact: (event, seat) => (event.kind === 'lead-chosen' && event.seat !== seat ? { ...event, slot: null } : event),
  summary,
  facts: duelFacts,
};
