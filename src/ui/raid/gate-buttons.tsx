import { createSignal, For, type JSX, Show } from 'solid-js';
import type { Spot } from '../../ecs/raid/grid.ts';
import { raidSprite } from '../../scenes/raid/sprites.ts';
import type { VillageScene } from '../../scenes/raid/village-scene.ts';
import type { Point } from '../controls/gestures.ts';
import type { CardOrders } from './card-orders.ts';
import { isTroop, troopsLeft } from './cards.ts';
import { HOLD_MS, type Hold } from './map-gestures.ts';
import type { RaidSession } from './raid-session.ts';
import { Pad } from './touch-controls.tsx';

/** Half a gate's button, in pixels. */
const RADIUS = 26;

interface GateButtonsProps {
  session: RaidSession;
  orders: CardOrders;
  scene: VillageScene;
  /** The part of the stage that no control covers. */
  field: DOMRect;
  isPointedAt: boolean;
}

/** Draws a point in toward the middle of a box until a button there fits. Gates out of sight so keep apart. */
function within({ x, y, width, height }: DOMRect, point: Point): Point {
  const [across, down] = [point.x - x - width / 2, point.y - y - height / 2];
  const share = Math.max(1, Math.abs(across) / (width / 2 - RADIUS), Math.abs(down) / (height / 2 - RADIUS));
  return { x: Math.round(x + width / 2 + across / share), y: Math.round(y + height / 2 + down / share) };
}

/** A button on each gate, which follows the camera. In a Siege any shore will do, so only screen readers have them. */
export function GateButtons(props: GateButtonsProps): JSX.Element {
  const { view } = props.session;
  const isSiege = view().rules === 'siege';
  // Each view is a fresh copy, so the buttons would be made again on every tick.
  const { gates } = view().figures;
  let hold: Hold | undefined;
  const land = (gate: Spot): void => {
    if (!isTroop(props.orders.chosen())) props.orders.choose(troopsLeft(view())[0]);
    hold = props.orders.keepLanding(gate, HOLD_MS);
  };
  const [frame, setFrame] = createSignal(0);
  if (!isSiege) props.scene.onCameraMove(() => setFrame(frame() + 1));
  const placeOf = (gate: Spot): JSX.CSSProperties => {
    frame();
    if (!isSiege && !props.scene.isDrawn) return { visibility: 'hidden' };
    const { x, y } = within(props.field, props.scene.pointOf(gate));
    return { translate: `${x - RADIUS}px ${y - RADIUS}px` };
  };
  return (
    <Show when={troopsLeft(view()).length > 0}>
      <fieldset class="gates" classList={{ 'visually-hidden': isSiege }} data-repeats aria-label="Gates">
        <For each={gates}>
          {(gate, index) => (
            <div style={placeOf(gate)}>
              <Pad
                label={`Gate ${index() + 1}`}
                class={props.isPointedAt ? 'pointed' : ''}
                isUnseen={isSiege}
                onDown={() => land(gate)}
                onUp={() => hold?.end()}
              >
                <img src={raidSprite('gate')} alt="" />
                <span class="count">{index() + 1}</span>
              </Pad>
            </div>
          )}
        </For>
      </fieldset>
    </Show>
  );
}
