import type { JSX } from 'solid-js';

/** `svg` is inserted as markup, so it must come from icons.ts and never from a player's text. */
export function Icon(props: { svg: string }): JSX.Element {
  return <span class="icon" aria-hidden="true" innerHTML={props.svg} />;
}

interface IconButtonProps {
  svg: string;
  label: string;
  /** It is meant to be pressed many times in a row, so a double tap counts twice. */
  repeats?: boolean;
  onClick: () => void;
}

export function IconButton(props: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="button round"
      aria-label={props.label}
      title={props.label}
      data-repeats={props.repeats}
      onClick={() => props.onClick()}
    >
      <Icon svg={props.svg} />
    </button>
  );
}
