import { createSignal, For, type JSX, Show } from 'solid-js';
import { recruitWounds } from '../../series/voyage/choices.ts';
import { speciesOf } from '../../series/voyage/figures.ts';
import { relicOf } from '../../series/voyage/relics.ts';
import { moveFocusByArrows } from '../controls/focus.ts';
import { bindKeys } from '../controls/keys.ts';
import { MonsterTile } from '../duel/monster-tile.tsx';
import { Settling } from '../match/settling.tsx';
import { Deck, News, Vista } from './deck.tsx';
import type { Helm } from './helm.ts';
import { RelicFace } from './hold.tsx';
import { createRecruiting } from './recruiting.tsx';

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

function Recruits(props: { helm: Helm; ids: string[] }): JSX.Element {
  const isMuster = props.helm.voyage.step.kind === 'muster';
  let take: HTMLButtonElement | undefined;
  const [picked, pick] = createPick(props.ids, () => take);
  const { Offer, recruit } = createRecruiting(props.helm, picked);
  return (
    <Deck helm={props.helm} title={isMuster ? 'Your first mate' : 'A recruit?'}>
      <section class="sheet" aria-label="Recruits">
        <Vista helm={props.helm} />
        <div class="panel muster">
          <div class="stack">
            <News helm={props.helm} />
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
                    health={speciesOf(id).health - recruitWounds(props.helm.voyage, id)}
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
      <Settling class="row fill confirm" label="Orders">
        <Show when={!isMuster}>
          <button type="button" class="button" onClick={() => props.helm.act({ kind: 'pass' })}>
            Nobody
          </button>
        </Show>
        <button type="button" ref={take} class="button main" onClick={recruit}>
          Take {speciesOf(picked()).name}
        </button>
      </Settling>
    </Deck>
  );
}

function Relics(props: { helm: Helm; ids: string[] }): JSX.Element {
  let take: HTMLButtonElement | undefined;
  const [picked, pick] = createPick(props.ids, () => take);
  return (
    <Deck helm={props.helm} title="Choose a relic">
      <section class="sheet" aria-label="Relics">
        <Vista helm={props.helm} />
        <div class="panel stack spoils">
          <News helm={props.helm} />
          <Show when={props.helm.voyage.relics.length === 0}>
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
      <Settling class="row fill confirm" label="Orders">
        <button type="button" class="button" onClick={() => props.helm.act({ kind: 'pass' })}>
          None
        </button>
        <Show when={picked()}>
          <button
            type="button"
            ref={take}
            class="button main"
            onClick={() => props.helm.act({ kind: 'relic', id: picked() })}
          >
            Take {relicOf(picked()).name}
          </button>
        </Show>
      </Settling>
    </Deck>
  );
}

/** The first mate of a voyage, and what a win offers: recruits first, and then relics. */
export function Spoils(props: { helm: Helm }): JSX.Element {
  const { recruits, relics } = { recruits: [], relics: [], ...props.helm.voyage.step };
  return recruits.length > 0 ? (
    <Recruits helm={props.helm} ids={recruits} />
  ) : (
    <Relics helm={props.helm} ids={relics} />
  );
}
