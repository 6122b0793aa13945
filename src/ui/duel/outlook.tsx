import { type JSX, Show } from 'solid-js';
import { actionOf, type DuelCommand } from '../../ecs/duel/commands.ts';
import type { Threat } from '../../ecs/duel/forecast.ts';
import type { DuelView } from '../../ecs/duel/view.ts';
import { Icon } from '../controls/icon.tsx';
import { heartIcon, skullIcon } from '../controls/icons.ts';
import { describeThreat, lossTo, signedLoss } from './intent-words.ts';
import { STATUS_ICONS } from './status-looks.ts';

function isSame(one: Threat | null | undefined, other: Threat): boolean {
  return (one ? lossTo(one) : 0) === lossTo(other) && Boolean(one?.isFatal) === other.isFatal;
}

/** What a choice would cost against a foe that shows its move. An ability shows the threat only if it changes it. */
export function Outlook(props: { view: DuelView; command: DuelCommand | undefined }): JSX.Element {
  const place = (): number =>
    props.view.choices.findIndex((choice) => props.command && actionOf(choice) === actionOf(props.command));
  const threat = (): Threat | null | undefined => {
    const { intent } = props.view;
    const after = intent?.threatsAfter[place()];
    return after && props.command?.kind === 'ability' && isSame(intent?.threat, after) ? null : after;
  };
  const thorns = (): number | undefined => props.view.intent?.thorns[place()];
  return (
    <Show when={threat() || thorns()}>
      <span class="outlook">
        <Show when={thorns()}>
          <span class="badge thorns">
            <Icon svg={STATUS_ICONS.thorns} />
            <span aria-hidden="true">−{thorns()}</span>
            <span class="visually-hidden"> Thorns take {thorns()} health. </span>
          </span>
        </Show>
        <Show when={threat()}>
          {(after) => (
            <span class="badge threat" classList={{ fatal: after().isFatal }}>
              <Icon svg={after().isFatal ? skullIcon : heartIcon} />
              <span aria-hidden="true">{signedLoss(after())}</span>
              <span class="visually-hidden"> Then you take {describeThreat(after())}. </span>
            </span>
          )}
        </Show>
      </span>
    </Show>
  );
}
