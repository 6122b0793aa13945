import { type Action, legalActions } from '../../ecs/duel/actions.ts';
import { duel } from '../../ecs/duel/duel.ts';
import type { DuelSetup } from '../../ecs/duel/setup.ts';
import { activeOf, type DuelWorld } from '../../ecs/duel/world.ts';
import { type Draft, LEAST_HEALTH } from './draft.ts';
import { RULES_VERSION } from './figures.ts';
import { biggestNumber, repeating, stoppingEarly } from './habits.ts';
import type { Level } from './levels.ts';
import { type Habit, winsWith } from './solver.ts';

/** The key move wins with this much health to spare, and the others fail by more, so no puzzle turns on a rounding. */
const MARGIN = 2;

function winsAt(world: DuelWorld, foeHealth: number, action: Action, habit?: Habit): boolean {
  world.components.Health.current[activeOf(world, 1)] = foeHealth;
  return winsWith(world, action, habit);
}

/** By bisection, the most health of the foe's lead at which the action wins. It is known to win at `least`. */
function mostHealthBeaten(world: DuelWorld, action: Action, least: number): number {
  let [beaten, unbeaten] = [least, world.components.Health.max[activeOf(world, 1)] + 1];
  while (unbeaten - beaten > 1) {
    const middle = (beaten + unbeaten) >> 1;
    if (winsAt(world, middle, action)) beaten = middle;
    else unbeaten = middle;
  }
  return beaten;
}

/** Gives the foe's lead nearly as much health as the key move can beat. Null where that makes no puzzle. */
export function settle({ setup, key }: Draft, level: Level): DuelSetup | null {
  const world = duel.create(setup, 0, RULES_VERSION);
  if (!winsAt(world, LEAST_HEALTH + MARGIN, key)) return null;
  const health = mostHealthBeaten(world, key, LEAST_HEALTH + MARGIN) - MARGIN;
  const actions = legalActions(world, 0);
  const hasRival = (at: number): boolean => actions.some((action) => action !== key && winsAt(world, at, action));
  // More health is not always harder to beat, so the health that is chosen is proved by itself.
  if (hasRival(health - MARGIN) || hasRival(health) || !winsAt(world, health, key)) return null;
  if (biggestNumber(world, actions).includes(key) || winsWith(world, key, repeating(key))) return null;
  if (level.needsSecondIdea && winsWith(world, key, biggestNumber)) return null;
  if (winsWith(world, key, stoppingEarly(level.turns))) return null;

  const wounds = setup.wounds[1].with(0, setup.teams[1][0].health - health);
  return { ...setup, wounds: [setup.wounds[0], wounds] };
}
