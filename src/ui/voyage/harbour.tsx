import { createSignal, For, type JSX, Show } from 'solid-js';
import { straight } from '../../ecs/fleet/shapes.ts';
import { shipName } from '../../series/voyage/aftermath.ts';
import { type Choice, priceOf } from '../../series/voyage/choices.ts';
import { speciesOf } from '../../series/voyage/figures.ts';
import { stopOf } from '../../series/voyage/state.ts';
import { Dialog } from '../controls/dialog.tsx';
import { moveFocusByArrows } from '../controls/focus.ts';
import { ShipIcon } from '../fleet/ship-icon.tsx';
import { Settling } from '../match/settling.tsx';
import { spriteOf, TypeBadge } from '../monsters/looks.tsx';
import { Deck, News, Vista } from './deck.tsx';
import type { Helm } from './helm.ts';
import { Gold, RelicFace } from './hold.tsx';
import { createRecruiting } from './recruiting.tsx';
import { powerInWords } from './words.ts';

function Hiring(props: { helm: Helm; id: string; onClose: () => void }): JSX.Element {
  const { Offer, recruit } = createRecruiting(props.helm, () => props.id);
  return (
    <Dialog title="A recruit?" onClose={props.onClose}>
      <Offer />
      <button type="button" class="button main" onClick={recruit}>
        Hire {speciesOf(props.id).name} <Gold amount={priceOf(props.helm.voyage, 'recruit')} />
      </button>
    </Dialog>
  );
}

export function Harbour(props: { helm: Helm }): JSX.Element {
  const { voyage, act } = props.helm;
  const { recruits, relics } = { recruits: [], relics: [], ...voyage.step };
  const [candidate, setCandidate] = createSignal<string>();
  const Ware = (ware: { choice: Choice; children: JSX.Element }): JSX.Element => {
    const { choice } = ware;
    const price = priceOf(voyage, choice.kind);
    const buy = (): unknown =>
      price <= voyage.gold && (choice.kind === 'recruit' ? setCandidate(choice.id) : act(choice));
    return (
      <button type="button" class="button offer" aria-disabled={price > voyage.gold} onClick={buy}>
        {ware.children}
        <Gold amount={price} />
      </button>
    );
  };
  return (
    <Deck helm={props.helm} title={stopOf(voyage).name}>
      <section class="sheet" aria-label="Harbour" onKeyDown={moveFocusByArrows}>
        <Vista helm={props.helm} />
        <div class="panel stack market">
          <News helm={props.helm} />
          <Settling class="offers" label="For sale">
            <For each={voyage.crew}>
              {({ id, wounds }, mate) => (
                <Show when={wounds > 0}>
                  <Ware choice={{ kind: 'heal', mate: mate() }}>
                    <img src={spriteOf({ id })} alt="" />
                    <span>
                      Heal {speciesOf(id).name} <small>It regains {wounds} health.</small>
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
              {(id) => (
                <Ware choice={{ kind: 'recruit', id }}>
                  <img src={spriteOf({ id })} alt="" />
                  <span>
                    Hire {speciesOf(id).name} <TypeBadge type={speciesOf(id).type} />{' '}
                    <small>{powerInWords(id, voyage.crew)}</small>
                  </span>
                </Ware>
              )}
            </For>
            <For each={relics}>
              {(id) => (
                <Ware choice={{ kind: 'relic', id }}>
                  <RelicFace id={id} />
                </Ware>
              )}
            </For>
          </Settling>
        </div>
      </section>
      <Settling class="row fill confirm" label="Orders">
        <button type="button" class="button main" onClick={() => act({ kind: 'pass' })}>
          Leave the harbour
        </button>
      </Settling>
      <Show when={candidate()} keyed>
        {(id) => <Hiring helm={props.helm} id={id} onClose={() => setCandidate()} />}
      </Show>
    </Deck>
  );
}
