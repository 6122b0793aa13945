import { For, type JSX } from 'solid-js';
import { boundsOf, type Shape } from '../../ecs/fleet/shapes.ts';
import { fleetSprite, hullParts } from '../../scenes/fleet/hulls.ts';

export function ShipIcon(props: { shape: Shape }): JSX.Element {
  const bounds = (): ReturnType<typeof boundsOf> => boundsOf(props.shape);
  return (
    <svg
      class="ship-icon"
      aria-hidden="true"
      viewBox={`${bounds().left} ${bounds().top} ${bounds().width} ${bounds().height}`}
      style={{ '--length': bounds().width, '--height': bounds().height }}
    >
      <For each={hullParts(props.shape, 'right')}>
        {({ sprite, row, column, length, turns }) => (
          <image
            href={fleetSprite(sprite)}
            x={column - length / 2}
            y={row - 0.5}
            width={length}
            height="1"
            transform={`rotate(${turns * 90} ${column} ${row})`}
          />
        )}
      </For>
    </svg>
  );
}
