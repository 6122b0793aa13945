import { onMount, type Signal } from 'solid-js';
import { DIRECTIONS } from '../keys/key-map.ts';
import { bindKeys } from '../keys/layers.ts';
import { createStepChoice } from './step-choice.ts';
import type { StepProps } from './step-props.ts';
import { VOYAGE_KEYS } from './voyage-keys.ts';

/**
 * Tracks which of some offers is selected. The focus starts on the button that takes it. A digit, or an arrow from that
 * button, selects another, so Enter always takes the one that is shown.
 */
export function createPick(
  props: StepProps,
  { count, first }: { count: number; first: number | undefined },
  take: () => HTMLElement | undefined,
): Signal<number | undefined> {
  const [place, setPlace] = createStepChoice(props, 'offer', first);
  const choose = (index: number): void => {
    if (index >= count) return;
    setPlace(index);
    take()?.focus();
    document.querySelector('.sheet [aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
  };
  const look = (arrow: number): void => {
    const [rows, columns] = DIRECTIONS[arrow];
    const from = place();
    choose(from === undefined ? 0 : (from + rows + columns + count) % count);
  };
  bindKeys(VOYAGE_KEYS, { choose });
  bindKeys(VOYAGE_KEYS, { look }, { within: take });
  onMount(() => take()?.focus({ preventScroll: true }));
  return [place, setPlace];
}
