import { seatToMove } from '../systems/turn-order.ts';
import { NOBODY } from '../world.ts';
import { type Action, callMate, GUARD, orPlainHit } from './actions.ts';
import { PATTERN_SEAT, type Pattern } from './pattern.ts';
import { activeOf, type DuelWorld } from './world.ts';

function actionFor(world: DuelWorld, step: Pattern[number]): Action {
  if (step === 'switch') return callMate(world);
  return step === 'guard' ? GUARD : step;
}

/** Fixes the patterned side's next move. It follows the monster in front until the other side has had its turn. */
export function fixIntent(world: DuelWorld, patterns: Pattern[]): void {
  const { Intent, Fighter, Member } = world.components;
  const monster = activeOf(world, PATTERN_SEAT);
  const isFixed = Intent.monster[world.matchEntity] !== NOBODY && seatToMove(world) === PATTERN_SEAT;
  if (monster === NOBODY || isFixed) return;
  const step = patterns[Member.place[monster]][Fighter.patternStep[monster]];
  Intent.monster[world.matchEntity] = monster;
  Intent.action[world.matchEntity] = orPlainHit(world, actionFor(world, step));
}

/** Moves a pattern on as its turn begins. A monster that came in since the move was fixed keeps its place. */
export function advancePattern(world: DuelWorld, patterns: Pattern[]): void {
  const { Intent, Fighter, Member } = world.components;
  const monster = activeOf(world, PATTERN_SEAT);
  if (Intent.monster[world.matchEntity] !== monster) return;
  Fighter.patternStep[monster] = (Fighter.patternStep[monster] + 1) % patterns[Member.place[monster]].length;
}
