import type { Stage } from '../../scenes/stage.ts';
import { isGameKey } from '../controls/keys.ts';
import { listen } from '../controls/listen.ts';

/** While a turn is being shown, a tap anywhere, or Space, skips to where a person next acts. */
export function skipOnPress(session: { skip(): boolean }, stage: Stage): void {
  const skip = (): void => {
    if (session.skip()) stage.skip();
  };
  listen('pointerdown', skip);
  listen('keydown', (event) => event.key === ' ' && !event.repeat && isGameKey(event) && skip());
}
