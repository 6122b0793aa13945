import { scramble } from '../random.ts';
import { type Pair, perSeat, type Seat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { rollDice } from '../systems/dice.ts';
import { giveTurnTo, turnsTaken } from '../systems/turn-order.ts';
import { type TypeTable, tabulate } from '../type-chart.ts';
import { createGameWorld, type Entity, NOBODY, setComponents, spawn, type World } from '../world.ts';
import type { DuelEvent, Who } from './events.ts';
import { type Species, TEAM_SIZE } from './roster.ts';
import type { DuelSetup } from './setup.ts';

const COMPONENTS = [
  'Dice',
  'Side',
  'Owner',
  'Health',
  'Attack',
  'Defence',
  'Type',
  'StatusEffect',
  'StatusStrength',
  'Fighter',
  'Uses',
] as const;

/** What `Uses` holds for an ability that never runs out. */
export const UNLIMITED = -1;

/** Entities and their components are fixed at creation: all that changes in a battle is in `state`. */
export interface DuelWorld extends World<(typeof COMPONENTS)[number]> {
  setup: DuelSetup;
  table: TypeTable;
  sides: Pair<Entity>;
  teams: Pair<Entity[]>;
  /** By entity. */
  species: Species[];
  /** Where the systems report what they do. A search leaves it null and allocates nothing. */
  events: DuelEvent[] | null;
  /** Answers each chance. A search puts its own function here, to try both answers without seeing the dice. */
  luck: (world: DuelWorld, percent: number) => boolean;
}

function spawnMonster(world: DuelWorld, seat: Seat, species: Species, wounds = 0): Entity {
  const monster = spawn(world, {
    Owner: { seat },
    Health: { current: Math.max(1, species.health - wounds), max: species.health },
    Attack: { power: species.attack },
    Defence: { power: species.defence },
    Type: { index: world.table.types.indexOf(species.type) },
    StatusEffect: {},
    StatusStrength: {},
    Fighter: {},
    Uses: Object.fromEntries(species.abilities.map(({ uses }, slot) => [slot, uses ?? UNLIMITED])),
  });
  world.species[monster] = species;
  return monster;
}

export function createDuelWorld(setup: DuelSetup, seed: number): DuelWorld {
  const world: DuelWorld = createGameWorld(COMPONENTS, 2 * (1 + TEAM_SIZE), {
    setup,
    table: tabulate(setup.chart),
    sides: perSeat(() => NOBODY),
    teams: perSeat((): Entity[] => []),
    species: [],
    events: null,
    luck: rollDice,
  });
  setComponents(world, world.matchEntity, { Dice: { state: scramble(seed) } });
  world.sides = perSeat((seat) => spawn(world, { Owner: { seat }, Side: { active: NOBODY } }));
  world.teams = perSeat((seat) =>
    setup.teams[seat].map((species, slot) => spawnMonster(world, seat, species, setup.wounds?.[seat].at(slot))),
  );
  giveTurnTo(world, setup.first);
  return world;
}

export function activeOf(world: DuelWorld, seat: Seat): Entity {
  return world.components.Side.active[world.sides[seat]];
}

export function seatOf(world: DuelWorld, monster: Entity): Seat {
  return world.components.Owner.seat[monster] as Seat;
}

export function whoIs(world: DuelWorld, monster: Entity): Who {
  const seat = seatOf(world, monster);
  return { seat, slot: world.teams[seat].indexOf(monster) };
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

export function isTrapped(world: DuelWorld, monster: Entity): boolean {
  return world.components.StatusEffect.trap[monster] > 0;
}

/** A round is a turn of each side. The first is round 1. */
export function roundOf(world: DuelWorld): number {
  return (turnsTaken(world) >> 1) + 1;
}
