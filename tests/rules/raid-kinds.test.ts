import { describe, expect, test } from 'vitest';
import { createRaidBot } from '../../src/bots/raid/raid-bot.ts';
import { Match } from '../../src/ecs/match.ts';
import { raid } from '../../src/ecs/raid/raid.ts';
import { read } from '../../src/ecs/schema.ts';

const STRUCTURES = [
  { kind: 'town-hall', row: 17, column: 19 },
  { kind: 'cannon', row: 10, column: 20 },
];
const IMP = {
  name: 'Imp',
  sprite: 'imp',
  type: 'Fire',
  figures: { health: 50, damage: 9, speed: 2, range: 1 },
  wounds: 0,
};

const only = (table, kinds) => Object.fromEntries(kinds.map((kind) => [kind, table[kind]]));
const readSetup = (setup) => read(raid.schemas.setup, setup, 'The setup');

/** A setup whose table has only the kinds that its match has. */
function leanSetup(hero, troops) {
  const setup = raid.setup({ hero, village: { structures: STRUCTURES } });
  const { figures } = setup;
  figures.army = only(figures.army, troops);
  figures.units = only(figures.units, [hero, ...troops]);
  figures.structures = only(figures.structures, ['town-hall', 'cannon']);
  return setup;
}

function playedByBot(setup) {
  const match = new Match(raid, setup, 0);
  const bot = createRaidBot('hard', 1, 3);
  while (!match.outcome()) {
    const command = bot(match.view(0));
    if (command) expect(match.play(0, command).ok).toBe(true);
    match.tick();
  }
  return match;
}

describe('a setup with figures for only some kinds', () => {
  test('is read as it is written', () => {
    expect(readSetup(leanSetup('king', ['archer'])).value).toStrictEqual(leanSetup('king', ['archer']));
  });

  test.each([
    ['units', 'king'],
    ['units', 'archer'],
    ['structures', 'cannon'],
  ])('is refused where it lacks %s, %s', (table, kind) => {
    const setup = leanSetup('king', ['archer']);
    delete setup.figures[table][kind];
    expect(readSetup(setup).reason).toBe(`The setup: figures, ${table}, ${kind} is missing, and this raid needs it.`);
  });

  test('shows and deploys only the troops of its army', () => {
    const match = new Match(raid, leanSetup('king', ['archer']), 0);
    expect(match.view(0).reserves).toStrictEqual({ archer: 4, monster: 0, rage: 1, heal: 1 });
    expect(match.play(0, { kind: 'deploy', troop: 'balloon', gate: 1 }).reason).toBe(
      'This raid’s army has no balloons.',
    );
  });

  test.each([
    ['king', ['archer']],
    ['queen', []],
  ])('is won by a bot with the %s, the troops %j and a monster', (hero, troops) => {
    const match = playedByBot({ ...leanSetup(hero, troops), monsters: [IMP] });
    expect(match.outcome().stars).toBe(3);
  });
});

test('the order of a table’s keys does not change a bot’s raid', () => {
  const [one, other] = [
    ['barbarian', 'archer', 'balloon'],
    ['balloon', 'archer', 'barbarian'],
  ].map((troops) => playedByBot(leanSetup('king', troops)).record().commands);
  expect(one).toEqual(other);
});
