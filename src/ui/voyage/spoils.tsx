import { For, type JSX, onMount, Show } from 'solid-js';
import type { Species } from '../../ecs/duel/roster.ts';
import { recruitWounds } from '../../series/voyage/choices.ts';
import type { Relic } from '../../series/voyage/relics.ts';
import { MonsterTile } from '../duel/monster-tile.tsx';
import { DIRECTIONS } from '../keys/key-map.ts';
import { bindKeys } from '../keys/layers.ts';
import { RelicFace } from './inventory.tsx';
import { createRecruiting } from './recruiting.tsx';
import { createStepChoice } from './step-choice.ts';
import type { StepProps } from './step-props.ts';
import { VOYAGE_KEYS } from './voyage-keys.ts';
import { News, StopPicture, VoyageLayout } from './voyage-layout.tsx';

/**
 * Tracks which offer is selected. The focus starts on the button that takes it. A digit, or an arrow from that button,
 * selects another, so Enter always takes the one that is shown.
 */
function createPick<Item>(
  props: StepProps,
  items: Item[],
  take: () => HTMLElement | undefined,
): [() => Item, (item: Item) => void] {
  const [place, setPlace] = createStepChoice(props, 'offer', 0);
  const picked = (): Item => items[place()];
  const pick = (item: Item): unknown => setPlace(items.indexOf(item));
  const choose = (index: number): void => {
    if (index >= items.length) return;
    setPlace(index);
    take()?.focus();
    document.querySelector('.sheet [aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
  };
  const look = (arrow: number): void => {
    const [rows, columns] = DIRECTIONS[arrow];
    choose((place() + rows + columns + items.length) % items.length);
  };
  bindKeys(VOYAGE_KEYS, { choose });
  bindKeys(VOYAGE_KEYS, { look }, { within: take });
  onMount(() => take()?.focus({ preventScroll: true }));
  return [picked, pick];
}

function Recruits(props: StepProps & { recruits: Species[] }): JSX.Element {
  const isMuster = props.voyage.step.kind === 'muster';
  let take: HTMLButtonElement | undefined;
  const [picked, pick] = createPick(props, props.recruits, () => take);
  const { Offer, recruit } = createRecruiting(props, picked);
  return (
    <VoyageLayout {...props} title={isMuster ? 'Your first mate' : 'A recruit?'}>
      <section class="sheet" aria-label="Recruits">
        <StopPicture voyage={props.voyage} />
        <div class="panel muster">
          <div class="stack">
            <News voyage={props.voyage} />
            <p>
              {isMuster
                ? 'One monster sails with you, and more can join on the way.'
                : 'One of the defeated may join your crew.'}
            </p>
            <fieldset class="candidates" aria-label="Monsters">
              <For each={props.recruits}>
                {(species) => (
                  <MonsterTile
                    species={species}
                    health={species.health - recruitWounds(props.voyage, species)}
                    isShown={picked() === species}
                    isPicked={picked() === species}
                    onShow={() => pick(species)}
                  />
                )}
              </For>
            </fieldset>
          </div>
          <div class="stack">
            <Offer />
          </div>
        </div>
      </section>
      <fieldset class="row fill confirm" aria-label="Orders">
        <Show when={!isMuster}>
          <button type="button" class="button" onClick={() => props.act({ kind: 'pass' })}>
            Nobody
          </button>
        </Show>
        <button type="button" ref={take} class="button main" onClick={recruit}>
          Take {picked().name}
        </button>
      </fieldset>
    </VoyageLayout>
  );
}

function Relics(props: StepProps & { relics: Relic[] }): JSX.Element {
  let take: HTMLButtonElement | undefined;
  const [picked, pick] = createPick(props, props.relics, () => take);
  return (
    <VoyageLayout {...props} title="Choose a relic">
      <section class="sheet" aria-label="Relics">
        <StopPicture voyage={props.voyage} />
        <div class="panel stack spoils">
          <News voyage={props.voyage} />
          <Show when={props.voyage.relics.length === 0}>
            <p>
              A relic changes a rule for the whole voyage. Duels are fought at wild isles, and Sieges at strongholds.
            </p>
          </Show>
          <fieldset class="offers" aria-label="On offer">
            <For each={props.relics}>
              {(relic) => (
                <button
                  type="button"
                  class="button offer"
                  aria-pressed={picked() === relic}
                  onClick={() => pick(relic)}
                >
                  <RelicFace relic={relic} />
                </button>
              )}
            </For>
          </fieldset>
        </div>
      </section>
      <fieldset class="row fill confirm" aria-label="Orders">
        <button type="button" class="button" onClick={() => props.act({ kind: 'pass' })}>
          None
        </button>
        <Show when={picked()}>
          <button
            type="button"
            ref={take}
            class="button main"
            onClick={() => props.act({ kind: 'relic', id: picked().id })}
          >
            Take {picked().name}
          </button>
        </Show>
      </fieldset>
    </VoyageLayout>
  );
}

/** The first mate of a voyage, and what a win offers: recruits first, and then relics. */
export function Spoils(props: StepProps): JSX.Element {
  const { recruits, relics } = { recruits: [], relics: [], ...props.voyage.step };
  return recruits.length > 0 ? <Recruits {...props} recruits={recruits} /> : <Relics {...props} relics={relics} />;
}
