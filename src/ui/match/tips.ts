import { createEffect, createMemo, onCleanup, untrack } from 'solid-js';
import type { SavedMatch } from '../../storage/matches.ts';
import { dismiss, notify } from '../shell/notices.tsx';
import { changeSettings, settings } from '../state/settings.ts';

export interface Tip {
  /** Names it in the settings, once it has been learnt. */
  id: string;
  words: string;
  /** It shows for as long as this holds, and is learnt when it no longer does. */
  isDue(): boolean;
}

/** In a voyage, a line at the moment of need takes the place of the how-to. Each is shown once on a device. */
export function teach({ voyage }: SavedMatch, tips: Tip[]): void {
  if (!voyage) return;
  const due = createMemo(() => tips.find(({ id, isDue }) => !settings().taught.includes(id) && isDue()));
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
