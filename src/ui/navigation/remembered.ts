import { createEffect, createSignal, type Signal, untrack } from 'solid-js';

const memory = new Map<string, { occasion: unknown; value: unknown }>();

/**
 * A signal that has its last value again when the player comes back to its screen, until the page closes.
 * The value is given up if `occasion`, such as who is playing, has changed in the meantime.
 */
export function createRemembered<Value>(
  name: string,
  initial: Value,
  occasion: () => unknown = () => 0,
): Signal<Value> {
  const kept = memory.get(name);
  const [value, setValue] = createSignal(kept && kept.occasion === untrack(occasion) ? (kept.value as Value) : initial);
  createEffect(() => memory.set(name, { occasion: occasion(), value: value() }));
  return [value, setValue];
}
