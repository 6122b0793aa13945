import './patterns.css';
import { createMemo, For, type JSX, Show } from 'solid-js';
import type { Threat } from '../../ecs/duel/forecast.ts';
import type { Species } from '../../ecs/duel/roster.ts';
import type { DuelView, MonsterView } from '../../ecs/duel/view.ts';
import { Icon } from '../controls/icon.tsx';
import { heartIcon, skullIcon } from '../controls/icons.ts';
import { describeThreat, lookOfIntent, signedLoss } from './intent-words.ts';
import { lookOfMove } from './move-looks.ts';

/** The next move of a foe that follows a pattern. It keeps its room while there is none, so that nothing shifts. */
export function Intent(props: { view: DuelView }): JSX.Element {
  const look = createMemo(() => props.view.intent && lookOfIntent(props.view, props.view.intent));
  const threat = (): Threat | null | undefined => props.view.intent?.threat;
  // It is announced once, as the viewer's turn begins.
  const sentence = (): string => {
    const [move, blow] = [look(), threat()];
    if (!move || !props.view.intent?.threatsAfter.length) return '';
    return `${move.maker}’s next move: ${move.name}${blow ? `, ${describeThreat(blow)}` : ''}. ${move.words}`;
  };
  return (
    <>
      <Show when={look()}>
        {(move) => (
          <div class="intent" classList={{ fatal: threat()?.isFatal }} aria-hidden="true">
            <Icon svg={move().icon} />
            <p class="name">
              <small>Next:</small> {move().name}
            </p>
            <p class="words">{move().words}</p>
            <Show when={threat()}>
              {(blow) => (
                <p class="loss">
                  <Show when={blow().isFatal}>
                    <small>Knocks out!</small>
                  </Show>
                  <b>
                    <Icon svg={blow().isFatal ? skullIcon : heartIcon} />
                    {signedLoss(blow())}
                  </b>
                </p>
              )}
            </Show>
          </div>
        )}
      </Show>
      <p class="visually-hidden" aria-live="polite">
        {sentence()}
      </p>
    </>
  );
}

/** A monster's whole pattern, with its place in it marked. */
export function PatternSteps(props: { species: Species; pattern: NonNullable<MonsterView['pattern']> }): JSX.Element {
  return (
    <div class="pattern-steps">
      <b>Repeats:</b>
      <ol>
        <For each={props.pattern.steps.map((step) => lookOfMove(props.species, step))}>
          {({ name, icon }, place) => (
            <li class="badge" aria-current={place() === props.pattern.next ? 'step' : undefined}>
              <Icon svg={icon} />
              {name}
            </li>
          )}
        </For>
      </ol>
    </div>
  );
}
