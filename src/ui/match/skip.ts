import type { Stage } from '../../scenes/stage.ts';
import { listen } from '../controls/listen.ts';
import { bindKeys } from '../keys/layers.ts';
import { MATCH_KEYS } from './match-keys.ts';

/** While a turn is being shown, a tap anywhere, or Space, skips to where a person next acts. */
export function skipOnPress(session: { skip(): boolean }, stage: Stage): void {
  const skip = (): void => {
    if (session.skip()) stage.skip();
  };
  listen('pointerdown', skip);
  bindKeys(MATCH_KEYS, { skip });
}
