import { createMemo, For, type JSX, onMount, Show } from 'solid-js';
import type { SavedLogbook } from '../../storage/logbooks.ts';
import { Icon } from '../controls/icon.tsx';
import { checkIcon, flagIcon, lockIcon } from '../controls/icons.ts';
import { listed } from '../controls/words.ts';
import { openedBy } from '../voyage/unlocked.ts';
import { FEATS, type Feat } from './feats.ts';
import { earnedFeats, marksTowards } from './marks.ts';
import { Pennant } from './pennant.tsx';
import { Section } from './section.tsx';

const GROUPS = [...new Set(FEATS.map(({ group }) => group))];

interface FeatListProps {
  logbook: SavedLogbook;
  /** The id of the feat to bring into view. */
  wanted: string | undefined;
  onChoose(pennant: string | undefined): void;
}

function FeatWords(props: { feat: Feat; children?: JSX.Element }): JSX.Element {
  const { id, asks, title } = props.feat;
  return (
    <>
      <Pennant feat={props.feat} />
      <span>
        {asks} <small>Opens {listed([`the title “${title}”`, ...openedBy([id])])}</small>
        {props.children}
      </span>
    </>
  );
}

function LockedFeat(props: { feat: Feat; progress: number }): JSX.Element {
  const { goal } = props.feat;
  return (
    <div class="offer feat locked">
      <FeatWords feat={props.feat}>
        <Show when={goal > 1}>
          <span class="feat-progress" style={{ '--share': props.progress / goal }}>
            {props.progress} of {goal}
          </span>
        </Show>
      </FeatWords>
      <Icon svg={lockIcon} />
      <span class="visually-hidden">Not earned yet</span>
    </div>
  );
}

/** A press chooses its pennant, and another takes it down. */
function EarnedFeat(props: FeatListProps & { feat: Feat }): JSX.Element {
  const { id } = props.feat;
  const isFlown = (): boolean => props.logbook.pennant === id;
  const bringIntoView = (button: HTMLElement): void =>
    onMount(() =>
      // The screen's heading takes the focus first.
      setTimeout(() => {
        button.focus({ preventScroll: true });
        button.scrollIntoView({ block: 'center' });
      }),
    );
  return (
    <button
      type="button"
      class="button offer feat"
      aria-pressed={isFlown()}
      ref={(button) => id === props.wanted && bringIntoView(button)}
      onClick={() => props.onChoose(isFlown() ? undefined : id)}
    >
      <FeatWords feat={props.feat} />
      <Icon svg={isFlown() ? flagIcon : checkIcon} />
    </button>
  );
}

export function FeatList(props: FeatListProps): JSX.Element {
  const earned = createMemo(() => earnedFeats(props.logbook.marks));
  return (
    <For each={GROUPS}>
      {(name) => {
        const feats = FEATS.filter(({ group }) => group === name);
        return (
          <Section title={name} count={earned().filter(({ group }) => group === name).length} of={feats.length}>
            <ul class="feats">
              <For each={feats}>
                {(feat) => (
                  <li>
                    <Show
                      when={earned().includes(feat)}
                      fallback={<LockedFeat feat={feat} progress={marksTowards(feat, props.logbook.marks)} />}
                    >
                      <EarnedFeat {...props} feat={feat} />
                    </Show>
                  </li>
                )}
              </For>
            </ul>
          </Section>
        );
      }}
    </For>
  );
}
