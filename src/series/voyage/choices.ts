import { ordersOf } from '../../ecs/arena/pit.ts';
import { TEAM_SIZE } from '../../ecs/duel/roster.ts';
import { apply } from './apply.ts';
import type { Option } from './change.ts';
import { changesOf, obstacleOf } from './options.ts';
import { beginSiege, moveOn, sail } from './progress.ts';
import { stopOf, type Voyage } from './state.ts';

export type Choice =
  | { kind: 'sail'; lane: number }
  /** `option` is a place in the step's options. A recruit to a full crew takes the place of the mate at `replacing`. */
  | { kind: 'take'; option: number; replacing?: number }
  /** Places among a Pit's fighters, from first to last. */
  | { kind: 'wager'; order: number[] }
  /** Declines a reward or a Pit, or leaves a harbour. */
  | { kind: 'leave' };

export function openLanes(voyage: Voyage): number[] {
  return voyage.route.length === 0 ? [...voyage.chart[0].keys()] : stopOf(voyage).leads;
}

export function takesAPlace({ crew }: Voyage, { changes }: Option): boolean {
  return crew.length === TEAM_SIZE && changes.some(({ kind }) => kind === 'recruit');
}

function waysToTake(voyage: Voyage, offered: Option, option: number): Choice[] {
  if (obstacleOf(voyage, offered)) return [];
  if (!takesAPlace(voyage, offered)) return [{ kind: 'take', option }];
  return voyage.crew.map((_, replacing) => ({ kind: 'take', option, replacing }));
}

/** Every choice that may be made now. None in a battle, or once the voyage is over. */
export function choicesOf(voyage: Voyage): Choice[] {
  const { step } = voyage;
  if (step.kind === 'sail') return openLanes(voyage).map((lane) => ({ kind: 'sail', lane }));
  if (step.kind === 'pit')
    return [...ordersOf(step).map((order): Choice => ({ kind: 'wager', order })), { kind: 'leave' }];
  if (!('options' in step)) return [];
  const takes = step.options.flatMap((offered, option) => waysToTake(voyage, offered, option));
  return step.kind === 'spoils' || step.kind === 'harbour' ? [...takes, { kind: 'leave' }] : takes;
}

function take(voyage: Voyage, place: number, replacing: number | undefined): void {
  const { step } = voyage;
  if (!('options' in step)) return;
  const [option] = step.options.splice(place, 1);
  for (const change of changesOf(voyage, option)) apply(voyage, change, replacing);
  if (step.kind === 'hero') beginSiege(voyage);
  // A harbour stays open, and a fight has set the step itself.
  else if (step.kind !== 'harbour' && voyage.step === step) moveOn(voyage);
}

/** Changes the voyage in place. The choice must be one of `choicesOf`. */
export function choose(voyage: Voyage, choice: Choice): void {
  const { step } = voyage;
  if (choice.kind === 'sail') sail(voyage, choice.lane);
  else if (choice.kind === 'take') take(voyage, choice.option, choice.replacing);
  else if (choice.kind === 'leave') moveOn(voyage);
  else if (step.kind === 'pit') voyage.step = { ...step, kind: 'arena', order: choice.order };
}
