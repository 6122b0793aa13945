import './pennant.css';
import { type JSX, Show } from 'solid-js';
import type { SavedLogbook } from '../../storage/logbooks.ts';
import type { Feat } from './feats.ts';
import { earnedFeats } from './marks.ts';

const CLOTH = 'M14 12H98V124L56 104L14 124Z';

/** A hanging flag in the colour of its feat's group, with the feat's emblem. */
export function Pennant(props: { feat: Feat }): JSX.Element {
  return (
    <svg class="pennant" data-group={props.feat.group} viewBox="0 0 112 128" aria-hidden="true">
      <path class="shade" d={CLOTH} />
      <path class="face" d="M14 12H89V110L56 95L14 115Z" />
      <path d={CLOTH} />
      <rect class="pole" x="4" y="4" width="104" height="13" rx="6.5" />
      <image href={`sprites/${props.feat.emblem}.svg`} x="19" y="22" width="74" height="74" />
    </svg>
  );
}

export function flownFeat({ marks, pennant }: SavedLogbook): Feat | undefined {
  return earnedFeats(marks).find(({ id }) => id === pennant);
}

/** A name with the pennant and the title that its logbook has chosen. Nothing is shown where it has none. */
export function TitledName(props: { name: string; logbook: SavedLogbook }): JSX.Element {
  return (
    <Show when={flownFeat(props.logbook)}>
      {(feat) => (
        <p class="titled-name">
          <Pennant feat={feat()} />
          <span>
            {props.name} the {feat().title}
          </span>
        </p>
      )}
    </Show>
  );
}
