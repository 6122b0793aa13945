import { type Accessor, createSignal, onCleanup } from 'solid-js';

/** A value that clears itself after a while. */
export interface Brief<Value> {
  value: Accessor<Value | undefined>;
  show(value: Value): void;
  /** Shows it with no time limit. */
  keep(value: Value): void;
  clear(): void;
}

export function createBrief<Value>(milliseconds: number): Brief<Value> {
  const [value, setValue] = createSignal<Value>();
  let timer = 0;
  const keep = (kept?: Value): void => {
    clearTimeout(timer);
    setValue(() => kept);
  };
  const show = (shown: Value): void => {
    keep(shown);
    timer = window.setTimeout(keep, milliseconds);
  };
  onCleanup(() => clearTimeout(timer));
  return { value, show, keep, clear: () => keep() };
}
