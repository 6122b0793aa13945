import fc from 'fast-check';
import { createDuelBot } from '../../src/bots/duel/duel-bot.ts';
import { createFleetBot } from '../../src/bots/fleet/fleet-bot.ts';
import { createRaidBot } from '../../src/bots/raid/raid-bot.ts';
import bentShips from '../../src/data/bent-ships.json';
import { arena } from '../../src/ecs/arena/arena.ts';
import { duel } from '../../src/ecs/duel/duel.ts';
import { builtInRoster } from '../../src/ecs/duel/roster.ts';
import { builtInRules } from '../../src/ecs/duel/setup.ts';
import { placementsOf } from '../../src/ecs/fleet/commands.ts';
import { fleet } from '../../src/ecs/fleet/fleet.ts';
import { randomLayout } from '../../src/ecs/fleet/layouts.ts';
import { readOptions } from '../../src/ecs/fleet/setup.ts';
import { Match } from '../../src/ecs/match.ts';
import { raid } from '../../src/ecs/raid/raid.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { read } from '../../src/ecs/schema.ts';
import { duelsWithTraits } from './duels.ts';
import { conquestOptions, HALL, hero, villages } from './villages.ts';

const cell = fc.constantFrom('A1', 'b2', 'C 3', 'E5', 'Z9', '');
const offset = fc.integer({ min: -2, max: 2 });
const anyShape = fc.uniqueArray(fc.tuple(offset, offset), { minLength: 1, maxLength: 4, selector: String });

export const fleetOptions = fc
  .record({
    size: fc.integer({ min: 5, max: 9 }),
    ships: fc.array(fc.oneof(fc.integer({ min: 1, max: 5 }), fc.constantFrom(...Object.values(bentShips)), anyShape), {
      minLength: 1,
      maxLength: 6,
    }),
    touching: fc.boolean(),
    extraShot: fc.boolean(),
    salvo: fc.boolean(),
  })
  .filter((options) => readOptions(options).ok);

const power = fc.oneof(
  fc.record({ name: fc.constant('Trick'), effect: fc.constantFrom('fire', 'scan'), pattern: anyShape }),
  fc.record({ name: fc.constant('Net'), effect: fc.constant('snare'), turns: fc.integer({ min: 1, max: 3 }) }),
);
const powers = fc.array(power, { maxLength: 4 });

export const poweredFleetOptions = fc
  .tuple(fleetOptions, fleetOptions, fc.tuple(powers, powers))
  .map(([options, { ships }, powers]) => ({ ...options, secondShips: ships, powers }))
  .filter((options) => readOptions(options).ok);

const few = fc.integer({ min: 1, max: 3 });
const huntPower = fc.oneof(
  power,
  fc.record({ name: fc.constant('Bolt'), effect: fc.constant('seek'), shots: few }),
  fc.record({ name: fc.constant('Wall'), effect: fc.constant('wall'), blocks: few }),
);
const perk = fc.record({
  name: fc.constant('Charm'),
  kind: fc.constantFrom('spread', 'delay', 'mend', 'block', 'sighting'),
  amount: few,
});
const hunt = fc.record({
  clues: fc.nat(10),
  wounds: fc.array(fc.nat(6), { maxLength: 2 }),
  perks: fc.array(perk, { maxLength: 5 }),
});

const huntOptions = fc
  .tuple(fleetOptions, hunt, fc.array(huntPower, { maxLength: 4 }))
  .map(([{ size, ships, touching }, hunt, powers]) => ({
    size,
    ships: [20, 9, 2],
    secondShips: ships,
    touching,
    powers: [powers, []],
    hunt,
  }));

const line = fc.record({ line: fc.constantFrom('row', 'column'), index: fc.nat(4) });
const drawnLayout = ({ size, secondShips, touching }, seed) => {
  const setup = readOptions({ size, ships: secondShips, touching }).value;
  return placementsOf(randomLayout(setup, createRandom(seed)), size);
};

const huntPuzzleOptions = fc
  .tuple(fleetOptions, fc.uniqueArray(line, { selector: JSON.stringify }), fc.nat())
  .map(([{ size, ships, touching }, lines, seed]) => {
    const options = { size, secondShips: ships, touching };
    return { ...options, hunt: { puzzle: { layout: drawnLayout(options, seed), lines } } };
  });

/** A puzzle's secret is in its setup. */
function huntPuzzleSecrets(options, seed) {
  const layouts = [seed, seed + 1].map((each) => drawnLayout(options, each));
  fc.pre(JSON.stringify(layouts[0]) !== JSON.stringify(layouts[1]));
  return layouts.map((layout) => ({
    keeper: 1,
    options: { ...options, hunt: { puzzle: { layout, lines: [] } } },
    commands: [{ kind: 'note', at: ['A1', 'C3'] }],
  }));
}

/** A Hunt's secret comes from its seed. Clues and sightings are meant to tell of it, so these have none. */
function huntSecrets({ hunt, ...rest }, seed) {
  const perks = hunt.perks.filter(({ kind }) => kind !== 'sighting');
  const options = { ...rest, hunt: { ...hunt, clues: 0, perks } };
  const seeds = [seed, seed + 1];
  fc.pre(new Set(seeds.map((each) => JSON.stringify(Match.start(fleet, options, each).view(1).own))).size === 2);
  return seeds.map((ownSeed) => ({ keeper: 1, options, ownSeed, commands: [{ kind: 'note', at: ['A1', 'C3'] }] }));
}

const figure = fc.integer({ min: 1, max: 99 });
const arenaMonster = fc.record({
  name: fc.constant('Imp'),
  health: figure,
  attack: figure,
  type: fc.constantFrom('Fire', 'Water', undefined),
});
const arenaTeam = fc.record({ name: fc.constant('Imps'), monsters: fc.array(arenaMonster, { minLength: 1 }) });
const small = fc.integer({ min: -1, max: 4 });

const ROSTER = builtInRoster();
const team = fc.shuffledSubarray(ROSTER.monsters, { minLength: 1, maxLength: 3 });
const wounds = fc.array(fc.nat(150), { maxLength: 3 });

const unevenDuels = fc.record({
  teams: fc.tuple(team, team),
  wounds: fc.tuple(wounds, wounds),
  first: fc.constantFrom(0, 1),
  chart: fc.constant(ROSTER.chart),
  rules: fc.constant(builtInRules()),
});

const spent = fc.array(fc.array(fc.nat(4), { maxLength: 4 }), { maxLength: 3 });
const limitedDuels = fc
  .tuple(
    fc.oneof(unevenDuels, duelsWithTraits()),
    fc.record({ spent: fc.tuple(spent, spent), turnLimit: fc.integer({ min: 1, max: 30 }), noDice: fc.boolean() }),
    fc.tuple(fc.nat(2), fc.nat(2)),
  )
  .map(([setup, options, leads]) => ({
    ...setup,
    ...options,
    leads: leads.map((lead, seat) => lead % setup.teams[seat].length),
  }));

const type = fc.constantFrom(...Object.keys(ROSTER.chart));
const raidMonster = fc.record({
  name: fc.constant('Imp'),
  sprite: fc.constant('imp'),
  type,
  figures: fc.record({ health: figure, damage: figure, speed: fc.constant(2), range: fc.constantFrom(1, 4) }),
  wounds: fc.nat(50),
});
const monsterSieges = fc
  .tuple(
    villages,
    hero,
    fc.array(raidMonster, { minLength: 1, maxLength: 3 }),
    fc.array(type, { minLength: 1, maxLength: 4 }),
  )
  .map(([village, hero, monsters, towerTypes]) => ({
    ...raid.setup({ village, hero }),
    monsters,
    towerTypes,
    chart: ROSTER.chart,
  }));

/** For a setup that no options lead to. It is checked, as a record's would be. */
const fromSetup = (game) => ({ ...game, setup: (setup) => orThrow(read(game.schemas.setup, setup, 'The setup')) });

/**
 * What the contract suite needs of each game. `secrets` gives two openings, as options and seat 0's commands, that
 * differ only in what the seat `keeper` alone may know. Each may have its `ownSeed`.
 */
const PLAIN = [
  {
    game: duel,
    options: fc.record({ first: fc.constantFrom(0, 1) }),
    createBot: (level, seed) => createDuelBot(level, seed, { budget: 300 }),
    levels: ['easy', 'normal', 'hard'],
    nearCommands: fc.record({
      kind: fc.constantFrom('ability', 'lead', 'switch', 'replace', 'guard'),
      ability: small,
      monster: small,
    }),
    secrets: (options) => [0, 2].map((monster) => ({ keeper: 0, options, commands: [{ kind: 'lead', monster }] })),
  },
  {
    game: arena,
    options: fc.record({ rules: fc.constantFrom('basic', 'types', 'smart'), teams: fc.tuple(arenaTeam, arenaTeam) }),
    createBot: () => () => null,
    levels: ['none'],
    nearCommands: fc.constant({ kind: 'attack' }),
  },
  {
    game: fleet,
    options: fleetOptions,
    createBot: createFleetBot,
    levels: ['easy', 'normal', 'hard'],
    nearCommands: fc.record({
      kind: fc.constantFrom('place', 'ready', 'fire', 'arrange', 'power', 'note'),
      ship: small,
      power: small,
      at: fc.oneof(cell, fc.array(cell, { maxLength: 3 })),
      facing: fc.constantFrom('right', 'up', 'in'),
      ships: fc.array(fc.option(fc.record({ at: cell })), { maxLength: 4 }),
    }),
    secrets(options, seed) {
      const setup = readOptions(options).value;
      const [one, other] = [0, 1].map((draw) => ({
        kind: 'arrange',
        ships: placementsOf(randomLayout(setup, createRandom(seed, draw)), setup.size),
      }));
      fc.pre(JSON.stringify(one) !== JSON.stringify(other));
      return [[one], [one, other]].map((placing) => ({
        keeper: 0,
        options,
        commands: [...placing, { kind: 'ready' }],
      }));
    },
  },
  {
    game: raid,
    options: fc.oneof(fc.record({ level: fc.constantFrom(1, 2), hero }), fc.record({ village: villages, hero })),
    createBot: createRaidBot,
    levels: ['normal'],
    runs: 4,
    nearCommands: fc.record({
      kind: fc.constantFrom('deploy', 'spell', 'move', 'send', 'attack', 'special'),
      troop: fc.constantFrom('archer', 'sapper', 'monster', 'dragon'),
      gate: small,
      to: fc.tuple(fc.nat(45), fc.nat(45)),
      spell: fc.constantFrom('rage', 'heal'),
      facing: fc.constantFrom('up', null, 'in'),
    }),
    secrets: () =>
      [5, 30].map((row) => ({
        keeper: 1,
        options: { village: { structures: [{ kind: 'trap', row, column: 9 }, HALL] } },
        commands: [{ kind: 'deploy', troop: 'archer', gate: 1 }],
      })),
  },
];

const variant = (game, title, changes) => ({ ...PLAIN.find((each) => each.game === game), title, ...changes });

export const GAMES = [
  ...PLAIN.map((each) => ({ ...each, title: each.game.name })),
  variant(duel, 'duel of small, wounded teams', {
    game: fromSetup(duel),
    options: unevenDuels,
    runs: 10,
    secrets: undefined,
  }),
  variant(duel, 'duel with traits, patterns and guarding', {
    game: fromSetup(duel),
    options: duelsWithTraits(),
    secrets: undefined,
  }),
  variant(duel, 'duel from mid-battle, with a turn limit and no dice', {
    game: fromSetup(duel),
    options: limitedDuels,
    secrets: undefined,
  }),
  variant(fleet, 'fleet with two fleets and powers', { options: poweredFleetOptions, runs: 10 }),
  variant(fleet, 'fleet as a Hunt', { options: huntOptions, secrets: huntSecrets }),
  variant(fleet, 'fleet as a Hunt puzzle', { options: huntPuzzleOptions, secrets: huntPuzzleSecrets }),
  variant(raid, 'raid with monsters', { game: fromSetup(raid), options: monsterSieges, runs: 2, secrets: undefined }),
  variant(raid, 'raid with Conquest’s pieces', { options: conquestOptions, secrets: undefined }),
];
