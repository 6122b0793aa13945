import { best } from '../../src/bots/bot.ts';
import { type Species, TEAM_SIZE } from '../../src/ecs/duel/roster.ts';
import type { Random } from '../../src/ecs/random.ts';
import { foesAt } from '../../src/series/voyage/battles.ts';
import type { Choice } from '../../src/series/voyage/choices.ts';
import { winningOrders } from '../../src/series/voyage/pit.ts';
import { afloat, healthOf, type Stop, type Voyage } from '../../src/series/voyage/state.ts';

const crewHealth = ({ crew }: Voyage): number => crew.reduce((total, mate) => total + healthOf(mate), 0);

/** Above 1 where the crew's types have the better of these monsters'. */
function edgeOver({ crew, rules }: Voyage, foes: Species[]): number {
  const scale = (attacker: Species, defender: Species): number => rules.typeChart[attacker.type][defender.type];
  const edges = foes.map((foe) => Math.max(...crew.map(({ species }) => scale(species, foe) / scale(foe, species))));
  return Math.sqrt(edges.reduce((total, edge) => total + edge) / edges.length);
}

function appealOf(voyage: Voyage, stop: Stop): number {
  const { kind, monsters, ships } = stop;
  if (kind === 'harbour') return 4 + 2 * (voyage.ships.length - afloat(voyage).length + TEAM_SIZE - voyage.crew.length);
  if (kind === 'blockade') return 3 * (afloat(voyage).length - ships.length) + voyage.crew.length - 1;
  if (kind !== 'isle') return 4;
  const threat = foesAt(voyage, stop).reduce((total, { health }) => total + health, 0);
  const odds = (crewHealth(voyage) * edgeOver(voyage, monsters)) / threat;
  return Math.min(3, 6 * (odds - 1.5)) + (odds > 1.5 ? 3 * (TEAM_SIZE - voyage.crew.length) : 0);
}

/** A stop's own appeal, and half that of the best way on from it. */
function routeWorth(voyage: Voyage, leg: number, lane: number, depth = 1): number {
  const stop = voyage.chart[leg][lane];
  const onward = depth > 0 ? stop.leads.map((lead) => routeWorth(voyage, leg + 1, lead, depth - 1)) : [];
  return appealOf(voyage, stop) + (onward.length > 0 ? Math.max(...onward) / 2 : 0);
}

function worthOf(voyage: Voyage, choice: Choice): number {
  const { step, crew, ships, route } = voyage;
  switch (choice.kind) {
    case 'sail':
      return routeWorth(voyage, route.length, choice.lane);
    case 'recruit': {
      const kept = crew.filter((_, place) => place !== choice.replacing);
      const recruit = 'recruits' in step ? step.recruits.find(({ id }) => id === choice.id) : undefined;
      const isNewType = kept.every(({ species }) => species.type !== recruit?.type);
      if (choice.replacing === undefined) return 80 + 10 * Number(isNewType);
      return step.kind === 'harbour' ? -1 : crew[choice.replacing].wounds - 50 + 15 * Number(isNewType);
    }
    case 'repair':
      return 70 + ships[choice.ship].size - 8 * afloat(voyage).length;
    case 'heal':
      return 2 * crew[choice.mate].wounds - 20;
    // Every relic is worth the same, so that which is taken is chance, and its effect can be measured.
    case 'relic':
      return 5;
    case 'wager': {
      const winners = step.kind === 'pit' ? winningOrders(voyage, step.lineUp) : [];
      return winners.map(String).includes(String(choice.order)) ? 1 + choice.gold : -1;
    }
    default:
      return 0;
  }
}

/** Makes a voyage's choices: Easy at random, and Hard by rules of thumb. */
export function chooseForVoyage(level: 'easy' | 'hard', voyage: Voyage, choices: Choice[], random: Random): Choice {
  if (level === 'hard') return best(random.shuffle(choices), (choice) => worthOf(voyage, choice));
  const others = choices.filter(({ kind }) => kind !== 'pass');
  return random.pick(others.length > 0 ? others : choices);
}
