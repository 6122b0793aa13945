import { Index, type JSX, Show } from 'solid-js';
import type { EnemyView } from '../../../ecs/fleet/hunt/view.ts';
import type { Shape } from '../../../ecs/fleet/shapes.ts';
import { Icon } from '../../controls/icon.tsx';
import {
  anchorIcon,
  axeIcon,
  birdIcon,
  bombIcon,
  coinsIcon,
  handIcon,
  hourglassIcon,
  shieldIcon,
  skullIcon,
  starIcon,
  swordIcon,
  warningIcon,
} from '../../controls/icons.ts';
import { counted } from '../../controls/words.ts';
import { ShipIcon } from '../ship-icon.tsx';
import type { HunterView } from './hunt-view.ts';

/** One for each enemy ship that a Hunt may have. */
const FLAGS = [
  [skullIcon, 'white'],
  [starIcon, 'var(--electric)'],
  [anchorIcon, 'var(--grass)'],
  [swordIcon, 'var(--magic)'],
  [birdIcon, 'var(--fire)'],
  [axeIcon, 'var(--stone)'],
  [coinsIcon, 'var(--panel-shade)'],
  [handIcon, 'var(--water)'],
];

/** The sign that an enemy ship shares with its hits on the board. */
export function Flag(props: { ship: number }): JSX.Element {
  return (
    <span class="ship-flag" style={{ background: FLAGS[props.ship][1] }}>
      <Icon svg={FLAGS[props.ship][0]} />
    </span>
  );
}

/** A ship over a bar, which has a segment for each of its points. */
function Hull(props: { name: string; shape: Shape; points: number }): JSX.Element {
  return (
    <span class="hull" style={{ '--points': props.points, '--full': props.shape.length }}>
      <ShipIcon shape={props.shape} />
      <span class="visually-hidden">
        {props.name}, {props.points > 0 ? `${props.points} of ${props.shape.length} left` : 'sunk'}.
      </span>
    </span>
  );
}

function Gun(props: { enemy: EnemyView; isSunk: boolean; isAboutToFire: boolean }): JSX.Element {
  return (
    <Show
      when={!props.isSunk}
      fallback={
        <span class="gun" aria-hidden="true">
          Sunk
        </span>
      }
    >
      <span class="gun" aria-hidden="true">
        <span class="countdown">
          <Icon svg={props.isAboutToFire ? warningIcon : hourglassIcon} />
          {props.enemy.countdown}
        </span>
        <span>
          <Icon svg={bombIcon} />
          {props.enemy.damage}
        </span>
      </span>
      <span class="visually-hidden">
        Fires after {counted(props.enemy.countdown, 'shot')}, for {props.enemy.damage} damage.
      </span>
    </Show>
  );
}

export function Enemies(props: { view: HunterView }): JSX.Element {
  return (
    <ul class="enemies" aria-label="Enemy ships">
      <Index each={props.view.hunt.enemies}>
        {(enemy, ship) => {
          const points = (): number => props.view.foeShips[ship].length - enemy().hits.length;
          const isAboutToFire = (): boolean => points() > 0 && enemy().countdown === 1;
          return (
            <li classList={{ sunk: points() === 0, 'about-to-fire': isAboutToFire() }}>
              <Flag ship={ship} />
              <Hull name={props.view.foeNames[ship]} shape={props.view.foeShips[ship]} points={points()} />
              <Show
                when={!props.view.hunt.isPuzzle}
                fallback={
                  <span class="gun" aria-hidden="true">
                    {counted(props.view.foeShips[ship].length, 'cell')}
                  </span>
                }
              >
                <Gun enemy={enemy()} isSunk={points() === 0} isAboutToFire={isAboutToFire()} />
              </Show>
            </li>
          );
        }}
      </Index>
    </ul>
  );
}

/** The broadsides that walls and perks will still stop. */
function blocksLeft({ hunt }: HunterView): number {
  return hunt.perks.reduce((sum, { kind, amount, uses }) => sum + (kind === 'block' ? amount - uses : 0), hunt.walls);
}

export function Hulls(props: { view: HunterView }): JSX.Element {
  return (
    <ul class="hulls" aria-label="Your ships">
      <Index each={props.view.hunt.hulls}>
        {(points, ship) => (
          <li classList={{ sunk: points() === 0 }} style={{ 'flex-grow': props.view.ships[ship].length }}>
            <Hull name={props.view.names[ship]} shape={props.view.ships[ship]} points={points()} />
          </li>
        )}
      </Index>
      <Show when={blocksLeft(props.view) > 0}>
        <li class="blocks">
          <Icon svg={shieldIcon} />
          <span class="visually-hidden">Broadsides to be blocked: </span>
          {blocksLeft(props.view)}
        </li>
      </Show>
    </ul>
  );
}
