import { For } from 'solid-js';
import { RULE_SETS, type RuleSet } from '../../ecs/arena/setup.ts';
import type { TypeChart } from '../../ecs/type-chart.ts';
import { capitalised } from '../controls/words.ts';
import type { Guide } from '../match/guide.tsx';
import { TypeChartTable } from '../monsters/type-chart.tsx';
import { PLAYBACK_KEYS } from '../replay/replay-keys.ts';

export const RULE_WORDS: Record<RuleSet, string> = {
  basic: 'The first living monster hits for its attack. Types are ignored.',
  types: 'The first living monster attacks, and the type chart scales its damage.',
  smart: 'Whichever living monster would do the most damage attacks.',
};

export function arenaGuide(chart: TypeChart): Guide {
  return {
    pages: [
      {
        title: 'Build, then watch',
        Body: () => (
          <>
            <p>
              Two teams take turns, with no luck involved. The monster at the front takes every hit until it is out, so
              the order matters. The rules decide who attacks:
            </p>
            <For each={RULE_SETS}>
              {(rules) => (
                <p>
                  <b>{capitalised(rules)}.</b> {RULE_WORDS[rules]}
                </p>
              )}
            </For>
          </>
        ),
      },
      {
        title: 'Types',
        Body: () => (
          <>
            <p>Damage is rounded down. A monster with no type is neutral to all.</p>
            <TypeChartTable chart={chart} />
          </>
        ),
      },
    ],
    keys: PLAYBACK_KEYS,
  };
}
