import { Index, type JSX } from 'solid-js';

/** What has happened, in sentences. Screen readers announce each new line. */
export function Log(props: { lines: string[] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="log" role="log" aria-label="Match log" tabindex="0">
      <div>
        <Index each={props.lines}>{(line) => <p>{line()}</p>}</Index>
      </div>
    </div>
  );
}
