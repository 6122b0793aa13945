import { describe, expect, test } from 'vitest';
import { dumpAtGate } from '../../bench/balance/strongholds.ts';
import { PACE } from '../../src/bots/raid/assault.ts';
import { playOut } from '../../src/bots/raid/play-out.ts';
import { createRaidBot } from '../../src/bots/raid/raid-bot.ts';
import data from '../../src/data/voyage/strongholds.json' with { type: 'json' };
import { builtInRoster } from '../../src/ecs/duel/roster.ts';
import { Match } from '../../src/ecs/match.ts';
import { isInReach } from '../../src/ecs/raid/defences.ts';
import { isOnBorder } from '../../src/ecs/raid/grid.ts';
import { LANDS } from '../../src/ecs/raid/kinds.ts';
import { raid } from '../../src/ecs/raid/raid.ts';
import { setupSchema } from '../../src/ecs/raid/setup.ts';
import { isAimTaken } from '../../src/ecs/raid/view.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { read } from '../../src/ecs/schema.ts';
import { armyOf, siegeSetup } from '../../src/series/voyage/siege-setup.ts';
import {
  builtInStrongholds,
  drawSite,
  readStrongholds,
  siegePlanSchema,
  siteOf,
  siteSchema,
  turnsOf,
} from '../../src/series/voyage/stronghold-sites.ts';

const STRONGHOLDS = builtInStrongholds();
const { monsters, chart } = builtInRoster();
const CREW = monsters.slice(3, 6).map((species) => ({ species, wounds: 0, siegePercent: 100 }));
const PARTY = { hero: 'king', ships: [4, 3, 3, 2], crew: CREW, chart };
const PLAN = { land: 'beach', aim: 'cage', towers: ['Fire', 'Grass'] };

function siteNamed(name, turn = 0) {
  const stronghold = STRONGHOLDS.find((each) => each.name === name);
  return siteOf(name, { ...PLAN, aim: stronghold.isFort ? 'town-hall' : 'cage' }, stronghold, turn);
}

describe('the maps', () => {
  test('are four to a land and two forts, each with its own outline and hint', () => {
    const small = STRONGHOLDS.filter(({ isFort }) => !isFort);
    expect(small.map(({ land }) => land)).toEqual(LANDS.flatMap((land) => new Array(4).fill(land)));
    expect(new Set(STRONGHOLDS.map(({ name }) => siteNamed(name).figures.outline.join())).size).toBe(14);
    expect(new Set(STRONGHOLDS.map(({ hint }) => hint)).size).toBe(14);
  });

  test.each(STRONGHOLDS)('$name can be raided in every turn, from gates on the shore and a safe start', (each) => {
    const sites = Array.from({ length: turnsOf(each) }, (_, turn) => siteNamed(each.name, turn));
    expect(new Set(sites.map(({ village }) => JSON.stringify(village))).size).toBe(sites.length);
    for (const site of sites) {
      const setup = siegeSetup(site, PARTY);
      expect(read(setupSchema, setup, 'The setup')).toEqual({ ok: true, value: setup });
      const { gates, outline, heroStart, structures } = site.figures;
      expect(gates.filter((gate) => !isOnBorder(outline, ...gate))).toEqual([]);
      const threats = site.village.structures.filter(({ kind, row, column }) => {
        const { weapon } = structures[kind];
        return weapon && isInReach(weapon.range, 0, (row - heroStart[0]) ** 2 + (column - heroStart[1]) ** 2);
      });
      expect(threats).toEqual([]);
    }
  });

  const redrawn = (from, to) => ({ map: data.strongholds[0].map.map((marks) => marks.replace(from, to)) });

  test.each([
    [{ land: 'moon' }, 'land must be "beach" or "marsh" or "ash", not "moon"'],
    [{ strength: 0 }, 'strength must be a whole number from 10 to 1,000, not 0'],
    [{ colour: 'red' }, 'colour is not a known field'],
    [redrawn('K', '?'), 'has a mark that is not known'],
    [redrawn('K', 'K.'), 'map must have rows of one length'],
    [redrawn(/W/g, 'C'), 'map has no W, and needs one'],
    [redrawn('**', '*.'), 'map must have one block of *, of 2 rows and 2 columns'],
    [redrawn('.K', 'hK'), 'map cannot be raided: the hut at row 16, column 0 is on the border'],
  ])('are refused by the name of a bad field: %#', (change, fault) => {
    const reading = () => readStrongholds({ strongholds: [{ ...data.strongholds[0], ...change }] });
    expect(reading).toThrow('stronghold 1 ("Back Door")');
    expect(reading).toThrow(fault);
  });

  test('Powder Wharf’s barrels open its wall to one archer', () => {
    const match = new Match(raid, siegeSetup(siteNamed('Powder Wharf'), PARTY), 0);
    match.play(0, { kind: 'deploy', troop: 'archer', at: [0, 14] });
    for (let tick = 0; tick < 100; tick++) match.tick();
    expect(match.view(0).structures).toContainEqual(expect.objectContaining({ kind: 'wall', health: 0 }));
  });
});

describe('a drawn site', () => {
  const hintsOf = (plan) =>
    new Set(Array.from({ length: 60 }, (_, seed) => drawSite('Isle', plan, createRandom(seed)).hint));

  test('is one of its land’s maps, or a fort where the aim is the town hall', () => {
    const hints = (passes) => new Set(STRONGHOLDS.filter(passes).map(({ hint }) => hint));
    for (const land of LANDS)
      expect(hintsOf({ ...PLAN, land })).toEqual(hints((each) => each.land === land && !each.isFort));
    expect(hintsOf({ ...PLAN, aim: 'town-hall' })).toEqual(hints(({ isFort }) => isFort));
  });

  test.each(['vault', 'cage', 'town-hall'])(
    'has one %s, follows its seed, and is read back as it was stored',
    (aim) => {
      const draw = () => drawSite('Isle', { ...PLAN, aim }, createRandom(7));
      const site = draw();
      expect(site.village).toMatchObject({ name: 'Isle', land: 'beach', aim });
      expect(site.village.structures.filter(({ kind }) => kind === aim)).toHaveLength(1);
      expect(read(siteSchema, JSON.parse(JSON.stringify(site)), 'The site')).toEqual({ ok: true, value: draw() });
    },
  );

  test('gives its towers the plan’s types in turn, so a plan needs one', () => {
    expect(siteNamed('Wizards’ Row').towerTypes).toEqual(['Fire', 'Grass', 'Fire', 'Grass', 'Fire']);
    expect(read(siegePlanSchema, { ...PLAN, towers: [] }, 'The plan').reason).toMatch(/towers must list at least 1/);
  });
});

describe('a landing party', () => {
  test('has what its ships carry, and lists the troops that they lack', () => {
    expect(armyOf([4, 3, 3, 2])).toEqual({ barbarian: 10, archer: 7, balloon: 0, tortoise: 1, sapper: 0 });
    expect(armyOf([])).toEqual({ barbarian: 0, archer: 0, balloon: 0, tortoise: 0, sapper: 0 });
  });

  test('scales a monster’s health, wounds and damage alike, and keeps its drawing', () => {
    const species = { ...monsters[0], sprite: 'stovepinch-evolved', health: 100, attack: 100 };
    const crew = [100, 200].map((siegePercent) => ({ species, wounds: 25, siegePercent }));
    expect(siegeSetup(siteNamed('Back Door'), { ...PARTY, crew }).monsters).toMatchObject([
      { sprite: 'stovepinch-evolved', figures: { health: 200, damage: 7 }, wounds: 50 },
      { sprite: 'stovepinch-evolved', figures: { health: 400, damage: 14 }, wounds: 100 },
    ]);
  });
});

describe('a Siege of a stronghold', () => {
  const setup = siegeSetup(siteNamed('Back Door'), PARTY);

  test.each(['easy', 'normal', 'hard'])('%s lands the whole crew', (level) => {
    const { units } = raid.view(playOut(setup, createRaidBot(level, 1, 2), PACE), 0);
    expect(units.flatMap(({ monster }) => monster ?? [])).toEqual(setup.monsters);
  });

  test('can be left as soon as the cage is down, which wins it', () => {
    const match = new Match(raid, setup, 0);
    const bot = createRaidBot('hard', 1, 2);
    for (let view = match.view(0); !view.isOver; view = match.view(0)) {
      const command = isAimTaken(view) ? { kind: 'retreat' } : bot(view);
      if (command) match.play(0, command);
      match.tick();
    }
    expect(match.outcome()).toMatchObject({ winner: 0, isAimTaken: true });
    expect(match.outcome().stars).toBeLessThan(3);
  });

  test('gives a dump in the hamlet a star, but not the aim, and costs it the crew', () => {
    const summary = raid.summary(playOut(setup, dumpAtGate(1), PACE));
    expect(summary).toMatchObject({ stars: 1, isAimTaken: false, fallenMonsters: [0, 1, 2] });
  });

  test('a bot that is shown another raid with the same figures plans afresh', () => {
    const moved = { ...setup, village: { ...setup.village, structures: setup.village.structures.slice(0, 12) } };
    const firstOrder = (bot, each) => bot(raid.view(raid.create(each, 0, raid.rulesVersion), 0));
    const bot = createRaidBot('normal', 1);
    const first = firstOrder(bot, setup);
    expect(firstOrder(bot, moved)).toEqual(firstOrder(createRaidBot('normal', 1), moved));
    expect(firstOrder(bot, moved)).not.toEqual(first);
  });
});
