import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { duel } from '../../src/ecs/duel/duel.ts';
import { builtInRoster, readRosterFile } from '../../src/ecs/duel/roster.ts';
import { Match } from '../../src/ecs/match.ts';

const readText = (text) => readRosterFile(new Blob([text]));

function edited(edit) {
  const roster = builtInRoster();
  edit(roster.monsters, roster);
  return JSON.stringify(roster, null, 2);
}

describe('the built-in roster', () => {
  const { monsters, chart } = builtInRoster();

  test('has four drawn monsters of each of five types', () => {
    expect(Object.keys(chart).map((type) => monsters.filter((each) => each.type === type).length)).toEqual([
      4, 4, 4, 4, 4,
    ]);
    expect(monsters.filter(({ id }) => existsSync(`public/sprites/monsters/${id}.svg`))).toHaveLength(20);
  });

  test('gives each monster one signature, which works like no other ability', () => {
    const workings = ({ effects }) => JSON.stringify(effects, (_, value) => (typeof value === 'number' ? 0 : value));
    for (const { abilities } of monsters) expect(abilities.filter(({ signature }) => signature)).toHaveLength(1);
    const signatures = monsters.map(({ abilities }) => workings(abilities.find(({ signature }) => signature)));
    expect(new Set(signatures).size).toBe(20);
  });

  test('makes every type strong and weak against something', () => {
    for (const type of Object.keys(chart)) {
      expect(Object.values(chart[type])).toEqual(expect.arrayContaining([2, 0.5]));
      expect(Object.values(chart).map((row) => row[type])).toContain(2);
    }
  });

  test('limits all healing', () => {
    const heals = ({ effects }) => effects.some(({ kind, drain }) => drain || kind === 'heal' || kind === 'regrowth');
    expect(monsters.flatMap(({ abilities }) => abilities).filter((ability) => heals(ability) && !ability.uses)).toEqual(
      [],
    );
  });
});

describe('a roster file', () => {
  test.each([
    ['as downloaded', edited(() => {})],
    ['with a byte-order mark and CRLF', `\ufeff${edited(() => {}).replaceAll('\n', '\r\n')}`],
    ['with a type in another case, and spaces', edited((monsters) => Object.assign(monsters[0], { type: ' FIRE ' }))],
    ['with notes of its own', edited((monsters) => Object.assign(monsters[0], { note: 'mine' }))],
    ['with an effect’s kind in another case', edited(() => {}).replace('"damage"', '" Damage"')],
    ['without a chart', edited((_, roster) => delete roster.chart)],
  ])('reads the same %s', async (_, text) => {
    expect(await readText(text)).toEqual({ ok: true, value: builtInRoster() });
  });

  test.each([
    ['{\n  "monsters": [1,,]\n}', 'The roster is not valid JSON at line 2, column 18 (value expected).'],
    ['', 'The roster is empty.'],
    [Buffer.from('\ufeff{}', 'utf16le'), 'Save it as UTF-8'],
    ['['.repeat(500_000), 'The roster is not valid JSON'],
    [' '.repeat(2 ** 20 + 1), 'The roster is over the limit of 1 MB.'],
    ['null', 'The roster must be an object, not null.'],
    [edited((monsters) => delete monsters[1].attack), 'The roster: monster 2 ("Wickmoth"), attack is missing.'],
    [
      edited((monsters) => Object.assign(monsters[1], { type: 'Ice' })),
      'monster 2 ("Wickmoth"), type is "Ice", which is not a known type',
    ],
    [
      edited((monsters) => Object.assign(monsters[2], { id: 'stovepinch' })),
      'monster 3 ("Kettlehog"), id repeats "stovepinch", the id of monster 1',
    ],
    [
      edited((monsters) => Object.assign(monsters[0], { health: 0 })),
      'monster 1 ("Stovepinch"), health must be a whole number from 1 to 9,999, not 0',
    ],
    [edited((monsters) => monsters[0].abilities.pop()), 'monster 1 ("Stovepinch"), abilities must list exactly 4'],
    [
      edited((monsters) => Object.assign(monsters[0].abilities[0], { uses: 1 })),
      'abilities must include one without "uses"',
    ],
    [
      edited((monsters) => Object.assign(monsters[0].abilities[0], { acuracy: 1 })),
      'ability 1 ("Tong Snap"), acuracy is not a known field',
    ],
    [
      edited((monsters) => Object.assign(monsters[0].abilities[0].effects[0], { kind: 'zap' })),
      'effect 1, kind must be "damage" or',
    ],
    [
      edited((_, { chart }) => Object.assign(chart.Fire, { Water: -1 })),
      'chart, Fire, Water must be a number from 0 to 100',
    ],
  ])('is refused with the place of its fault (%#)', async (text, reason) => {
    expect(await readText(text)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });

  const KNACK = { name: 'Knack', when: 'hits', effects: [{ kind: 'heal', percent: 5 }] };
  const withTraits = (...traits) => edited((monsters) => Object.assign(monsters[0], { traits }));

  test('may give a monster traits, which a battle keeps', async () => {
    const blow = { kind: 'damage', power: 5, type: 'water' };
    const roster = (await readText(withTraits({ ...KNACK, when: ' Is-Hit', ifFoe: 'BURN', effects: [blow] }))).value;
    const team = ['stovepinch', 'wickmoth', 'buoyrus'];
    expect(Match.start(duel, { roster, teams: [team, team] }, 1).record().setup.teams[0][0].traits).toEqual([
      { name: 'Knack', when: 'is-hit', ifFoe: 'burn', effects: [{ ...blow, type: 'Water', target: 'foe' }] },
    ]);
  });

  test.each([
    [withTraits({ ...KNACK, when: 'sneezes' }), 'trait 1 ("Knack"), when must be'],
    [withTraits({ ...KNACK, ifFoe: 'sad' }), 'trait 1 ("Knack"), ifFoe must be'],
    [withTraits({ ...KNACK, onse: true }), 'trait 1 ("Knack"), onse is not a known field'],
    [withTraits({ ...KNACK, icon: '../home' }), 'trait 1 ("Knack"), icon must be the id of a drawing'],
    [withTraits({ ...KNACK, effects: [] }), 'trait 1 ("Knack"), effects must list'],
    [withTraits({ ...KNACK, effects: [{ kind: 'damage', power: 5, type: 'Ice' }] }), 'effect 1, type is "Ice"'],
    [withTraits({ ...KNACK, when: 'enters', effects: [{ kind: 'retreat' }] }), 'cannot retreat as it enters'],
    [withTraits(...new Array(32).fill(KNACK)), 'traits is over the limit of 31'],
    [
      edited((monsters) => Object.assign(monsters[0], { hardiness: 91 })),
      'hardiness must be a whole number from 0 to 90',
    ],
  ])('is refused with the place of a fault in a trait (%#)', async (text, reason) => {
    expect(await readText(text)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });

  test('may add a type with its chart, and a battle keeps that chart', async () => {
    const text = edited((monsters, roster) => {
      monsters[0].type = 'ice';
      roster.chart = { Ice: { grass: 3 } };
    });
    const { setup } = Match.start(duel, { roster: (await readText(text)).value }, 1).record();
    expect(setup.chart).toMatchObject({ Ice: { Grass: 3 }, Fire: { Grass: 2 } });
  });
});

test.each([
  [
    {
      teams: [
        ['wickmoth', 'buoyrus', 'nobody'],
        ['wickmoth', 'buoyrus', 'peaquod'],
      ],
    },
    'teams names "nobody"',
  ],
  [
    {
      teams: [
        ['wickmoth', 'wickmoth', 'peaquod'],
        ['wickmoth', 'buoyrus', 'peaquod'],
      ],
    },
    'team 1 must name three different',
  ],
  [{ first: 2 }, 'first must be 0 or 1, not 2'],
  [{ roster: { monsters: [] } }, 'roster, monsters must list at least 3'],
])('bad options name the field (%#)', (options, message) => {
  expect(() => Match.start(duel, options, 1)).toThrow(message);
});
