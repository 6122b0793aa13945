import { type Accessor, createEffect, createMemo, onCleanup, untrack } from 'solid-js';
import type { GameTypes } from '../../ecs/game.ts';
import { dismiss, notify } from '../shell/notices.tsx';
import { changeSettings, settings } from '../state/settings.ts';
import { usePurpose } from './purpose.ts';

/** What a tip may know of the match on screen. */
export interface TipContext<T extends GameTypes> {
  view: T['view'];
  /** False until the opening is over, such as choosing a lead or placing ships. */
  hasBegun: boolean;
  isPaused?: boolean;
}

/** A line of advice that is shown at the moment when it is needed. */
export interface Tip<T extends GameTypes = GameTypes> {
  /** The settings list the tip by this id once it has been shown. */
  id: string;
  words: string;
  /** The tip stays on screen for as long as this holds. */
  isDue(context: TipContext<T>): boolean;
}

/** Shows the first of the purpose's tips that is due. Each is shown once on a device. */
export function showTips(context: Accessor<TipContext<GameTypes>>): void {
  const { tips } = usePurpose();
  if (!tips) return;
  const due = createMemo(() => tips.find(({ id, isDue }) => !settings().taught.includes(id) && isDue(context())));
  createEffect((shown: Tip | undefined) => {
    const tip = due();
    untrack(() => {
      if (shown) changeSettings({ taught: [...settings().taught, shown.id] });
      if (tip) notify({ topic: 'tip', message: tip.words });
      else dismiss('tip');
    });
    return tip;
  }, undefined);
  onCleanup(() => dismiss('tip'));
}
