import { type JSX, Show } from 'solid-js';
import type { Species } from '../../ecs/duel/roster.ts';
import { Icon } from '../controls/icon.tsx';
import { checkIcon } from '../controls/icons.ts';
import { spriteOf, TypeIcon } from '../monsters/looks.tsx';

interface MonsterTileProps {
  species: Species;
  /** Defaults to full health. */
  health?: number;
  /** Whether the details panel shows this monster. */
  isShown: boolean;
  isPicked?: boolean;
  onShow: () => void;
  /** Called when the tile is pressed while its details are already shown. */
  onPress?: () => void;
}

/** A tile in a group that has one tab stop. Arrow keys and a first tap show the monster's details. */
export function MonsterTile(props: MonsterTileProps): JSX.Element {
  const health = (): number => props.health ?? props.species.health;
  return (
    <button
      type="button"
      class="button monster-tile"
      classList={{ shown: props.isShown }}
      data-repeats
      data-type={props.species.type}
      tabindex={props.isShown ? 0 : -1}
      aria-label={`${props.species.name}, ${props.species.type}, health ${health()}`}
      aria-pressed={props.isPicked}
      onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && props.onShow()}
      onClick={() => (props.isShown ? props.onPress?.() : props.onShow())}
    >
      <img src={spriteOf(props.species)} alt="" />
      <span class="name">{props.species.name}</span>
      <span class="corner">
        <TypeIcon type={props.species.type} />
        <span>{health()}</span>
      </span>
      <Show when={props.isPicked}>
        <span class="tick">
          <Icon svg={checkIcon} />
        </span>
      </Show>
    </button>
  );
}
