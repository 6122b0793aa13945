import { type Accessor, createEffect, createMemo, on, onCleanup, untrack } from 'solid-js';
import type { GameTypes } from '../../ecs/game.ts';
import { dismiss, notify } from '../shell/notices.tsx';
import { changeSettings, settings } from '../state/settings.ts';
import { usePurpose } from './purpose.ts';

/** What a tip may know of the match on screen. */
export interface TipContext<T extends GameTypes> {
  view: T['view'];
  /** False until the opening is over, such as choosing a lead or placing ships. */
  hasBegun: boolean;
}

/** A line of advice that is shown at the moment when it is needed. */
export interface Tip<T extends GameTypes = GameTypes> {
  /** The settings list the tip by this id once it has been shown. */
  id: string;
  words: string;
  /** The tip stays on screen for as long as this holds. */
  isDue(context: TipContext<T>): boolean;
}

/** The first of the purpose's tips that is due. Each comes up once on a device. */
export function createDueTip(context: Accessor<TipContext<GameTypes>>): Accessor<Tip | undefined> {
  const { tips } = usePurpose();
  const due = createMemo(() => tips?.find(({ id, isDue }) => !settings().taught.includes(id) && isDue(context())));
  createEffect((shown: Tip | undefined) => {
    const tip = due();
    if (shown) untrack(() => changeSettings({ taught: [...settings().taught, shown.id] }));
    return tip;
  }, undefined);
  return due;
}

/** Shows the purpose's tips as notices. */
export function showTips(context: Accessor<TipContext<GameTypes>>): void {
  const due = createDueTip(context);
  createEffect(on(due, (tip) => (tip ? notify({ topic: 'tip', message: tip.words }) : dismiss('tip'))));
  onCleanup(() => dismiss('tip'));
}
