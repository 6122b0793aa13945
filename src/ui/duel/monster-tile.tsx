import { type JSX, Show } from 'solid-js';
import type { Species } from '../../ecs/duel/roster.ts';
import { Icon } from '../controls/icon.tsx';
import { checkIcon } from '../controls/icons.ts';
import { spriteOf, TypeIcon } from '../monsters/looks.tsx';

interface MonsterTileProps {
  species: Species;
  /** Left out, it is unhurt. */
  health?: number;
  /** Its details are the ones in view. */
  isShown: boolean;
  isPicked?: boolean;
  onShow: () => void;
  /** A press on the tile whose details are already in view. */
  onPress?: () => void;
}

/** One of a group with a single tab stop. Arrow keys and a first tap show a monster's details. */
export function MonsterTile(props: MonsterTileProps): JSX.Element {
  const health = (): number => props.health ?? props.species.health;
  return (
    <button
      type="button"
      class="button monster-tile"
      classList={{ shown: props.isShown }}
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
