import { forecast } from '../../ecs/arena/fight.ts';
import type { ArenaMonster, ArenaSetup } from '../../ecs/arena/setup.ts';
import { createArenaWorld } from '../../ecs/arena/world.ts';
import type { Species } from '../../ecs/duel/roster.ts';
import { orThrow } from '../../ecs/result.ts';
import { typesOf } from '../../ecs/type-chart.ts';
import { ROSTER } from './figures.ts';
import { healthOf, notInCrew, randomFor, stopOf, type Voyage } from './state.ts';

/** A Pit's figures are this many times smaller than a Duel's, so that a fight can be worked out in the head. */
const HEALTH_SCALE = 10;
const ATTACK_SCALE = 28;
const LINE_UPS_TRIED = 60;

type PitSpecies = Pick<Species, 'name' | 'attack'> & { type?: string };

function pitFighter({ name, type, attack }: PitSpecies, health: number): ArenaMonster {
  return {
    name,
    type,
    health: Math.ceil(health / HEALTH_SCALE),
    attack: Math.max(2, Math.round(attack / ATTACK_SCALE)),
  };
}

export function pitCrew({ crew }: Voyage): ArenaMonster[] {
  return crew.map((mate) => pitFighter(mate.species, healthOf(mate)));
}

export function pitSetup(voyage: Voyage, lineUp: ArenaMonster[], order: number[]): ArenaSetup {
  const crew = pitCrew(voyage);
  return {
    rules: 'types',
    chart: voyage.rules.typeChart,
    teams: [
      { name: 'Your crew', monsters: order.map((place) => crew[place]) },
      { name: stopOf(voyage).name, monsters: lineUp },
    ],
  };
}

function permutations(items: number[]): number[][] {
  if (items.length <= 1) return [items];
  return items.flatMap((first, index) => permutations(items.toSpliced(index, 1)).map((rest) => [first, ...rest]));
}

export function ordersOf({ crew }: Voyage): number[][] {
  return permutations([...crew.keys()]);
}

export function winningOrders(voyage: Voyage, lineUp: ArenaMonster[]): number[][] {
  return ordersOf(voyage).filter(
    (order) => orThrow(forecast(createArenaWorld(pitSetup(voyage, lineUp, order)))).winner === 0,
  );
}

/** Today's monsters. One whose type is newer than the voyage's type chart fights with none. */
function pitMonsters(voyage: Voyage): PitSpecies[] {
  const types = typesOf(voyage.rules.typeChart);
  // The log names fighters, so none shares a mate's name where that can be helped.
  const others = notInCrew(ROSTER.monsters, voyage);
  return (others.length > 0 ? others : ROSTER.monsters).map((species) =>
    types.includes(species.type) ? species : { ...species, type: undefined },
  );
}

/** The first line-up that just one order beats or, failing that, the one that fewest do. */
export function drawLineUp(voyage: Voyage): ArenaMonster[] {
  const random = randomFor(voyage, 'pit');
  const health = pitCrew(voyage).reduce((total, mate) => total + mate.health, 0) / voyage.crew.length;
  const others = pitMonsters(voyage);
  // The crew strikes first, and every blow does 1 at least, so this one always loses.
  let best = { lineUp: [pitFighter(random.pick(others), 1)], wins: Number.POSITIVE_INFINITY };
  for (let tried = 0; tried < LINE_UPS_TRIED && best.wins > 1; tried++) {
    const lineUp = random
      .shuffle(others)
      .slice(0, voyage.crew.length)
      .map((species) => pitFighter(species, Math.ceil(health * HEALTH_SCALE * (0.7 + random.below(9) / 10))));
    const wins = winningOrders(voyage, lineUp).length;
    if (wins > 0 && wins < best.wins) best = { lineUp, wins };
  }
  return best.lineUp;
}

/** The wagers on offer, cut down to the purse. A wager of 0 can still win the relic. */
export function wagersOf({ gold, rules }: Voyage): number[] {
  return [...new Set(rules.wagers.map((wager) => Math.min(wager, gold)))];
}
