import { winningOrders } from '../../../ecs/arena/pit.ts';
import { TEAM_SIZE } from '../../../ecs/duel/roster.ts';
import { fighterOf } from '../battles.ts';
import { pitFighter } from '../pit.ts';
import { stakeOf } from '../prizes.ts';
import { share, sum } from '../share.ts';
import { type Pit, randomFor, standing, type Voyage } from '../state.ts';
import { strangers } from './offers.ts';

/** Hired fighters make the crew up to this many, so that there is always one to leave out. */
const FIGHTERS = TEAM_SIZE + 1;
const LINE_UPS_TRIED = 60;
const FEW_ORDERS = 2;

/** The first line-up that only one or two orders beat or, failing that, the one that fewest do. */
export function drawPit(voyage: Voyage): Pit {
  const random = randomFor(voyage, 'pit');
  const crew = standing(voyage).map((mate) => fighterOf(voyage, mate));
  // The log names fighters, so no two share a name where that can be helped.
  const others = random.shuffle(strangers(voyage));
  const fighters = [...crew, ...others.splice(0, FIGHTERS - crew.length)];
  const champions = others.length > 0 ? others : fighters;
  const health = sum(fighters.map((species) => species.health)) / fighters.length;
  const pit = { fighters: fighters.map((species) => pitFighter(species, species.health)), stake: stakeOf(voyage) };
  // The player strikes first, and every blow does 1 at least, so this one always loses.
  let best = { lineUp: [pitFighter(champions[0], 1)], wins: Number.POSITIVE_INFINITY };
  for (let tried = 0; tried < LINE_UPS_TRIED && best.wins > FEW_ORDERS; tried++) {
    const lineUp = random
      .shuffle(champions)
      .slice(0, TEAM_SIZE)
      .map((species) => pitFighter(species, share(health, 90 + 10 * random.below(9))));
    const wins = winningOrders({ ...pit, lineUp }, voyage.rules.typeChart).length;
    if (wins > 0 && wins < best.wins) best = { lineUp, wins };
  }
  return { ...pit, lineUp: best.lineUp };
}
