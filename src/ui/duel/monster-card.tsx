import './picking.css';
import { For, type JSX, Show } from 'solid-js';
import type { Species } from '../../ecs/duel/roster.ts';
import { Icon } from '../controls/icon.tsx';
import { heartIcon, shieldChevronIcon, starIcon, swordIcon } from '../controls/icons.ts';
import { counted } from '../controls/words.ts';
import { spriteOf, TypeBadge } from '../monsters/looks.tsx';
import { describeAbility } from './ability-words.ts';
import { TraitList } from './traits.tsx';

interface MonsterCardProps {
  species: Species;
  /** How many uses each ability has left. Given only during a battle. */
  uses?: (number | null)[];
  /** The places of the traits that will not act again. Given only during a battle. */
  spentTraits?: number[];
  children?: JSX.Element;
}

export function MonsterCard(props: MonsterCardProps): JSX.Element {
  const uses = (slot: number): string => {
    const all = props.species.abilities[slot].uses;
    if (all === undefined) return 'unlimited';
    return props.uses ? `${props.uses[slot]} of ${all} left` : counted(all, 'use');
  };
  return (
    <article class="panel monster-card" data-type={props.species.type}>
      <header>
        <img src={spriteOf(props.species)} alt="" />
        <div>
          <h2>
            {props.species.name} <TypeBadge type={props.species.type} />
          </h2>
          <p class="stats">
            <span>
              <Icon svg={heartIcon} /> Health <b>{props.species.health}</b>
            </span>
            <span>
              <Icon svg={swordIcon} /> Attack <b>{props.species.attack}</b>
            </span>
            <span>
              <Icon svg={shieldChevronIcon} /> Defence <b>{props.species.defence}</b>
            </span>
          </p>
        </div>
      </header>
      {props.children}
      <TraitList species={props.species} spent={props.spentTraits} />
      <p class="description">{props.species.description}</p>
      <ul class="abilities">
        <For each={props.species.abilities}>
          {(ability, slot) => (
            <li classList={{ signature: ability.signature }}>
              <b>
                <Show when={ability.signature}>
                  <Icon svg={starIcon} />
                  <span class="visually-hidden">Signature: </span>{' '}
                </Show>
                {ability.name}
              </b>{' '}
              {describeAbility(ability)} <i>{uses(slot())}</i>
            </li>
          )}
        </For>
      </ul>
    </article>
  );
}

export function Details(props: { species: Species; children?: JSX.Element }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="details" aria-label="Details" tabindex="0">
      <MonsterCard species={props.species}>{props.children}</MonsterCard>
    </section>
  );
}
