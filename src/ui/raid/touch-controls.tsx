import { createSignal, type JSX } from 'solid-js';
import type { Facing } from '../../ecs/systems/movement.ts';
import { Icon } from '../controls/icon.tsx';
import { crosshairIcon, swordIcon } from '../controls/icons.ts';
import type { HeldInput } from './held-input.ts';
import type { RaidSession } from './raid-session.ts';

/** The share of the stick's reach, about its middle, that does not steer. */
const DEAD_ZONE = 0.25;

interface PadProps {
  label: string;
  class?: string;
  isDisabled?: boolean;
  isPressed?: boolean;
  /** Only screen readers have it, so Tab passes it by. */
  isUnseen?: boolean;
  ref?: (element: HTMLElement) => void;
  onDown: () => void;
  onUp?: () => void;
  children: JSX.Element;
}

/** A button that acts as a finger lands. Browsers send no click for a second finger, and the first may be on the map. */
export function Pad(props: PadProps): JSX.Element {
  const down = (): unknown => props.isDisabled || props.onDown();
  return (
    <button
      ref={props.ref}
      type="button"
      class={`button pad ${props.class ?? ''}`}
      aria-label={props.label}
      aria-disabled={props.isDisabled}
      aria-pressed={props.isPressed}
      tabindex={props.isUnseen ? -1 : undefined}
      onPointerDown={({ currentTarget, pointerId, button }) => {
        if (button !== 0) return;
        currentTarget.setPointerCapture(pointerId);
        down();
      }}
      onLostPointerCapture={() => props.onUp?.()}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => {
        // Only a key or a screen reader clicks with no pointer.
        if (detail > 0) return;
        down();
        props.onUp?.();
      }}
    >
      {props.children}
    </button>
  );
}

interface BlowPadProps {
  session: RaidSession;
  blow: 'attack' | 'special';
  label: string;
  class: string;
  isResting?: boolean;
  children: JSX.Element;
}

/** The hero strikes for as long as it is held. */
export function BlowPad(props: BlowPadProps): JSX.Element {
  const { view, heldInput, setClock } = props.session;
  const source = `${props.blow} pad`;
  const strike = (): void => {
    setClock('running');
    heldInput.hold(source, props.blow);
  };
  return (
    <Pad
      label={props.label}
      class={props.class}
      isDisabled={view().units[0].health === 0 || props.isResting}
      onDown={strike}
      onUp={() => heldInput.release(source)}
    >
      {props.children}
    </Pad>
  );
}

function Stick(props: { heldInput: HeldInput; onSteer: () => void }): JSX.Element {
  const [tilt, setTilt] = createSignal({ x: 0, y: 0 });
  const steer = ({
    currentTarget,
    pointerId,
    clientX,
    clientY,
  }: PointerEvent & { currentTarget: HTMLElement }): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const [x, y] = [(2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / width - 1];
    const reach = Math.hypot(x, y);
    setTilt({ x: x / Math.max(1, reach), y: y / Math.max(1, reach) });
    const facing: Facing = Math.abs(x) > Math.abs(y) ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up';
    if (reach < DEAD_ZONE) props.heldInput.release('stick');
    else props.heldInput.hold('stick', facing);
  };
  return (
    <div
      class="stick"
      role="img"
      aria-label="Stick that moves the hero, as the arrow keys do"
      style={{ '--x': tilt().x, '--y': tilt().y }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        props.onSteer();
        steer(event);
      }}
      onPointerMove={steer}
      onLostPointerCapture={() => {
        setTilt({ x: 0, y: 0 });
        props.heldInput.release('stick');
      }}
    />
  );
}

/** The stick and the attack button, for those who turn them on in the settings. */
export function Steering(props: { session: RaidSession }): JSX.Element {
  const { view, heldInput, setClock } = props.session;
  return (
    <div class="steering" data-repeats>
      <Stick heldInput={heldInput} onSteer={() => setClock('running')} />
      <BlowPad session={props.session} blow="attack" label="Attack" class="danger">
        <Icon svg={view().units[0].kind === 'king' ? swordIcon : crosshairIcon} />
      </BlowPad>
    </div>
  );
}
