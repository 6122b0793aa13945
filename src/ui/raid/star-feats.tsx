import { For, type JSX } from 'solid-js';
import { isBuilding } from '../../ecs/raid/figures.ts';
import { shortfalls } from '../../ecs/raid/score.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import { kindName } from '../../ecs/raid/village.ts';
import { Star } from './stars.tsx';

/** A Siege's three stars, each with what it is for, and what it still needed if it was missed. */
export function StarFeats(props: { view: RaidView }): JSX.Element {
  const { structures, aim = 'town-hall' } = props.view;
  const buildings = structures.filter(({ kind }) => isBuilding(kind));
  const standing = buildings.filter(({ health }) => health > 0).map(({ kind }) => kind);
  const [half, aims, all] = shortfalls(buildings.length, standing, aim);
  const hasOneAim = buildings.filter(({ kind }) => kind === aim).length === 1;
  const feats = [
    { name: 'Half the buildings', lack: half && `${half} more to raze` },
    { name: `The ${kindName(aim)}${hasOneAim ? '' : 's'}`, lack: aims && `${hasOneAim ? 'Still' : aims} standing` },
    { name: 'Every building', lack: all && `${all} more to raze` },
  ];
  return (
    <ul class="star-feats" aria-label={`${props.view.stars} of 3 stars`}>
      <For each={feats}>
        {({ name, lack }) => (
          <li>
            <Star isEarned={!lack} />
            <b>{name}</b> <span classList={{ 'visually-hidden': !lack }}>{lack || 'Earned'}</span>
          </li>
        )}
      </For>
    </ul>
  );
}
