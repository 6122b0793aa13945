import { For, type JSX } from 'solid-js';
import { type TypeChart, typesOf } from '../../ecs/type-chart.ts';
import { TypeBadge } from './looks.tsx';

export function TypeChartTable(props: { chart: TypeChart }): JSX.Element {
  const badges = (attacker: string, matches: (multiplier: number) => boolean): JSX.Element =>
    Object.entries(props.chart[attacker] ?? {})
      .filter(([, multiplier]) => matches(multiplier))
      .map(([defender]) => <TypeBadge type={defender} />);
  return (
    <table class="type-chart">
      <thead>
        <tr>
          <th scope="col">Attacker</th>
          <th scope="col">▲ Strong on</th>
          <th scope="col">▼ Weak on</th>
        </tr>
      </thead>
      <tbody>
        <For each={typesOf(props.chart)}>
          {(type) => (
            <tr>
              <th scope="row">
                <TypeBadge type={type} />
              </th>
              <td>{badges(type, (multiplier) => multiplier > 1)}</td>
              <td>{badges(type, (multiplier) => multiplier < 1)}</td>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}
