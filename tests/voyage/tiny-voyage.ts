import { nextAction } from '../../bench/balance/voyages.ts';
import { FIGURES, ROSTER } from '../../src/series/voyage/figures.ts';
import { RELICS } from '../../src/series/voyage/relics.ts';
import { after, startVoyage } from '../../src/series/voyage/voyage.ts';

export const [FIRE, WATER, GRASS, STONE, SECOND_FIRE] = ['stovepinch', 'buoyrus', 'peaquod', 'anvilhorn', 'wickmoth'];
export const [KITE, EEL] = ['kiteray', 'cordeel'];

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
export const speciesOf = (id) => ROSTER.monsters.find((species) => species.id === id);
export const relicsOf = (...ids) => ids.map((id) => RELICS.find((relic) => relic.id === id));
export const idsOf = (items) => items.map(({ id }) => id);
export const tierOf = (number) => startVoyage(1, number, 'king').tier;
export const mate = (id, wounds = 0) => ({ species: speciesOf(id), wounds });
export const healthOf = (id) => speciesOf(id).health;

/** A size below 0 is a sunk ship. */
export const shipsOf = (...sizes) => sizes.map((size) => ({ size: Math.abs(size), isSunk: size < 0 }));

function stop(kind, leads, leg = 0) {
  const { strength, masonry, cannons, mortars } = FIGURES.legs[leg];
  const has = (...kinds) => [...kinds, 'fortress'].includes(kind);
  return {
    kind,
    name: 'Gull Rock',
    leads,
    monsters: has('isle', 'harbour') ? [KITE, EEL].map(speciesOf) : [],
    ships: has('blockade') ? [3, 2] : [],
    towers: has('stronghold') ? ['Grass', 'Water'] : [],
    difficulty: { strength, masonry, cannons, mortars },
  };
}

/** About to sail to a stop of this kind, which leads to a fortress. */
export function boundFor(kind, changes = {}) {
  return {
    ...startVoyage(1, 1, 'king'),
    chart: [[stop(kind, [0]), stop('isle', [0])], [stop('fortress', [], 1)]],
    crew: [mate(FIRE), mate(WATER)],
    ships: shipsOf(4, 3, 2),
    gold: 1000,
    step: { kind: 'sail' },
    ...changes,
  };
}

export const SAIL = { kind: 'sail', lane: 0 };
export const PASS = { kind: 'pass' };

/** Just arrived. The changes are made again on arrival, so that the rest on the way heals no wound. */
export function at(kind, changes = {}) {
  return { ...after({ ...boundFor(kind, changes), step: { kind: 'sail' } }, SAIL), ...changes };
}

export const through = (voyage, ...actions) => actions.reduce(after, voyage);

const outcome = (fields) => ({ kind: 'outcome', outcome: { winner: 0, resigned: false, ...fields } });
export const duelled = (healths, more) => outcome({ healths: [healths, []], ...more });
export const sailed = (sunk, more) => outcome({ sunk: [sunk, []], ...more });
export const besieged = (stars, more) => outcome({ winner: stars > 0 ? 0 : 1, stars, fallenMonsters: [], ...more });
export const pitted = (winner) => outcome({ winner });

/** Every state of a voyage that bots play. `between` stands for what happens to it between steps. */
export function playThrough(voyage, level, between = (same) => same) {
  const states = [voyage];
  for (;;) {
    const present = between(states.at(-1));
    const action = nextAction(present, { level, tier: voyage.tier.number, budget: 50 });
    if (!action) return states;
    states.push(after(present, action));
  }
}
