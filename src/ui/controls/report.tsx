import type { JSX } from 'solid-js';
import type { Result } from '../../ecs/result.ts';

/** Shows whether the player's last action succeeded, or why it failed. */
export function Report(props: { of: Result<string> | undefined }): JSX.Element {
  const words = (): string | undefined => (props.of?.ok ? props.of.value : props.of?.reason);
  return (
    <p role="status" classList={{ problem: props.of?.ok === false, 'visually-hidden': !words() }}>
      {words()}
    </p>
  );
}
