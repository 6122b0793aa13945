// Rules of thumb for what a stop is worth sailing to, in gold.
import { sum } from '../../series/voyage/share.ts';
import { afloat, hullOf } from '../../series/voyage/ships.ts';
import type { StopView, VoyageView } from '../../series/voyage/view.ts';
import { edgeOver, healthWorth, hullWorth, hurtShare, optionWorth, WORTH } from './worth.ts';

const FATAL = -500;
const COVE_PERCENT = 50;
const USUAL_HULL_LOSS = 3;

/** A guess at the health that a Duel costs, which becomes a risk to the voyage as it nears all that the crew has. */
function duelCost(view: VoyageView, { foes }: StopView): number {
  const standing = view.crew.filter(({ health }) => health > 0);
  const costs = foes.map(({ species, health }) => {
    const edge = Math.max(...standing.map((mate) => edgeOver(view, mate.species, [species])));
    return (
      (0.35 * health * (1 - 0.3 * edge) * species.attack) / Math.max(...standing.map((mate) => mate.species.attack))
    );
  });
  const risk = sum(costs) / sum(standing.map(({ health }) => health));
  return sum(costs) * (0.3 + 1.2 * hurtShare(view)) - FATAL * risk * risk * risk;
}

function stopWorth(view: VoyageView, stop: StopView): number {
  const { ships, gold } = view;
  const prize = optionWorth(view, stop.prize);
  switch (stop.kind) {
    case 'isle':
    case 'elite':
      return prize - duelCost(view, stop);
    case 'blockade':
      return hullOf(ships) <= 2 * USUAL_HULL_LOSS ? FATAL : prize + hullWorth(view, -USUAL_HULL_LOSS);
    case 'stronghold':
      return afloat(ships).length === 1 ? FATAL : (prize * afloat(ships).length) / 5;
    case 'pit':
      return prize;
    case 'cove':
      return Math.max(WORTH.upgrade, healthWorth(view, COVE_PERCENT, true));
    case 'harbour':
      return 0.6 * Math.min(gold, 200) + (gold >= 30 ? healthWorth(view, COVE_PERCENT / 2, true) : 0);
    default:
      return 40;
  }
}

/** A stop's own worth, and most of that of the best way on from it. */
export function routeWorth(view: VoyageView, lane: number, foresight: number, leg = 0): number {
  const stop = view.ahead[leg][lane];
  const looksOn = foresight > 0 && stop.kind !== 'boss';
  const onward = looksOn ? stop.leads.map((lead) => routeWorth(view, lead, foresight - 1, leg + 1)) : [0];
  return stopWorth(view, stop) + 0.7 * Math.max(...onward);
}
