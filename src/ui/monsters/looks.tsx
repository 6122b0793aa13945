import './monsters.css';
import type { JSX } from 'solid-js';
import builtIn from '../../data/monsters.json' with { type: 'json' };
import released from '../../frozen/format-1/monsters.json' with { type: 'json' };
import { Icon } from '../controls/icon.tsx';
import { dropIcon, fireIcon, leafIcon, lightningIcon, mountainsIcon, sparkleIcon } from '../controls/icons.ts';

/** A monster that leaves the roster keeps its drawing, since stored matches and voyages still show it. */
const MONSTERS = [...released.monsters, ...builtIn.monsters].map(({ id }) => id);
const EVOLVED = released.monsters.map(({ id }) => `${id}-evolved`);
const BOSSES = ['admiral-pinch', 'old-beacon', 'trundlekeep', 'mother-mire', 'kraken-arms', 'kraken', 'calderwhale'];
const DRAWN = new Set([...MONSTERS, ...EVOLVED, ...BOSSES]);

const TYPE_ICONS = new Map<string | undefined, string>([
  ['Fire', fireIcon],
  ['Water', dropIcon],
  ['Grass', leafIcon],
  ['Electric', lightningIcon],
  ['Stone', mountainsIcon],
]);

export function isDrawn(id: string): boolean {
  return DRAWN.has(id);
}

/** A monster with no built-in drawing gets the generic drawing of a crate. */
export function spriteOf({ id, sprite = id }: { id: string; sprite?: string }): string {
  return `sprites/monsters/${isDrawn(sprite) ? sprite : 'stray'}.svg`;
}

/** Whether the monster wears a boss's drawing, which a battle shows large. */
export function isBoss({ id, sprite = id }: { id: string; sprite?: string }): boolean {
  return BOSSES.includes(sprite);
}

export function relicSprite(id: string): string {
  return `sprites/relics/${id}.svg`;
}

export function TypeIcon(props: { type: string | undefined }): JSX.Element {
  return <Icon svg={TYPE_ICONS.get(props.type) ?? sparkleIcon} />;
}

export function TypeBadge(props: { type: string }): JSX.Element {
  return (
    <span class="badge" data-type={props.type}>
      <TypeIcon type={props.type} />
      <span class="type-name">{props.type}</span>
    </span>
  );
}

export function isHurt(health: number, max: number): boolean {
  return health <= max / 2;
}

export function HealthBar(props: { health: number; max: number }): JSX.Element {
  const share = (): number => props.health / props.max;
  return (
    <span
      class="health"
      classList={{ hurt: isHurt(props.health, props.max), failing: share() <= 0.2 }}
      style={{ '--share': share() }}
    >
      <span>
        <span class="visually-hidden">Health </span>
        {props.health}
        <span class="of">/{props.max}</span>
      </span>
    </span>
  );
}
