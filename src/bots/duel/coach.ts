import { actionOf, commandOf, type DuelCommand } from '../../ecs/duel/commands.ts';
import type { DuelView } from '../../ecs/duel/view.ts';
import { Search } from './search.ts';
import { worldFromView } from './world-from-view.ts';

const REVIEW_BUDGET = 60_000;
/** The storm ends a real duel before this round. An edited record may last for hundreds, which get only a glance. */
const LATE_ROUND = 40;
const LATE_BUDGET = 1000;
/**
 * How steeply the chance of winning rises with an advantage. Duels between searching players fit 15 best,
 * but people throw away more advantages.
 */
const SHARPNESS = 11;

/** Chances are of the mover winning, from 0 to 1, as judged before any dice were rolled. */
export interface MoveReview {
  played: number;
  best: number;
  /** The move that has the `best` chance. */
  better: DuelCommand;
}

export function chanceOf(value: number): number {
  const lead = SHARPNESS * value;
  return 0.5 + lead / (2 * Math.sqrt(1 + lead * lead));
}

/** Judges any move that comes after the leads are chosen. */
export function reviewMove(view: DuelView, command: DuelCommand): MoveReview {
  const budget = view.round < LATE_ROUND ? REVIEW_BUDGET : LATE_BUDGET;
  const weighed = new Search(worldFromView(view)).weigh(view.choices.map(actionOf), budget, true);
  const played = weighed.find(({ action }) => action === actionOf(command)) ?? weighed[0];
  const best = weighed[0].value > played.value ? weighed[0] : played;
  return { played: chanceOf(played.value), best: chanceOf(best.value), better: commandOf(best.action, view.phase) };
}
