import type { JSX } from 'solid-js';
import type { Result } from '../../ecs/result.ts';

/** Shows whether the player's last action succeeded, or why it failed. */
export function Report(props: { of: Result<string> | undefined }): JSX.Element {
  return (
    <p role="status" classList={{ problem: props.of?.ok === false, 'visually-hidden': !props.of }}>
      {props.of?.ok ? props.of.value : props.of?.reason}
    </p>
  );
}
