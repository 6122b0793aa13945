import type { Level } from '../../bots/bot.ts';
import type { ArenaSetup } from '../../ecs/arena/setup.ts';
import { duel } from '../../ecs/duel/duel.ts';
import type { Species } from '../../ecs/duel/roster.ts';
import type { DuelSetup } from '../../ecs/duel/setup.ts';
import { fleet } from '../../ecs/fleet/fleet.ts';
import type { FleetSetup, Power } from '../../ecs/fleet/setup.ts';
import type { Figures } from '../../ecs/raid/figures.ts';
import { raid } from '../../ecs/raid/raid.ts';
import type { RaidMonster, RaidSetup } from '../../ecs/raid/setup.ts';
import { MAX_SEED } from '../../ecs/random.ts';
import { orThrow } from '../../ecs/result.ts';
import { read, type Schema } from '../../ecs/schema.ts';
import { share } from './figures.ts';
import { pitSetup } from './pit.ts';
import { altered } from './relics.ts';
import { afloat, type Mate, randomFor, type Stop, stopOf, type Voyage } from './state.ts';
import { buildStronghold } from './stronghold.ts';

/** An ordinary match, with the player in seat 0. The `seed` is the match's, and that of the enemy's bot. */
export type Battle = { seed: number; level: Level } & (
  | { game: 'duel'; setup: DuelSetup }
  | { game: 'fleet'; setup: FleetSetup }
  | { game: 'raid'; setup: RaidSetup }
  | { game: 'arena'; setup: ArenaSetup }
);

/** A monster's attack in a Duel is this many times its damage in a Siege. */
const SIEGE_DAMAGE_SCALE = 14;
const SMALLEST_BALLOON_CARRIER = 3;

/** A relic that was edited into nonsense is caught here, by the game's own check. */
function withRelics<Setup>(
  game: 'duel' | 'fleet' | 'raid',
  schema: Schema<Setup>,
  setup: unknown,
  { relics }: Voyage,
): Setup {
  return orThrow(read(schema, altered(game, setup, relics), 'The setup, as the relics leave it'));
}

/** A stop's monsters, as its difficulty and the tier make them. */
export function foesAt({ tier }: Voyage, { monsters, difficulty }: Stop): Species[] {
  const strength = share(difficulty.strength, tier.strengthPercent);
  return monsters.map((species) => ({
    ...species,
    health: Math.max(1, share(species.health, strength)),
    attack: share(species.attack, (100 + strength) / 2),
  }));
}

/** What the Siege of the fortress has cost a guardian. */
export function starWounds({ rules }: Voyage, { health }: Species, stars: number): number {
  return share(health, stars * rules.starWoundsPercent);
}

function duelSetup(voyage: Voyage, stars: number): DuelSetup {
  const { crew, rules } = voyage;
  const foes = foesAt(voyage, stopOf(voyage));
  const setup: DuelSetup = {
    teams: [crew.map(({ species }) => species), foes],
    wounds: [crew.map(({ wounds }) => wounds), foes.map((foe) => starWounds(voyage, foe, stars))],
    first: 0,
    chart: rules.typeChart,
    rules: { ...rules.duel, secondShield: 0 },
  };
  return withRelics('duel', duel.schemas.setup, setup, voyage);
}

/** The crew's powers at sea: one for each type in it. */
export function powersOf({ rules }: Voyage, crew: Pick<Mate, 'species'>[]): Power[] {
  return [...new Set(crew.map(({ species }) => species.type))].flatMap((type) => rules.powers[type] ?? []);
}

function fleetSetup(voyage: Voyage): FleetSetup {
  const { rules, tier, crew } = voyage;
  const foePowers = randomFor(voyage, 'match').shuffle(Object.values(rules.powers)).slice(0, tier.foePowers);
  const options = {
    size: rules.boardSize,
    ships: afloat(voyage).map(({ size }) => size),
    secondShips: stopOf(voyage).ships,
    powers: [powersOf(voyage, crew), foePowers],
  };
  return withRelics('fleet', fleet.schemas.setup, options, voyage);
}

/** The troops that the ships afloat carry, before any relic changes them. */
export function armyOf(voyage: Voyage): Record<'barbarian' | 'archer' | 'balloon', number> {
  const ships = afloat(voyage);
  return {
    barbarian: 2 * ships.length,
    archer: ships.length,
    balloon: ships.filter(({ size }) => size >= SMALLEST_BALLOON_CARRIER).length,
  };
}

function landed({ species, wounds }: Mate): RaidMonster {
  const { id, sprite = id, name, type, health, attack } = species;
  const figures = { health, damage: Math.max(1, Math.round(attack / SIEGE_DAMAGE_SCALE)), speed: 2, range: 1 };
  return { name, sprite, type, figures, wounds };
}

/**
 * The town hall and the defences have `masonry` percent of their health, and their damage grows a third as fast. Huts
 * stay as they are, so that one star is always in reach.
 */
function fortified({ structures }: Figures, masonry: number): Figures['structures'] {
  const hardened = { ...structures };
  for (const kind of ['town-hall', 'cannon', 'tower', 'mortar'] as const) {
    const { health, weapon } = structures[kind];
    const armed = weapon && { weapon: { ...weapon, damage: share(weapon.damage, 100 + (masonry - 100) / 3) } };
    hardened[kind] = { ...structures[kind], ...armed, health: share(health, masonry) };
  }
  return hardened;
}

function siegeSetup(voyage: Voyage): RaidSetup {
  const { name, towers, difficulty } = stopOf(voyage);
  const { cannons, mortars, masonry } = difficulty;
  const garrison = { towers: towers.length, cannons: cannons + voyage.tier.extraCannons, mortars };
  const { siege, typeChart } = voyage.rules;
  const figures = { ...siege, structures: fortified(siege, masonry), army: armyOf(voyage) };
  const setup: RaidSetup = {
    rules: 'siege',
    figures,
    hero: voyage.hero,
    village: buildStronghold(name, garrison, figures, randomFor(voyage, 'village')),
    monsters: voyage.crew.map(landed),
    towerTypes: towers,
    chart: typeChart,
  };
  return withRelics('raid', raid.schemas.setup, setup, voyage);
}

/** The battle that the voyage is at, or undefined if its step is not a battle. */
export function battleOf(voyage: Voyage): Battle | undefined {
  const { step } = voyage;
  const { foes, guardians } = voyage.tier;
  const opponent = (): Pick<Battle, 'seed' | 'level'> => ({
    seed: randomFor(voyage, 'match').below(MAX_SEED),
    level: stopOf(voyage).kind === 'fortress' ? guardians : foes,
  });
  switch (step.kind) {
    case 'duel':
      return { game: 'duel', setup: duelSetup(voyage, step.stars), ...opponent() };
    case 'fleet':
      return { game: 'fleet', setup: fleetSetup(voyage), ...opponent() };
    case 'raid':
      return { game: 'raid', setup: siegeSetup(voyage), ...opponent() };
    case 'arena':
      return { game: 'arena', setup: pitSetup(voyage, step.lineUp, step.order), ...opponent() };
    default:
      return undefined;
  }
}
