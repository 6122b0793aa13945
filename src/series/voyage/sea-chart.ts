import * as v from 'valibot';
import { createRandom, type Random } from '../../ecs/random.ts';
import { difficultySchema, FIGURES, type Figures, ROSTER, type StopKind } from './figures.ts';
import type { Stop } from './state.ts';

const HARBOUR_RECRUITS = 2;

/** By lane, the lanes of the next leg that it leads to: the nearer half of them, with ties left to chance. */
function drawWays(from: number, to: number, random: Random): number[][] {
  return Array.from({ length: from }, (_, here) => {
    const distanceTo = (there: number): number => Math.abs((2 * here + 1) * to - (2 * there + 1) * from);
    return random
      .shuffle([...new Array(to).keys()])
      .sort((one, other) => distanceTo(one) - distanceTo(other))
      .slice(0, Math.ceil(to / 2))
      .sort();
  });
}

function drawContents(
  kind: StopKind,
  leg: Figures['legs'][number],
  random: Random,
): Omit<Stop, 'kind' | 'name' | 'leads'> {
  const has = (other: StopKind): boolean => kind === other || kind === 'fortress';
  const monsters = has('isle') ? leg.foes : kind === 'harbour' ? HARBOUR_RECRUITS : 0;
  // Towers come in two types at most, so that one crew can suit a stronghold better than another.
  const types = random.shuffle(Object.keys(ROSTER.chart));
  return {
    monsters: random.shuffle(ROSTER.monsters).slice(0, monsters),
    ships: has('blockade') ? leg.ships.map((size) => (size > 2 ? size : size + random.below(2))) : [],
    towers: Array.from({ length: has('stronghold') ? leg.towers : 0 }, (_, tower) => types[tower % 2]),
    difficulty: v.parse(difficultySchema, leg),
  };
}

/** A seed gives the same chart on every tier. */
export function drawSeaChart(seed: number): Stop[][] {
  const random = createRandom(seed);
  const { legs, names } = FIGURES;
  const firstNames = random.shuffle(names.first);
  let named = 0;
  const kinds = legs.map(({ stops, lanes }) => random.shuffle(stops).slice(0, lanes));
  return legs.map((leg, index) => {
    const ways = drawWays(kinds[index].length, kinds.at(index + 1)?.length ?? 0, random);
    return kinds[index].map((kind, lane) => ({
      kind,
      name: `${firstNames[named++ % firstNames.length]} ${random.pick(names[kind])}`,
      leads: ways[lane],
      ...drawContents(kind, leg, random),
    }));
  });
}
