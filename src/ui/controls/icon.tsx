import type { JSX } from 'solid-js';

/** `svg` is inserted as markup, so it must come from icons.ts and never from a player's text. */
export function Icon(props: { svg: string }): JSX.Element {
  return <span class="icon" aria-hidden="true" innerHTML={props.svg} />;
}

export function IconButton(props: { svg: string; label: string; onClick: () => void }): JSX.Element {
  return (
    <button
      type="button"
      class="button round"
      aria-label={props.label}
      title={props.label}
      onClick={() => props.onClick()}
    >
      <Icon svg={props.svg} />
    </button>
  );
}
