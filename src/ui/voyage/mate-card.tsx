import { For, type JSX, Show } from 'solid-js';
import { type Mate, UPGRADES_TO_EVOLVE } from '../../series/voyage/mate.ts';
import type { Voyage } from '../../series/voyage/state.ts';
import { viewMate } from '../../series/voyage/view.ts';
import { counted } from '../controls/words.ts';
import { MonsterCard } from '../duel/monster-card.tsx';
import { HealthBar } from '../monsters/looks.tsx';
import { powerInWords } from './mate-words.ts';

/** A mate or a recruit, with the figures that its next battle would use. */
export function MateCard(props: { voyage: Voyage; mate: Mate }): JSX.Element {
  const { species, health, upgrades, isEvolved } = viewMate(props.voyage, props.mate);
  const toGo = UPGRADES_TO_EVOLVE - upgrades.length;
  return (
    <MonsterCard species={species}>
      <Show when={health > 0} fallback={<b>Down, until a cove, a harbour or a boss’s fall.</b>}>
        <Show when={health < species.health}>
          <HealthBar health={health} max={species.health} />
        </Show>
      </Show>
      <p class="upgrades">
        <For each={upgrades}>{({ name }) => <span class="badge">{name}</span>}</For>{' '}
        {!isEvolved && toGo > 0 && `Evolves in ${counted(toGo, 'upgrade')}.`} {powerInWords(props.mate)}
      </p>
    </MonsterCard>
  );
}
