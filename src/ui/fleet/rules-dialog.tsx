import { createMemo, For, Index, type JSX } from 'solid-js';
import bentShips from '../../data/bent-ships.json' with { type: 'json' };
import { type FleetSetup, MAX_SHIPS, MAX_SIZE, MIN_SIZE, readOptions } from '../../ecs/fleet/setup.ts';
import { type Shape, shipNames, straight } from '../../ecs/fleet/shapes.ts';
import { Choice } from '../controls/choice.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { Icon } from '../controls/icon.tsx';
import { xIcon } from '../controls/icons.ts';
import { Stepper } from '../controls/stepper.tsx';
import { ShipIcon } from './ship-icon.tsx';

const SHIP_CHOICES: [string, Shape][] = [
  ...[1, 2, 3, 4, 5, 6].map((length): [string, Shape] => [`a ship of ${length}`, straight(length)]),
  ...(Object.entries(bentShips) as [string, Shape][]),
];

/** Returns the rules' reason for refusing a setup, without its prefix, or '' for a valid setup. */
export function problemWith(setup: FleetSetup): string {
  const checked = readOptions(setup);
  return checked.ok ? '' : checked.reason.replace('The options:', 'The');
}

export function RulesDialog(props: {
  setup: FleetSetup;
  onChange: (setup: FleetSetup) => void;
  onClose: () => void;
}): JSX.Element {
  const change = (changed: Partial<FleetSetup>): void => props.onChange({ ...props.setup, ...changed });
  const fault = createMemo(() => problemWith(props.setup));
  return (
    <Dialog title="Your own rules" class="fleet-rules" onClose={props.onClose}>
      <div class="stack">
        <Stepper
          label={`Board: ${props.setup.size} × ${props.setup.size}`}
          less="Smaller board"
          more="Larger board"
          min={MIN_SIZE}
          max={MAX_SIZE}
          value={props.setup.size}
          onChange={(size) => change({ size })}
        />
        <Choice
          legend="Ships"
          options={[
            [true, 'May touch'],
            [false, 'Keep apart'],
          ]}
          value={props.setup.touching}
          onChange={(touching) => change({ touching })}
        />
        <Choice
          legend="Each turn"
          options={[
            ['one', 'One shot'],
            ['extra', 'Again on a hit'],
            ['salvo', 'Salvo'],
          ]}
          value={props.setup.salvo ? 'salvo' : props.setup.extraShot ? 'extra' : 'one'}
          onChange={(turn) => change({ extraShot: turn === 'extra', salvo: turn === 'salvo' })}
        />
        <p class="hint">A salvo is one shot for each ship that you still have afloat.</p>
      </div>
      <div class="stack">
        <h3>Each fleet</h3>
        <div class="ship-choices">
          <Index each={props.setup.ships}>
            {(shape, ship) => (
              <button
                type="button"
                class="button"
                aria-label={`Remove ${shipNames(props.setup.ships)[ship]}`}
                onClick={() => change({ ships: props.setup.ships.toSpliced(ship, 1) })}
              >
                <ShipIcon shape={shape()} />
                <small>{shape().length}</small>
                <Icon svg={xIcon} />
              </button>
            )}
          </Index>
        </div>
        <h3>Add a ship</h3>
        <div class="ship-choices" data-repeats>
          <For each={SHIP_CHOICES}>
            {([name, shape]) => (
              <button
                type="button"
                class="button"
                aria-label={`Add ${name}`}
                disabled={props.setup.ships.length >= MAX_SHIPS}
                onClick={() => change({ ships: [...props.setup.ships, shape] })}
              >
                <ShipIcon shape={shape} />
                <small>{shape.length}</small>
              </button>
            )}
          </For>
        </div>
      </div>
      <div class="stack verdict">
        <p class="problem" role="alert">
          {fault()}
        </p>
        <button type="button" class="button main" onClick={() => props.onClose()}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
