import { createMemo, createSignal } from 'solid-js';
import type { Trait } from '../../ecs/duel/trait.ts';
import type { Stage } from '../../scenes/stage.ts';

const FLASH_MS = 1400;
const MOST_FLASHES = 3;

export interface Flashes {
  /** The traits of one side that have just acted, oldest first. */
  acting(): Trait[];
  flash(trait: Trait): void;
}

/** Each flash outlasts its trait's animation, so that the names in a brisk run can still be read. */
export function createFlashes(stage: Stage): Flashes {
  const [flashes, setFlashes] = createSignal<{ trait: Trait }[]>([]);
  return {
    acting: createMemo(() => flashes().map(({ trait }) => trait)),
    async flash(trait) {
      const flash = { trait };
      setFlashes((shown) => [...shown.filter((each) => each.trait.name !== trait.name), flash].slice(-MOST_FLASHES));
      await stage.animate(FLASH_MS);
      setFlashes((shown) => shown.filter((each) => each !== flash));
    },
  };
}
