import { createResource, For, type JSX } from 'solid-js';
import examples from '../../data/arena-examples.json' with { type: 'json' };
import { readBattle } from '../../ecs/arena/setup.ts';
import { orThrow } from '../../ecs/result.ts';
import type { TypeChart } from '../../ecs/type-chart.ts';
import type { ArenaDraft, DraftMonster } from '../../storage/arena-draft.ts';
import { loadRoster } from '../../storage/roster.ts';
import { Dialog } from '../controls/dialog.tsx';
import { moveFocusByArrows } from '../controls/focus.ts';
import { spriteOf, TypeBadge } from '../monsters/looks.tsx';

/** Duel's attack is a percentage of an ability's power, and this is the power of a plain hit. */
const PLAIN_HIT = 0.24;

export function firstDraft(): ArenaDraft {
  return orThrow(readBattle(examples[1].battle));
}

export function ExamplesDialog(props: { onChoose: (draft: ArenaDraft) => void; onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Examples" onClose={props.onClose}>
      <For each={examples}>
        {({ title, lesson, battle }) => (
          <button type="button" class="button example" onClick={() => props.onChoose(orThrow(readBattle(battle)))}>
            {title}
            <small>{lesson}</small>
          </button>
        )}
      </For>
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
      <fieldset aria-label="Monsters" onKeyDown={moveFocusByArrows}>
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
