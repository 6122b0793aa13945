import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { vi } from 'vitest';
import * as KINDS from '../../src/ecs/raid/kinds.ts';

const FILES = readdirSync('src/data', { recursive: true }).filter((file) => file.endsWith('.json'));

function eachNumber(value, change) {
  for (const [key, field] of Object.entries(value)) {
    if (typeof field === 'number') value[key] = change(field, key);
    else if (Object(field) === field) eachNumber(field, change);
  }
}

/** Figures of Voyage's content that are places or limits, and not amounts. */
const NOT_AMOUNTS = /^(\d+|foes|sea|where|atMost)$/;

const ICY_TRAIT = { name: 'Icicle', when: 'hits', effects: [{ kind: 'damage', power: 5, type: 'Ice' }] };

/** A stronghold's map with room for buildings that have grown, and an aim that is a row and a column larger. */
function roomierMap(map) {
  const aim = map.flatMap((marks) => marks.match(/\*+/) ?? []);
  const plot = new Array(aim.length + 1).fill(`...${aim[0]}*`);
  return ['.1.2.3.K', '', '', '..........W', '', '', '', ...plot, '', ''].map((marks) => marks.padEnd(16, '.'));
}

const reversedKeys = (object) => Object.fromEntries(Object.entries(object).reverse());

/** Each edits `src/data`, by file name, and Raid's lists of kinds. */
export const CHANGES = {
  'with every figure changed'(data) {
    const { monsters, chart, conquest, duel, raid, villages, figures, relics, upgrades, events, bosses } = data;
    for (const species of monsters.monsters) {
      Object.assign(species, { health: 20, attack: species.attack + 7, defence: species.defence - 7 });
      eachNumber(species.abilities, (figure, key) => (['power', 'uses', 'turns'].includes(key) ? figure + 1 : figure));
    }
    eachNumber(chart, (figure) => figure + 0.25);
    eachNumber(duel, (figure) => figure + 1);
    eachNumber(raid, (figure, key) => (key === 'budget' ? 100 : ['0', '1'].includes(key) ? figure : figure + 1));
    Object.assign(raid.classic, {
      heroStart: [10, 5],
      gates: [
        [0, 5],
        [5, 39],
        [37, 5],
      ],
    });
    eachNumber(conquest, (figure) => figure + 1);
    eachNumber(
      [figures, relics, upgrades, events, bosses, data.foes, data.evolutions, data.vessels, data.strongholds],
      (figure, key) =>
        NOT_AMOUNTS.test(key) || (key === 'percent' && figure === 100) ? figure : figure + (figure < 0 ? -1 : 1),
    );
    for (const each of data.strongholds.strongholds) each.map = roomierMap(each.map);
    eachNumber(relics, (figure, key) => (key === 'where' ? figure + 0.25 : figure));
    for (const each of [relics, upgrades, events, bosses, figures.tiers, villages, conquest, monsters.monsters].flat())
      each.name += '!';
  },

  'with kinds cut'(data) {
    const { monsters, chart, conquest, villages, figures, relics, upgrades, vessels, evolutions } = data;
    monsters.monsters = monsters.monsters.filter(
      ({ type, abilities }) => type === 'Grass' && !JSON.stringify(abilities).includes('"type"'),
    );
    for (const type of ['Stone', 'Fire']) {
      for (const table of [chart, figures.powers, ...Object.values(chart)]) delete table[type];
    }
    for (const list of [relics, upgrades, vessels, figures.tiers, figures.seas, villages, conquest]) list.length = 1;
    for (const file of ['bosses', 'foes'])
      data[file] = JSON.parse(JSON.stringify(data[file]).replace(/"(Stone|Fire)"/g, '"Grass"'));
    data.events = [
      { id: 'calm', name: 'Calm', text: 'No wind.', options: ['Wait', 'Row'].map((label) => ({ label, changes: [] })) },
    ];
    Object.assign(figures.seas[0], {
      monsters: monsters.monsters.map(({ id }) => id),
      legs: figures.seas[0].legs.slice(0, 2),
    });
    figures.recruits = [];
    evolutions.forms = {};
  },

  'with kinds added'({ monsters, chart, raid, villages, figures, relics, upgrades, evolutions }, kinds) {
    chart.Ice = { Fire: 0.5, Grass: 2 };
    chart.Fire.Ice = 2;
    for (const species of [...monsters.monsters])
      monsters.monsters.unshift({ ...species, id: `icy-${species.id}`, name: `Icy ${species.name}`, type: 'Ice' });
    for (const [place, { name, text }] of [...relics.entries()])
      relics.unshift({
        id: `icy-${place}`,
        name,
        text,
        alters: [{ in: 'duel', at: 'teams.0.*.traits', append: ICY_TRAIT }],
      });
    for (const { id, name } of [...upgrades])
      upgrades.unshift({ id: `icy-${id}`, name, alters: [{ at: 'species.traits', append: ICY_TRAIT }] });
    for (const form of Object.values(evolutions.forms)) form.trait = ICY_TRAIT;
    figures.seas[0].legs.unshift(figures.seas[0].legs[0]);
    figures.tiers.unshift({ ...figures.tiers[0], name: 'Calm' });
    villages.push(villages[0]);
    kinds.TROOPS.unshift('giant');
    raid.classic.units.giant = raid.classic.units.barbarian;
    raid.classic.army.giant = raid.siege.army.giant = 2;
    kinds.STRUCTURE_KINDS.unshift('bastion');
    raid.classic.structures.bastion = raid.classic.structures.cannon;
    raid.building.costs.bastion = 9;
  },

  'in another order'(data, kinds) {
    const { monsters, raid, figures, relics, villages } = data;
    for (const list of [
      monsters.monsters,
      relics,
      villages,
      figures.tiers,
      raid.classic.gates,
      ...Object.values(kinds),
    ])
      list.reverse();
    for (const file of ['conquest', 'upgrades', 'events', 'bosses', 'vessels']) data[file].reverse();
    data.strongholds.strongholds.reverse();
    for (const { abilities } of monsters.monsters) abilities.reverse();
    for (const { legs } of figures.seas.reverse()) legs.reverse();
    data.chart = reversedKeys(data.chart);
    figures.powers = reversedKeys(figures.powers);
    for (const table of ['army', 'units', 'structures']) raid.classic[table] = reversedKeys(raid.classic[table]);
  },
};

/** Every module that is imported from now on sees the data as `change` leaves it. */
export function useData(change = () => {}) {
  const data = Object.fromEntries(
    FILES.map((file) => [basename(file, '.json'), JSON.parse(readFileSync(`src/data/${file}`, 'utf8'))]),
  );
  const kinds = structuredClone({ ...KINDS });
  change(data, kinds);
  vi.resetModules();
  for (const file of FILES) vi.doMock(`../../src/data/${file}`, () => ({ default: data[basename(file, '.json')] }));
  vi.doMock('../../src/ecs/raid/kinds.ts', () => kinds);
}
