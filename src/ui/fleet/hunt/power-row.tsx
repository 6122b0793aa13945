import { Index, type JSX, Show } from 'solid-js';
import type { Power } from '../../../ecs/fleet/setup.ts';
import type { FleetView } from '../../../ecs/fleet/view.ts';
import { counted } from '../../controls/words.ts';
import { bindKeys } from '../../keys/layers.ts';
import { spriteOf } from '../../monsters/looks.tsx';
import { BackStep } from '../../navigation/back.ts';
import { describePower, PowerIcon } from '../powers.tsx';
import { HUNT_KEYS } from './hunt-guide.tsx';

/** What a power does, in the few words that fit on a third of a phone. */
function inBrief(power: Power): string {
  if (power.effect === 'snare') return `Delay all by ${power.turns}`;
  if (power.effect === 'seek') return counted(power.shots, 'sure hit');
  if (power.effect === 'wall') return `Block ${counted(power.blocks, 'attack')}`;
  return `${power.effect === 'fire' ? 'Fire on' : 'Scan'} ${counted(power.pattern.length, 'cell')}`;
}

interface PowerRowProps {
  powers: FleetView['powers'];
  canAct: boolean;
  armed: number | undefined;
  /** Called with undefined to put the armed power away. */
  onChoose: (power: number | undefined) => void;
}

export function PowerRow(props: PowerRowProps): JSX.Element {
  const isUsable = (index: number): boolean => props.canAct && props.powers[index]?.isSpent === false;
  const press = (index: number): void => {
    if (isUsable(index)) props.onChoose(props.armed === index ? undefined : index);
  };
  const isArmed = (): boolean => props.armed !== undefined;
  const putAway = (): void => props.onChoose(undefined);
  bindKeys(HUNT_KEYS, { power: press });
  bindKeys(HUNT_KEYS, { putAway }, { when: isArmed });
  return (
    <Show when={props.powers.length > 0}>
      <fieldset class="power-row" aria-label="Powers">
        <Index each={props.powers}>
          {(power, index) => (
            <button
              type="button"
              class="button"
              classList={{ spent: power().isSpent }}
              data-type={power().type ?? ''}
              title={`${power().name}: ${describePower(power())}`}
              aria-disabled={!isUsable(index)}
              aria-pressed={'pattern' in power() ? props.armed === index : undefined}
              onClick={() => press(index)}
            >
              <span class="picture">
                <Show when={power().portrait}>{(id) => <img src={spriteOf({ id: id() })} alt="" />}</Show>
                <PowerIcon power={power()} />
              </span>
              <span>
                <span class="power-name">{power().name} </span>
                <small>{inBrief(power())}</small>
                <span class="visually-hidden">{power().isSpent && ' Used'}</span>
              </span>
            </button>
          )}
        </Index>
      </fieldset>
      <Show when={isArmed()}>
        <BackStep onBack={putAway} />
      </Show>
    </Show>
  );
}
