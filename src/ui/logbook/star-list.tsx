import { For, type JSX } from 'solid-js';
import { LANDS } from '../../ecs/raid/kinds.ts';
import { type Stars, starsAt, totalOf, villagesIn } from '../../series/raid/conquest-progress.ts';
import { LAND_NAMES, villageName } from '../raid/conquest/conquest-words.ts';
import { ThreeStars } from '../raid/stars.tsx';
import { Section } from './section.tsx';

/** The best at each village of Conquest, land by land. */
export function StarList(props: { stars: Stars }): JSX.Element {
  return (
    <div class="lands">
      <For each={LANDS}>
        {(land) => (
          <Section
            title={LAND_NAMES[land]}
            count={totalOf(props.stars, villagesIn(land))}
            of={3 * villagesIn(land).length}
          >
            <ul>
              <For each={villagesIn(land)}>
                {(village) => (
                  <li>
                    {villageName(village)} <ThreeStars earned={starsAt(props.stars, village)} />
                  </li>
                )}
              </For>
            </ul>
          </Section>
        )}
      </For>
    </div>
  );
}
