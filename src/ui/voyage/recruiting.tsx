import { createSignal, For, type JSX, Show } from 'solid-js';
import { TEAM_SIZE } from '../../ecs/duel/roster.ts';
import { recruitWounds } from '../../series/voyage/choices.ts';
import { speciesOf } from '../../series/voyage/figures.ts';
import { Choice } from '../controls/choice.tsx';
import { MonsterCard } from '../duel/monster-card.tsx';
import { MateHealth } from './inventory.tsx';
import type { StepProps } from './step-props.ts';
import { powerInWords } from './words.ts';

/** A monster that could join, whose place it would take in a full crew, and the button that takes it on. */
export function createRecruiting(
  { voyage, act }: StepProps,
  id: () => string,
): { Offer(): JSX.Element; recruit(): void } {
  const { crew } = voyage;
  const healths = crew.map((mate) => speciesOf(mate.id).health - mate.wounds);
  const isFull = crew.length === TEAM_SIZE;
  const [leaver, setLeaver] = createSignal(healths.indexOf(Math.min(...healths)));
  return {
    Offer: () => (
      <>
        <Show when={isFull}>
          <Choice
            legend="The crew is full. Who would leave?"
            options={crew.map((mate, place) => [place, `${speciesOf(mate.id).name} (${healths[place]})`] as const)}
            value={leaver()}
            onChange={setLeaver}
          />
        </Show>
        <For each={[id()]}>
          {(shown) => (
            <MonsterCard species={speciesOf(shown)}>
              <MateHealth mate={{ id: shown, wounds: recruitWounds(voyage, shown) }} />
              <p>
                <b>
                  {powerInWords(
                    shown,
                    crew.filter((_, place) => !isFull || place !== leaver()),
                  )}
                </b>
              </p>
            </MonsterCard>
          )}
        </For>
      </>
    ),
    recruit: () => act(isFull ? { kind: 'recruit', id: id(), replacing: leaver() } : { kind: 'recruit', id: id() }),
  };
}
