import { createSignal, For, type JSX, Show } from 'solid-js';
import type { Power } from '../../ecs/fleet/setup.ts';
import { boundsOf } from '../../ecs/fleet/shapes.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Icon } from '../controls/icon.tsx';
import { crosshairIcon, hourglassIcon, shieldIcon, sparkleIcon, xIcon } from '../controls/icons.ts';
import { counted } from '../controls/words.ts';
import { bindKeys } from '../keys/layers.ts';
import { POWER_KEYS } from './fleet-keys.ts';

const EFFECT_ICONS = { snare: hourglassIcon, seek: crosshairIcon, wall: shieldIcon };

/** Only a snare works differently outside a Hunt. */
export function describePower(power: Power, isHunt = true): string {
  if (power.effect === 'snare')
    return isHunt ? `Adds ${power.turns} to every countdown.` : `The enemy loses ${counted(power.turns, 'turn')}.`;
  if (power.effect === 'seek') return `${counted(power.shots, 'sure hit')} on the next ship to fire.`;
  if (power.effect === 'wall')
    return `Stops the next ${power.blocks === 1 ? 'broadside' : `${power.blocks} broadsides`}.`;
  const cells = counted(power.pattern.length, 'cell');
  return power.effect === 'fire' ? `Fires on ${cells} at once.` : `Shows which of ${cells} hold a ship.`;
}

export function PowerIcon(props: { power: Power }): JSX.Element {
  const { power } = props;
  if (!('pattern' in power)) return <Icon svg={EFFECT_ICONS[power.effect]} />;
  const { top, left, height, width } = boundsOf(power.pattern);
  return (
    <svg class={`pattern ${power.effect}`} viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
      <For each={power.pattern}>
        {([row, column]) => <rect x={column + 0.1} y={row + 0.1} width="0.8" height="0.8" rx="0.2" />}
      </For>
    </svg>
  );
}

interface PowersButtonProps {
  powers: FleetView['powers'];
  canAct: boolean;
  isArmed: boolean;
  /** Called with undefined to cancel the armed power. */
  onChoose: (power: number | undefined) => void;
}

export function PowersButton(props: PowersButtonProps): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  const left = (): number => props.powers.filter(({ isSpent }) => !isSpent).length;
  const press = (): void => {
    if (props.isArmed) props.onChoose(undefined);
    else setOpen(props.canAct && left() > 0);
  };
  const choose = (power: number): void => {
    setOpen(false);
    props.onChoose(power);
  };
  bindKeys(POWER_KEYS, { power: press });
  return (
    <Show when={props.powers.length > 0}>
      <button
        type="button"
        class="button round main powers-button"
        aria-label={props.isArmed ? 'Put the power away' : `Powers, ${left()} left`}
        title="Powers"
        aria-disabled={!props.canAct || left() === 0}
        onClick={press}
      >
        <Icon svg={props.isArmed ? xIcon : sparkleIcon} />
        <Show when={!props.isArmed}>
          <small>{left()}</small>
        </Show>
      </button>
      <Show when={isOpen()}>
        <Dialog title="Powers" onClose={() => setOpen(false)}>
          <p class="hint">Each works once in a battle, and you still take your shot.</p>
          <fieldset class="stack" aria-label="Powers">
            <For each={props.powers}>
              {(power, index) => (
                <button
                  type="button"
                  class="button offer"
                  disabled={power.isSpent}
                  autofocus={index() === props.powers.findIndex(({ isSpent }) => !isSpent)}
                  onClick={() => choose(index())}
                >
                  <PowerIcon power={power} />
                  <span>
                    {power.name}
                    <small>{power.isSpent ? 'Used.' : describePower(power, false)}</small>
                  </span>
                </button>
              )}
            </For>
          </fieldset>
        </Dialog>
      </Show>
    </Show>
  );
}
