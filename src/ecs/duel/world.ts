import { scramble } from '../random.ts';
import { type Pair, perSeat, SEATS, type Seat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { rollDice } from '../systems/dice.ts';
import { querySides, queryTeams } from '../systems/teams.ts';
import { giveTurnTo, turnsTaken } from '../systems/turn-order.ts';
import { type TypeTable, tabulate } from '../type-chart.ts';
import { createGameWorld, type Entity, type GameWorld, NOBODY, setComponents, spawn } from '../world.ts';
import { COMPONENTS } from './components.ts';
import type { DuelEvent, Who } from './events.ts';
import { withoutDice } from './no-dice.ts';
import { type Species, TEAM_SIZE } from './roster.ts';
import type { DuelSetup } from './setup.ts';

/** What `Uses` holds for an ability that never runs out. */
export const UNLIMITED = -1;

/** What `Side.guard` holds through the foe's turn after a guard, and then through its own, in which it cannot guard. */
export const GUARDING = 2;
export const RESTING = 1;

/**
 * No entity or component comes or goes in a battle, so all that changes is in `state`. For the same reason the two
 * queries run once, at creation: a search cannot afford one in each action.
 */
export interface DuelWorld extends GameWorld<typeof COMPONENTS> {
  setup: DuelSetup;
  rulesVersion: number;
  table: TypeTable;
  sides: Pair<Entity>;
  teams: Pair<readonly Entity[]>;
  /** Where the systems report what they do. A search leaves it null and allocates nothing. */
  events: DuelEvent[] | null;
  /** Answers each chance. A search puts its own function here, to try both answers without seeing the dice. */
  luck: (world: DuelWorld, percent: number, isAim: boolean) => boolean;
  /** The seat whose turn is being played, until its statuses have counted that turn. Each action sets it afresh. */
  turnInPlay: Seat | null;
  /** Lets a battle with no traits skip all search for them. */
  hasTraits: boolean;
  /** How many effects traits have had in the action that is being played. Each action sets it afresh. */
  traitEffects: number;
  /** True while a trait's effects are applied. */
  isTraitActing: boolean;
}

function spawnMonster(world: DuelWorld, seat: Seat, place: number): void {
  const species = world.setup.teams[seat][place];
  const wounds = world.setup.wounds?.[seat].at(place) ?? 0;
  const spent = world.setup.spent?.[seat].at(place) ?? [];
  const usesLeft = species.abilities.map(({ uses }, slot) =>
    uses === undefined ? UNLIMITED : Math.max(0, uses - (spent.at(slot) ?? 0)),
  );
  spawn(world, {
    Member: { seat, place },
    Health: { current: Math.max(1, species.health - wounds), max: species.health },
    Attack: { power: species.attack },
    Defence: { power: species.defence },
    Type: { index: world.table.types.indexOf(species.type) },
    StatusEffect: {},
    StatusStrength: {},
    Fighter: {},
    Uses: Object.fromEntries(usesLeft.entries()),
  });
}

export function createDuelWorld(setup: DuelSetup, seed: number, rulesVersion: number): DuelWorld {
  const world: DuelWorld = createGameWorld(COMPONENTS, 2 * (1 + TEAM_SIZE), {
    setup: setup.noDice ? { ...setup, teams: perSeat((seat) => setup.teams[seat].map(withoutDice)) } : setup,
    rulesVersion,
    table: tabulate(setup.chart),
    sides: perSeat(() => NOBODY),
    teams: perSeat((): Entity[] => []),
    events: null,
    luck: rollDice,
    turnInPlay: null,
    hasTraits: setup.teams.flat().some(({ traits }) => traits?.length),
    traitEffects: 0,
    isTraitActing: false,
  });
  setComponents(world, world.matchEntity, { Dice: { state: scramble(seed) }, Intent: {} });
  for (const seat of SEATS) {
    spawn(world, { Owner: { seat }, Side: { active: NOBODY } });
    for (const place of setup.teams[seat].keys()) spawnMonster(world, seat, place);
  }
  world.sides = querySides(world, world.components.Side);
  world.teams = queryTeams(world, [world.components.Fighter, world.components.Health]);
  giveTurnTo(world, setup.first);
  return world;
}

export function activeOf(world: DuelWorld, seat: Seat): Entity {
  return world.components.Side.active[world.sides[seat]];
}

export function seatOf(world: DuelWorld, monster: Entity): Seat {
  return world.components.Member.seat[monster] as Seat;
}

export function whoIs(world: DuelWorld, monster: Entity): Who {
  return { seat: seatOf(world, monster), slot: world.components.Member.place[monster] };
}

export function speciesOf(world: DuelWorld, monster: Entity): Species {
  return world.setup.teams[seatOf(world, monster)][world.components.Member.place[monster]];
}

/** The first living monster after the active one, going round the team. */
export function nextOnBench(world: DuelWorld, seat: Seat): Entity {
  const team = world.teams[seat];
  const activeSlot = team.indexOf(activeOf(world, seat));
  for (let step = 1; step < team.length; step++) {
    const monster = team[(activeSlot + step) % team.length];
    if (isAlive(world, monster)) return monster;
  }
  return NOBODY;
}

export function isGuarding(world: DuelWorld, monster: Entity): boolean {
  const { guard, active } = world.components.Side;
  const side = world.sides[seatOf(world, monster)];
  return guard[side] === GUARDING && active[side] === monster;
}

export function isTrapped(world: DuelWorld, monster: Entity): boolean {
  return world.components.StatusEffect.trap[monster] > 0;
}

/** A round is a turn of each side. The first is round 1. */
export function roundOf(world: DuelWorld): number {
  return (turnsTaken(world) >> 1) + 1;
}
