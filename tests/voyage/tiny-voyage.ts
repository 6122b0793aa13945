// Voyages of two or three stops, with round figures of their own, so that no test depends on today's balance.
import { speciesSchema } from '../../src/ecs/duel/roster.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { read } from '../../src/ecs/schema.ts';
import { RELICS, ROSTER } from '../../src/series/voyage/content/content.ts';
import { readState } from '../../src/series/voyage/read-state.ts';
import { EVERYTHING, newVoyage } from '../../src/series/voyage/start.ts';
import { VOYAGE_FORMAT } from '../../src/series/voyage/state.ts';
import { after, next } from '../../src/series/voyage/voyage.ts';
import { monster } from '../rules/tiny-duel.ts';

export const [FIRE, WATER, GRASS, STONE] = ['stovepinch', 'buoyrus', 'peaquod', 'anvilhorn'];
export const [KITE, EEL] = ['kiteray', 'cordeel'];

export const STEP_KINDS = [
  'arena',
  'cove',
  'duel',
  'event',
  'fleet',
  'harbour',
  'hero',
  'muster',
  'over',
  'pit',
  'raid',
  'sail',
  'spoils',
];

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
export const idsOf = (items) => items.map(({ id }) => id);
export const reloaded = (voyage) => orThrow(readState(JSON.parse(JSON.stringify(voyage))));

/** A voyage from today's content, at its muster. */
export const fresh = (seed, more) => newVoyage({ seed, tier: 1, unlocks: EVERYTHING, ...more });

/** A built-in monster's id, name and type, with 100 in every stat. */
export function speciesOf(id) {
  const { name, type } = ROSTER.monsters.find((species) => species.id === id);
  return orThrow(read(speciesSchema, monster(name, { id, type, traits: [] }), 'The monster'));
}

export function mate(id, wounds = 0, more = {}) {
  return { species: speciesOf(id), wounds, siegePercent: 100, upgrades: [], isEvolved: false, ...more };
}

/** A size below 0 is a sunk ship, and a pair is a size and its damage. */
export const shipsOf = (...ships) =>
  ships.map((ship) => {
    const [size, damage = Math.max(0, -size)] = [ship].flat();
    return { size: Math.abs(size), damage };
  });

export const trait = (name) => ({ name, when: 'falls', effects: [{ kind: 'damage', target: 'foe', power: 1 }] });
export const relic = (id, ...alters) => ({ id, name: id, text: 'For tests.', alters });
/** A relic that sets one of the voyage's terms. */
export const termRelic = (term, set) => relic(term, { in: 'voyage', at: term, set });
/** A relic that changes nothing. */
export const TRINKET = { ...termRelic('offers', 3), id: 'trinket', name: 'Trinket' };
export const builtInRelics = () => RELICS.map(({ feat: _, ...each }) => each);

export const gold = (amount) => ({ kind: 'gold', amount });
export const draft = (of, more) => ({ kind: 'draft', of, ...more });

const RULES = {
  recruitWoundsPercent: 20,
  fallWoundsPercent: 30,
  gunsPerHull: 10,
  starGold: 5,
  stake: 30,
  terms: {
    ...{ goldPercent: 100, pricePercent: 100, pitPercent: 100, bossPercent: 100, covePercent: 50, offers: 3 },
    ...{ restPercent: 0, trainingPercent: 0, shipsRaised: 0, unknownGold: 0, eliteUpgrades: 0 },
  },
  prices: { heal: 10, mend: 20, raise: 30, upgrade: 40, relic: 50, recruit: 60 },
  powers: {},
  typeChart: ROSTER.chart,
  landing: {
    cargo: { 2: { barbarian: 2 }, 3: { archer: 3 }, 4: { barbarian: 4 } },
    crew: { healthPercent: 100, damagePercent: 10 },
  },
  duel: { entryPower: 10, secondShield: 0, stormRound: 20, stormPercent: 5, guardPercent: 70 },
};

export const HUNT = { size: 6, clues: 4, ships: [3, 2].map((size) => ({ size, countdown: 9, damage: 1 })) };
export const FORT = { land: 'beach', aim: 'town-hall', towers: ['Grass', 'Water'] };

const foes = () => [KITE, EEL].map((id) => ({ species: speciesOf(id), pattern: [1] }));

const CONTENTS = {
  isle: () => ({ foes: foes(), prize: [gold(10), draft('upgrade')] }),
  elite: () => ({ foes: foes(), prize: [gold(10), draft('relic')] }),
  unknown: () => ({ foes: foes() }),
  blockade: () => ({ hunt: HUNT, prize: [gold(10), draft('relic')] }),
  stronghold: () => ({ siege: { ...FORT, aim: 'vault' }, prize: [draft('relic')] }),
  pit: () => ({ prize: [draft('upgrade')] }),
  boss: () => ({
    foes: foes().map((foe, place) => ({ ...foe, isBoss: place === 0 })),
    armaments: ['Mast', 'Hull', 'Keel'].map(trait),
  }),
};

export function stop(kind, more = {}) {
  return { kind, name: 'Gull Rock', leads: [0], foes: [], armaments: [], prize: [], ...CONTENTS[kind]?.(), ...more };
}

/** About to sail to a stop, or to one of a kind, with an isle beside it. The `later` stops lie before the last boss. */
export function boundFor(first, { later = [], ...changes } = {}) {
  const stops = [first, ...later].map((each) => (typeof each === 'string' ? stop(each) : each));
  const chart = [[stops[0], stop('isle')], ...stops.slice(1).map((each) => [each]), [stop('boss', { leads: [] })]];
  return {
    format: VOYAGE_FORMAT,
    seed: 1,
    edition: 'tiny',
    tier: { number: 1, name: 'Breeze', scorePercent: 100, hardships: [] },
    rules: structuredClone(RULES),
    vessel: { id: 'ship', name: 'Sloop' },
    hero: 'king',
    seas: [{ name: 'Tiny Sea', land: 'beach', legs: chart.length }],
    chart,
    crew: [mate(FIRE), mate(WATER)],
    ships: shipsOf(4, 3, 2),
    gold: 100,
    stars: 0,
    ...{ route: [], relics: [], lockedRelics: [], recruited: [], events: [], drafts: [], deferred: [], news: [] },
    step: { kind: 'sail' },
    ...changes,
  };
}

export const SAIL = { kind: 'sail', lane: 0 };
export const LEAVE = { kind: 'leave' };
export const ABANDON = { kind: 'abandon' };
export const take = (option, replacing) => ({ kind: 'take', option, replacing });

export const through = (voyage, ...actions) => actions.reduce(after, voyage);

/** Just arrived. */
export const at = (first, changes) => after(boundFor(first, changes), SAIL);

/** Just arrived at the last boss, to which `approach` may add a Hunt or a fort. */
export function atLastBoss(approach = {}, changes = {}) {
  const voyage = boundFor('cove', { route: [0], ...changes });
  Object.assign(voyage.chart[1][0], approach);
  return after(voyage, SAIL);
}

/** At an event whose first option is this one, and whose second does nothing. */
export function offered(option, changes) {
  const event = { id: 'tiny', name: 'A Test', text: 'For tests.' };
  return {
    ...boundFor('unknown', changes),
    route: [0],
    step: { kind: 'event', event, options: [option, { changes: [] }] },
  };
}

/** The voyage once it has taken an option with these changes. */
export const given = (changes, voyage) => after(offered({ changes }, voyage), take(0));

/** The first change of each option on offer. */
export const offersOf = ({ step }) => step.options.map(({ changes: [change] }) => change);

const outcome = (fields) => ({ kind: 'outcome', outcome: { winner: 0, resigned: false, ...fields } });
export const duelled = (healths, more) => outcome({ healths: [healths, [0, 0, 0]], ...more });
export const hunted = (wounds, { silenced = 0, sunk = [], ...more } = {}) =>
  outcome({ sunk: [sunk, []], hunt: { wounds, silenced }, ...more });
export const besieged = (stars, more) =>
  outcome({ winner: stars > 0 ? 0 : 1, stars, isAimTaken: stars > 1, fallenMonsters: [], ...more });
export const pitted = (winner) => outcome({ winner });

/** A choice by chance or, in place of a battle, a win that costs what chance says. Null once the voyage is over. */
export function luckyAction(voyage, random) {
  const { battle, choices } = next(voyage) ?? {};
  if (!battle) return choices ? random.pick(choices) : null;
  const { game, setup } = battle;
  if (game === 'duel')
    return duelled(setup.teams[0].map(({ health }, place) => random.pick([health, 1, place === 0 ? 1 : 0])));
  if (game === 'fleet') return hunted(setup.hunt.wounds, { silenced: random.below(3) });
  return game === 'raid' ? besieged(1 + random.below(3), { fallenMonsters: [0] }) : pitted(random.below(2));
}
