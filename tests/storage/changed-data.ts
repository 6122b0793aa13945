import { readdirSync, readFileSync } from 'node:fs';
import { vi } from 'vitest';
import * as KINDS from '../../src/ecs/raid/kinds.ts';

const FILES = readdirSync('src/data', { recursive: true }).filter((file) => file.endsWith('.json'));

function eachNumber(value, change) {
  for (const [key, field] of Object.entries(value)) {
    if (typeof field === 'number') value[key] = change(field, key);
    else if (Object(field) === field) eachNumber(field, change);
  }
}

const reversedKeys = (object) => Object.fromEntries(Object.entries(object).reverse());

/** Each edits `src/data`, by file name, and Raid's lists of kinds. */
export const CHANGES = {
  'with every figure changed'({ monsters, chart, conquest, duel, raid, voyage, relics, villages }) {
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
    eachNumber(voyage, (figure, key) => (['lanes', 'foes'].includes(key) ? figure : figure + 1));
    eachNumber(conquest, (figure) => figure + 1);
    eachNumber(relics, (figure) => figure + 1);
    for (const each of [...relics, ...voyage.tiers, ...villages, ...conquest, ...monsters.monsters]) each.name += '!';
  },

  'with kinds cut'({ monsters, chart, conquest, voyage, relics, villages }) {
    monsters.monsters = monsters.monsters.filter(
      ({ type, abilities }) => type === 'Grass' && !JSON.stringify(abilities).includes('"type"'),
    );
    for (const type of ['Stone', 'Fire']) {
      for (const table of [chart, voyage.powers, ...Object.values(chart)]) delete table[type];
    }
    for (const list of [relics, voyage.tiers, villages, conquest]) list.length = 1;
    voyage.legs.splice(1, 7);
  },

  'with kinds added'({ monsters, chart, raid, voyage, relics, villages }, kinds) {
    chart.Ice = { Fire: 0.5, Grass: 2 };
    chart.Fire.Ice = 2;
    for (const species of [...monsters.monsters])
      monsters.monsters.unshift({ ...species, id: `icy-${species.id}`, name: `Icy ${species.name}`, type: 'Ice' });
    relics.unshift({ ...relics[0], id: 'new-relic' });
    voyage.legs.unshift(voyage.legs[0]);
    voyage.tiers.unshift({ ...voyage.tiers[0], name: 'Calm' });
    villages.push(villages[0]);
    kinds.TROOPS.unshift('giant');
    raid.classic.units.giant = raid.classic.units.barbarian;
    raid.classic.army.giant = raid.siege.army.giant = 2;
    kinds.STRUCTURE_KINDS.unshift('bastion');
    raid.classic.structures.bastion = raid.classic.structures.cannon;
    raid.building.costs.bastion = 9;
  },

  'in another order'(data, kinds) {
    const { monsters, raid, voyage, relics, villages } = data;
    for (const list of [monsters.monsters, relics, villages, voyage.tiers, raid.classic.gates, ...Object.values(kinds)])
      list.reverse();
    data.conquest.reverse();
    for (const { abilities } of monsters.monsters) abilities.reverse();
    voyage.legs = [...voyage.legs.slice(0, -1).reverse(), voyage.legs.at(-1)];
    data.chart = reversedKeys(data.chart);
    voyage.powers = reversedKeys(voyage.powers);
    for (const table of ['army', 'units', 'structures']) raid.classic[table] = reversedKeys(raid.classic[table]);
  },
};

/** Every module that is imported from now on sees the data as `change` leaves it. */
export function useData(change = () => {}) {
  const data = Object.fromEntries(
    FILES.map((file) => [file.replace('.json', ''), JSON.parse(readFileSync(`src/data/${file}`, 'utf8'))]),
  );
  const kinds = structuredClone({ ...KINDS });
  change(data, kinds);
  vi.resetModules();
  for (const [name, contents] of Object.entries(data))
    vi.doMock(`../../src/data/${name}.json`, () => ({ default: contents }));
  vi.doMock('../../src/ecs/raid/kinds.ts', () => kinds);
}
