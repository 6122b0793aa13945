import './traits.css';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import type { Species } from '../../ecs/duel/roster.ts';
import type { Trait } from '../../ecs/duel/trait.ts';
import type { MonsterView, SideView } from '../../ecs/duel/view.ts';
import type { Seat } from '../../ecs/seat.ts';
import { Icon } from '../controls/icon.tsx';
import { mountainsIcon, sparkleIcon } from '../controls/icons.ts';
import { relicSprite } from '../monsters/looks.tsx';
import { turnRound } from './ability-words.ts';
import { describeTrait } from './trait-words.ts';

const MOST_FOE_TRAITS = 3;

/** A roster may name a drawing that the game lacks. */
function TraitIcon(props: { icon: string | undefined }): JSX.Element {
  const [failed, setFailed] = createSignal<string>();
  return (
    <Show when={props.icon !== failed() && props.icon} fallback={<Icon svg={sparkleIcon} />}>
      {(icon) => <img class="trait-icon" src={relicSprite(icon())} alt="" onError={() => setFailed(props.icon)} />}
    </Show>
  );
}

/** A monster's traits and hardiness in full. `spent` has the places of those that will not act again. */
export function TraitList(props: { species: Species; spent?: number[] }): JSX.Element {
  return (
    <Show when={props.species.traits?.length || props.species.hardiness}>
      <ul class="trait-list" aria-label="Traits">
        <For each={props.species.traits}>
          {(trait, place) => (
            <li classList={{ spent: props.spent?.includes(place()) }}>
              <TraitIcon icon={trait.icon} />
              <p>
                <b>{trait.name}</b> {describeTrait(trait)} {props.spent?.includes(place()) && <i>spent</i>}
              </p>
            </li>
          )}
        </For>
        <Show when={props.species.hardiness}>
          <li>
            <Icon svg={mountainsIcon} />
            <p>
              <b>Hardy</b> Takes {props.species.hardiness}% less from burns, poison, fuses and evening out
            </p>
          </li>
        </Show>
      </ul>
    </Show>
  );
}

/** The first few traits that a foe has left, for its team's card. Its dialog has them all. */
export function FoeTraits(props: { monster: MonsterView }): JSX.Element {
  const left = (): Trait[] =>
    (props.monster.species.traits ?? []).filter((_, place) => !props.monster.spentTraits?.includes(place));
  return (
    <Show when={left().length > 0}>
      <ul class="foe-traits" aria-label="Traits" style={{ '--count': Math.min(left().length, MOST_FOE_TRAITS) }}>
        <For each={left().slice(0, MOST_FOE_TRAITS)}>
          {(trait) => (
            <li>
              <TraitIcon icon={trait.icon} /> <b>{trait.name}</b> {turnRound(describeTrait(trait))}
            </li>
          )}
        </For>
      </ul>
    </Show>
  );
}

/** Each relic that any of the side carries, once. */
export function RelicRow(props: { side: SideView; acting: Trait[] }): JSX.Element {
  const icons = createMemo(() => [
    ...new Set(props.side.monsters.flatMap(({ species }) => species.traits?.flatMap(({ icon }) => icon ?? []) ?? [])),
  ]);
  return (
    <Show when={icons().length > 0}>
      <span class="relic-row">
        <For each={icons()}>
          {(icon) => (
            <span classList={{ acting: props.acting.some((trait) => trait.icon === icon) }}>
              <TraitIcon icon={icon} />
            </span>
          )}
        </For>
      </span>
    </Show>
  );
}

/** Names the traits that have just acted. Screen readers have them from the log. */
export function TraitFlashes(props: { seat: Seat; acting: Trait[] }): JSX.Element {
  return (
    <Show when={props.acting.length > 0}>
      <div class="trait-flashes" data-seat={props.seat} aria-hidden="true">
        <For each={props.acting}>
          {({ icon, name }) => (
            <p>
              <TraitIcon icon={icon} />
              {name}
            </p>
          )}
        </For>
      </div>
    </Show>
  );
}
