import { createMemo, For, type JSX } from 'solid-js';

/**
 * What has happened, in sentences. Screen readers announce each new line. `skipped` counts the earlier lines that are
 * left out, so that each of the others keeps its element and is not announced again.
 */
export function Log(props: { lines: string[]; skipped?: number }): JSX.Element {
  const lines = createMemo(() => props.lines);
  const first = (): number => props.skipped ?? 0;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="log" role="log" aria-label="Match log" tabindex="0">
      <div>
        <For each={lines().map((_, index) => first() + index)}>{(line) => <p>{lines()[line - first()]}</p>}</For>
      </div>
    </div>
  );
}
