import { createResource, For, type JSX, Show } from 'solid-js';
import type { TypeChart } from '../../ecs/type-chart.ts';
import { type ArenaDraft, type DraftMonster, loadEarlierDrafts } from '../../storage/arena-draft.ts';
import { loadRoster } from '../../storage/roster.ts';
import { Dialog } from '../controls/dialog.tsx';
import { counted } from '../controls/words.ts';
import { spriteOf, TypeBadge } from '../monsters/looks.tsx';
import { EXAMPLES } from './examples.ts';

/** Duel's attack is a percentage of an ability's power, and this is the power of a plain hit. */
const PLAIN_HIT = 0.24;

export function ExamplesDialog(props: { onChoose: (draft: ArenaDraft) => void; onClose: () => void }): JSX.Element {
  const [earlier] = createResource(loadEarlierDrafts);
  return (
    <Dialog title="Examples" onClose={props.onClose}>
      <For each={EXAMPLES}>
        {({ title, lesson, battle }) => (
          <button type="button" class="button example" onClick={() => props.onChoose(battle)}>
            {title}
            <small>{lesson}</small>
          </button>
        )}
      </For>
      <Show when={earlier()?.length}>
        <h3>Your earlier teams</h3>
        <For each={earlier()}>
          {(draft) => (
            <button type="button" class="button example" onClick={() => props.onChoose(draft)}>
              {draft.teams[0].name} vs {draft.teams[1].name}
              <small>{counted(draft.teams[0].monsters.length + draft.teams[1].monsters.length, 'monster')}</small>
            </button>
          )}
        </For>
      </Show>
    </Dialog>
  );
}

export function RecruitDialog(props: {
  onChoose: (monster: DraftMonster, chart: TypeChart) => void;
  onClose: () => void;
}): JSX.Element {
  const [inUse] = createResource(loadRoster);
  return (
    <Dialog title="Add from Duel" class="recruits" onClose={props.onClose}>
      <fieldset aria-label="Monsters">
        <For each={inUse()?.roster.monsters}>
          {(species) => {
            const { name, health, type } = species;
            const attack = Math.max(1, Math.round(species.attack * PLAIN_HIT));
            return (
              <button
                type="button"
                class="button"
                data-type={type}
                onClick={() => props.onChoose({ name, health, attack, type }, inUse()?.roster.chart ?? {})}
              >
                <img src={spriteOf(species)} alt="" />
                {name}
                <TypeBadge type={type} />
              </button>
            );
          }}
        </For>
      </fieldset>
    </Dialog>
  );
}
