import { For, type JSX, Show } from 'solid-js';
import { type Species, TEAM_SIZE } from '../../ecs/duel/roster.ts';
import { recruitWounds } from '../../series/voyage/choices.ts';
import { healthOf } from '../../series/voyage/state.ts';
import { Choice } from '../controls/choice.tsx';
import { MonsterCard } from '../duel/monster-card.tsx';
import { MateHealth } from './inventory.tsx';
import { createStepChoice } from './step-choice.ts';
import type { StepProps } from './step-props.ts';
import { powerInWords } from './words.ts';

/** A monster that could join, whose place it would take in a full crew, and the button that takes it on. */
export function createRecruiting(props: StepProps, species: () => Species): { Offer(): JSX.Element; recruit(): void } {
  const { voyage, act } = props;
  const { crew } = voyage;
  const healths = crew.map(healthOf);
  const isFull = crew.length === TEAM_SIZE;
  const [leaver, setLeaver] = createStepChoice(props, 'leaver', healths.indexOf(Math.min(...healths)));
  return {
    Offer: () => (
      <>
        <Show when={isFull}>
          <Choice
            legend="The crew is full. Who would leave?"
            options={crew.map((mate, place) => [place, `${mate.species.name} (${healths[place]})`] as const)}
            value={leaver()}
            onChange={setLeaver}
          />
        </Show>
        <For each={[species()]}>
          {(shown) => (
            <MonsterCard species={shown}>
              <MateHealth mate={{ species: shown, wounds: recruitWounds(voyage, shown) }} />
              <p>
                <b>
                  {powerInWords(
                    voyage,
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
    recruit: () =>
      act(isFull ? { kind: 'recruit', id: species().id, replacing: leaver() } : { kind: 'recruit', id: species().id }),
  };
}
