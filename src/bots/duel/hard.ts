import { type Action, legalActions, SEND_IN, seatToAct } from '../../ecs/duel/actions.ts';
import { actionOf, commandOf, type DuelCommand } from '../../ecs/duel/commands.ts';
import { act } from '../../ecs/duel/turn.ts';
import type { DuelView } from '../../ecs/duel/view.ts';
import type { Random } from '../../ecs/random.ts';
import { otherSeat } from '../../ecs/seat.ts';
import { isOver, verdictOf } from '../../ecs/systems/turn-order.ts';
import { best } from '../bot.ts';
import { type Restriction, Search } from './search.ts';
import { worldFromView } from './world-from-view.ts';

/** How many actions a search may play. The budget is work and not time, so every device gives the same move. */
export const HARD_BUDGET = 200_000;
/** With no dice and at most this many turns left, the search has no budget and goes to the end of every line. */
const EXACT_TURNS = 4;

export interface Effort {
  budget?: number;
  allows?: Restriction;
}

/** The other lead is secret, so each of the bot's own is tried against each of theirs. */
function chooseLead(view: DuelView, actions: Action[], { budget = HARD_BUDGET, allows }: Effort): Action {
  const world = worldFromView(view);
  const search = new Search(world, allows);
  const start = world.state.slice();
  // A side that follows patterns always leads with its first.
  const foes = world.setup.patterns ? 1 : view.sides[otherSeat(view.seat)].monsters.length;
  return best(actions, (own) => {
    let total = 0;
    for (let theirs = SEND_IN; theirs < SEND_IN + foes; theirs++) {
      world.state.set(start);
      act(world, 0, view.seat === 0 ? own : theirs);
      act(world, 1, view.seat === 0 ? theirs : own);
      // Traits that act on entry can end the battle at once.
      if (isOver(world)) {
        total += verdictOf(world)?.winner === view.seat ? 1 : -1;
        continue;
      }
      const mover = seatToAct(world);
      const open = legalActions(world, mover).filter((action) => allows?.(world, mover, action) ?? true);
      const [{ value }] = search.weigh(open, budget / (foes * actions.length));
      total += mover === view.seat ? value : -value;
    }
    return total;
  });
}

export function chooseHard(view: DuelView, random: Random, effort: Effort = {}): DuelCommand {
  const isExact = view.noDice && view.turnsLeft !== undefined && view.turnsLeft <= EXACT_TURNS;
  // The seed settles ties by a shuffle, except in an exact search: everyone meets the same defence of a puzzle.
  const actions = (isExact ? view.choices : random.shuffle(view.choices)).map(actionOf);
  if (view.phase === 'lead') return commandOf(chooseLead(view, actions, effort), view.phase);
  const world = worldFromView(view);
  const open = actions.filter((action) => effort.allows?.(world, view.seat, action) ?? true);
  const budget = effort.budget ?? (isExact ? Number.POSITIVE_INFINITY : HARD_BUDGET);
  const [{ action }] = new Search(world, effort.allows).weigh(open, budget);
  return commandOf(action, view.phase);
}
