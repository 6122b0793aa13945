import { createRandom, type Random } from '../../../ecs/random.ts';
import { BOSSES } from '../content/content.ts';
import { FIGURES, type LegFigures, type SeaFigures } from '../content/figures.ts';
import type { Stop, StopKind } from '../stop.ts';
import type { SiegePlan } from '../stronghold-sites.ts';
import { drawElite, drawWild, nativesOf } from './foes.ts';

const WAYS_ON = 2;

type Contents = Partial<Pick<Stop, 'hunt' | 'siege' | 'foes' | 'prize'>>;

/** By lane, the lanes of the next leg that it leads to: the nearest two, with ties left to chance. */
function drawWays(from: number, to: number, random: Random): number[][] {
  return Array.from({ length: from }, (_, here) => {
    const distanceTo = (there: number): number => Math.abs((2 * here + 1) * to - (2 * there + 1) * from);
    return random
      .shuffle([...new Array(to).keys()])
      .sort((one, other) => distanceTo(one) - distanceTo(other))
      .slice(0, WAYS_ON)
      .sort();
  });
}

/** Towers come in two types at most, so that one crew can suit a stronghold better than another. */
function drawSiege(sea: SeaFigures, aim: SiegePlan['aim'], random: Random): SiegePlan {
  const types = random.shuffle(nativesOf(sea)).map(({ type }) => type);
  return { land: sea.land, aim, towers: [...new Set(types)].slice(0, 2) };
}

function drawContents(kind: StopKind, sea: SeaFigures, leg: LegFigures, random: Random): Contents {
  const { prizes } = FIGURES;
  switch (kind) {
    case 'isle':
      return { foes: drawWild(sea, leg.wild, random), prize: prizes.isle };
    case 'elite':
      return { foes: drawElite(sea, leg.elite, random), prize: prizes.elite };
    case 'unknown':
      return { foes: drawWild(sea, leg.wild, random) };
    case 'blockade':
      return { hunt: random.pick(sea.hunts), prize: prizes.blockade };
    case 'stronghold': {
      const aim = random.pick(['vault', 'vault', 'cage'] as const);
      return { siege: drawSiege(sea, aim, random), prize: prizes[aim] };
    }
    case 'pit':
      return { prize: prizes.pit };
    default:
      return {};
  }
}

function drawBoss(sea: SeaFigures, index: number, random: Random): Stop {
  const { name, hunt, hasFort, foes, armaments } = random.pick(BOSSES.filter((boss) => boss.sea === index + 1));
  const approach = { ...(hunt && { hunt }), ...(hasFort && { siege: drawSiege(sea, 'town-hall', random) }) };
  const prize = index < FIGURES.seas.length - 1 ? FIGURES.prizes.boss : [];
  return { kind: 'boss', name, leads: [], ...approach, foes, armaments: [...armaments], prize };
}

/** A seed gives the same chart on every tier, in every ship, and whatever its player has opened. */
export function drawSeaChart(seed: number): Stop[][] {
  const random = createRandom(seed);
  const { seas, names } = FIGURES;
  const firstNames = random.shuffle(names.first);
  let named = 0;
  const drawLeg = (sea: SeaFigures, leg: LegFigures): Stop[] =>
    random.shuffle(random.pick(leg.stops)).map((kind) => ({
      kind,
      name: `${firstNames[named++ % firstNames.length]} ${random.pick(names[kind])}`,
      ...{ leads: [], foes: [], armaments: [], prize: [] },
      ...drawContents(kind, sea, leg, random),
    }));
  const chart = seas.flatMap((sea, index) => [
    ...sea.legs.map((leg) => drawLeg(sea, leg)),
    [drawBoss(sea, index, random)],
  ]);
  return chart.map((stops, leg) => {
    const following = chart.at(leg + 1)?.length ?? 0;
    const ways =
      stops[0].kind === 'boss' ? [[...new Array(following).keys()]] : drawWays(stops.length, following, random);
    return stops.map((stop, lane) => ({ ...stop, leads: ways[lane] }));
  });
}
