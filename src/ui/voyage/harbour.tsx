import { createSignal, For, type JSX, onMount, Show } from 'solid-js';
import type { Species } from '../../ecs/duel/roster.ts';
import { straight } from '../../ecs/fleet/shapes.ts';
import { type Choice, priceOf } from '../../series/voyage/choices.ts';
import { stopOf } from '../../series/voyage/state.ts';
import { Dialog } from '../controls/dialog.tsx';
import { ShipIcon } from '../fleet/ship-icon.tsx';
import { spriteOf, TypeBadge } from '../monsters/looks.tsx';
import { Gold, RelicFace } from './inventory.tsx';
import { shipName } from './news.ts';
import { createRecruiting } from './recruiting.tsx';
import type { StepProps } from './step-props.ts';
import { News, StopPicture, VoyageLayout } from './voyage-layout.tsx';
import { powerInWords } from './words.ts';

function Hiring(props: StepProps & { species: Species; onClose: () => void }): JSX.Element {
  const { Offer, recruit } = createRecruiting(props, () => props.species);
  return (
    <Dialog title="A recruit?" onClose={props.onClose}>
      <Offer />
      <button type="button" class="button main" onClick={recruit}>
        Hire {props.species.name} <Gold amount={priceOf(props.voyage, 'recruit')} />
      </button>
    </Dialog>
  );
}

/** Each purchase draws the harbour afresh, so the place of the last one in the list is kept outside it. */
let lastPurchase = { harbour: '', place: 0 };

export function Harbour(props: StepProps): JSX.Element {
  const { voyage, act } = props;
  const { recruits, relics } = { recruits: [], relics: [], ...voyage.step };
  const [candidate, setCandidate] = createSignal<Species>();
  const harbour = `${props.saved.id} ${voyage.route.length}`;
  const wares: HTMLButtonElement[] = [];
  let leave!: HTMLButtonElement;
  onMount(() => {
    const place = lastPurchase.harbour === harbour ? lastPurchase.place : 0;
    (wares.at(place) ?? wares.at(-1) ?? leave).focus();
  });
  const Ware = (ware: { choice: Choice; children: JSX.Element }): JSX.Element => {
    const { choice } = ware;
    const price = priceOf(voyage, choice.kind);
    const place = wares.length;
    const buy = (): void => {
      if (price > voyage.gold) return;
      lastPurchase = { harbour, place };
      if (choice.kind === 'recruit') setCandidate(recruits.find(({ id }) => id === choice.id));
      else act(choice);
    };
    return (
      <button type="button" class="button offer" ref={wares[place]} aria-disabled={price > voyage.gold} onClick={buy}>
        {ware.children}
        <Gold amount={price} />
      </button>
    );
  };
  return (
    <VoyageLayout {...props} title={stopOf(voyage).name}>
      <section class="sheet" aria-label="Harbour">
        <StopPicture voyage={props.voyage} />
        <div class="panel stack market">
          <News voyage={props.voyage} />
          <fieldset class="offers" aria-label="For sale">
            <For each={voyage.crew}>
              {({ species, wounds }, mate) => (
                <Show when={wounds > 0}>
                  <Ware choice={{ kind: 'heal', mate: mate() }}>
                    <img src={spriteOf(species)} alt="" />
                    <span>
                      Heal {species.name} <small>It regains {wounds} health.</small>
                    </span>
                  </Ware>
                </Show>
              )}
            </For>
            <For each={voyage.ships}>
              {({ size, isSunk }, ship) => (
                <Show when={isSunk}>
                  <Ware choice={{ kind: 'repair', ship: ship() }}>
                    <ShipIcon shape={straight(size)} />
                    <span>
                      Repair {shipName(voyage, ship())} <small>It sails, and carries troops, again.</small>
                    </span>
                  </Ware>
                </Show>
              )}
            </For>
            <For each={recruits}>
              {(species) => (
                <Ware choice={{ kind: 'recruit', id: species.id }}>
                  <img src={spriteOf(species)} alt="" />
                  <span>
                    Hire {species.name} <TypeBadge type={species.type} />{' '}
                    <small>{powerInWords(voyage, species, voyage.crew)}</small>
                  </span>
                </Ware>
              )}
            </For>
            <For each={relics}>
              {(relic) => (
                <Ware choice={{ kind: 'relic', id: relic.id }}>
                  <RelicFace relic={relic} />
                </Ware>
              )}
            </For>
          </fieldset>
        </div>
      </section>
      <fieldset class="row fill confirm" aria-label="Orders">
        <button type="button" class="button main" ref={leave} onClick={() => act({ kind: 'pass' })}>
          Leave the harbour
        </button>
      </fieldset>
      <Show when={candidate()} keyed>
        {(species) => <Hiring {...props} species={species} onClose={() => setCandidate()} />}
      </Show>
    </VoyageLayout>
  );
}
