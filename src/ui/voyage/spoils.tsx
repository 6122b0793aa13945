import { createSignal, For, type JSX, Show } from 'solid-js';
import { recruitWounds } from '../../series/voyage/choices.ts';
import { speciesOf } from '../../series/voyage/figures.ts';
import { relicOf } from '../../series/voyage/relics.ts';
import { moveFocusByArrows } from '../controls/focus.ts';
import { bindKeys } from '../controls/keys.ts';
import { MonsterTile } from '../duel/monster-tile.tsx';
import { DoubleTapGuard } from '../match/double-tap-guard.tsx';
import { RelicFace } from './inventory.tsx';
import { createRecruiting } from './recruiting.tsx';
import type { StepProps } from './step-props.ts';
import { News, StopPicture, VoyageLayout } from './voyage-layout.tsx';

/** The first is chosen to begin with, and a digit chooses another, for Enter to take. */
function createPick(ids: string[], take: () => HTMLElement | undefined): [() => string, (id: string) => void] {
  const [picked, setPicked] = createSignal(ids[0]);
  const pickByKey = (id: string) => (): void => {
    setPicked(id);
    take()?.focus();
  };
  bindKeys(Object.fromEntries(ids.map((id, index) => [index + 1, pickByKey(id)])));
  return [picked, setPicked];
}

function Recruits(props: { step: StepProps; ids: string[] }): JSX.Element {
  const isMuster = props.step.voyage.step.kind === 'muster';
  let take: HTMLButtonElement | undefined;
  const [picked, pick] = createPick(props.ids, () => take);
  const { Offer, recruit } = createRecruiting(props.step, picked);
  return (
    <VoyageLayout step={props.step} title={isMuster ? 'Your first mate' : 'A recruit?'}>
      <section class="sheet" aria-label="Recruits">
        <StopPicture step={props.step} />
        <div class="panel muster">
          <div class="stack">
            <News step={props.step} />
            <p>
              {isMuster
                ? 'One monster sails with you, and more can join on the way.'
                : 'One of the defeated may join your crew.'}
            </p>
            <fieldset class="candidates" aria-label="Monsters" onKeyDown={moveFocusByArrows}>
              <For each={props.ids}>
                {(id) => (
                  <MonsterTile
                    species={speciesOf(id)}
                    health={speciesOf(id).health - recruitWounds(props.step.voyage, id)}
                    isShown={picked() === id}
                    isPicked={picked() === id}
                    onShow={() => pick(id)}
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
      <DoubleTapGuard class="row fill confirm" label="Orders">
        <Show when={!isMuster}>
          <button type="button" class="button" onClick={() => props.step.act({ kind: 'pass' })}>
            Nobody
          </button>
        </Show>
        <button type="button" ref={take} class="button main" onClick={recruit}>
          Take {speciesOf(picked()).name}
        </button>
      </DoubleTapGuard>
    </VoyageLayout>
  );
}

function Relics(props: { step: StepProps; ids: string[] }): JSX.Element {
  let take: HTMLButtonElement | undefined;
  const [picked, pick] = createPick(props.ids, () => take);
  return (
    <VoyageLayout step={props.step} title="Choose a relic">
      <section class="sheet" aria-label="Relics">
        <StopPicture step={props.step} />
        <div class="panel stack spoils">
          <News step={props.step} />
          <Show when={props.step.voyage.relics.length === 0}>
            <p>
              A relic changes a rule for the whole voyage. Duels are fought at wild isles, and Sieges at strongholds.
            </p>
          </Show>
          <fieldset class="offers" aria-label="On offer" onKeyDown={moveFocusByArrows}>
            <For each={props.ids}>
              {(id) => (
                <button type="button" class="button offer" aria-pressed={picked() === id} onClick={() => pick(id)}>
                  <RelicFace id={id} />
                </button>
              )}
            </For>
          </fieldset>
        </div>
      </section>
      <DoubleTapGuard class="row fill confirm" label="Orders">
        <button type="button" class="button" onClick={() => props.step.act({ kind: 'pass' })}>
          None
        </button>
        <Show when={picked()}>
          <button
            type="button"
            ref={take}
            class="button main"
            onClick={() => props.step.act({ kind: 'relic', id: picked() })}
          >
            Take {relicOf(picked()).name}
          </button>
        </Show>
      </DoubleTapGuard>
    </VoyageLayout>
  );
}

/** The first mate of a voyage, and what a win offers: recruits first, and then relics. */
export function Spoils(props: { step: StepProps }): JSX.Element {
  const { recruits, relics } = { recruits: [], relics: [], ...props.step.voyage.step };
  return recruits.length > 0 ? (
    <Recruits step={props.step} ids={recruits} />
  ) : (
    <Relics step={props.step} ids={relics} />
  );
}
