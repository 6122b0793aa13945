import { createRandom, type Random } from '../../ecs/random.ts';
import { FIGURES, type Figures, ROSTER, type StopKind } from './figures.ts';
import type { Stop } from './state.ts';

const HARBOUR_RECRUITS = 2;

/**
 * By lane, the lanes of the next leg that it leads to. One finger walks across each leg, and each step moves one of
 * them, so every stop has a way in and a way out, and no two ways cross.
 */
function drawWays(from: number, to: number, random: Random): number[][] {
  const ways = Array.from({ length: from }, (): number[] => []);
  for (let [here, there] = [0, 0]; here < from && there < to; ) {
    ways[here].push(there);
    const lead = (2 * here + 1) * to - (2 * there + 1) * from;
    const movesHere = there === to - 1 || (here < from - 1 && (lead < 0 || (lead === 0 && random.below(2) === 0)));
    if (movesHere) here++;
    else there++;
  }
  return ways;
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
    monsters: random
      .shuffle(ROSTER.monsters)
      .slice(0, monsters)
      .map(({ id }) => id),
    ships: has('blockade') ? leg.ships.map((size) => (size > 2 ? size : size + random.below(2))) : [],
    towers: Array.from({ length: has('stronghold') ? leg.towers : 0 }, (_, tower) => types[tower % 2]),
  };
}

/** A seed gives the same chart on every tier. */
export function drawChart(seed: number): Stop[][] {
  const random = createRandom(seed);
  const { legs, names } = FIGURES;
  const firstNames = random.shuffle(names.first);
  let named = 0;
  return legs.map((leg, index) => {
    const ways = drawWays(leg.stops.length, legs.at(index + 1)?.stops.length ?? 0, random);
    return random.shuffle(leg.stops).map((kind, lane) => ({
      kind,
      name: `${firstNames[named++ % firstNames.length]} ${random.pick(names[kind])}`,
      leads: ways[lane],
      ...drawContents(kind, leg, random),
    }));
  });
}
