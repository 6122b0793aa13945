import './pit.css';
import { For, type JSX } from 'solid-js';
import { damageTo } from '../../ecs/arena/attackers.ts';
import { createPitWorld, ORDINALS, type PitFighter, type PitTeams, teamSizeOf } from '../../ecs/arena/pit.ts';
import type { TypeChart } from '../../ecs/type-chart.ts';
import { takeFocus } from '../controls/focus.ts';
import { Icon } from '../controls/icon.tsx';
import { heartIcon } from '../controls/icons.ts';
import { spriteOf, TypeIcon } from '../monsters/looks.tsx';

/** A fighter joins the end of the line, in the last one's place if that is full, or else leaves it. */
export function toggled(pit: PitTeams, order: number[], fighter: number): number[] {
  if (fighter >= pit.fighters.length) return order;
  return order.includes(fighter)
    ? order.filter((each) => each !== fighter)
    : [...order.slice(0, teamSizeOf(pit) - 1), fighter];
}

function Fighter(props: { monster: PitFighter }): JSX.Element {
  const { name, sprite, type = 'No type', health } = props.monster;
  return (
    <span class="fighter" data-type={type} title={`${name}, ${type}`}>
      <img src={spriteOf({ id: sprite })} alt={`${name}, ${type}, health`} />
      <TypeIcon type={type} />
      <span>
        <Icon svg={heartIcon} />
        {health}
      </span>
    </span>
  );
}

interface PitTableProps {
  pit: PitTeams;
  chart: TypeChart;
  order: number[];
  onToggle: (fighter: number) => void;
}

/** The blows that each pair would trade, with a button to choose each fighter. */
export function PitTable(props: PitTableProps): JSX.Element {
  const { fighters, lineUp } = props.pit;
  const world = createPitWorld(props.pit, props.chart);
  const [mates, foes] = world.teams;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">
            <small>
              You deal
              <br />
              <i>They deal</i>
            </small>
          </th>
          <For each={lineUp}>
            {(foe) => (
              <th scope="col">
                <Fighter monster={foe} />
              </th>
            )}
          </For>
        </tr>
      </thead>
      <tbody>
        <For each={fighters}>
          {(fighter, place) => (
            <tr>
              <th scope="row">
                <button
                  type="button"
                  class="button"
                  data-repeats
                  aria-pressed={props.order.includes(place())}
                  ref={(button) => place() === 0 && takeFocus(button)}
                  onClick={() => props.onToggle(place())}
                >
                  <Fighter monster={fighter} />
                  <span class="rank">{ORDINALS[props.order.indexOf(place())]}</span>
                  <small class="name" aria-hidden="true">
                    {fighter.name}
                  </small>
                </button>
              </th>
              <For each={foes}>
                {(foe) => (
                  <td>
                    {damageTo(world, mates[place()], foe)} <i>{damageTo(world, foe, mates[place()])}</i>
                  </td>
                )}
              </For>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}

export function FightButton(props: { pit: PitTeams; order: number[]; onFight: () => void }): JSX.Element {
  const missing = (): number => teamSizeOf(props.pit) - props.order.length;
  return (
    <button
      type="button"
      class="button main"
      aria-disabled={missing() > 0}
      onClick={() => missing() === 0 && props.onFight()}
    >
      {missing() === 0 ? 'Fight' : `Choose ${missing()}${props.order.length > 0 ? ' more' : ''}`}
    </button>
  );
}
