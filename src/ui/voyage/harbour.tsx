import { createSignal, For, type JSX, Show } from 'solid-js';
import { straight } from '../../ecs/fleet/shapes.ts';
import { shipName } from '../../series/voyage/aftermath.ts';
import { type Choice, priceOf } from '../../series/voyage/choices.ts';
import { speciesOf } from '../../series/voyage/figures.ts';
import { stopOf } from '../../series/voyage/state.ts';
import { Dialog } from '../controls/dialog.tsx';
import { moveFocusByArrows } from '../controls/focus.ts';
import { ShipIcon } from '../fleet/ship-icon.tsx';
import { DoubleTapGuard } from '../match/double-tap-guard.tsx';
import { spriteOf, TypeBadge } from '../monsters/looks.tsx';
import { Gold, RelicFace } from './inventory.tsx';
import { createRecruiting } from './recruiting.tsx';
import type { StepProps } from './step-props.ts';
import { News, StopPicture, VoyageLayout } from './voyage-layout.tsx';
import { powerInWords } from './words.ts';

function Hiring(props: { step: StepProps; id: string; onClose: () => void }): JSX.Element {
  const { Offer, recruit } = createRecruiting(props.step, () => props.id);
  return (
    <Dialog title="A recruit?" onClose={props.onClose}>
      <Offer />
      <button type="button" class="button main" onClick={recruit}>
        Hire {speciesOf(props.id).name} <Gold amount={priceOf(props.step.voyage, 'recruit')} />
      </button>
    </Dialog>
  );
}

export function Harbour(props: { step: StepProps }): JSX.Element {
  const { voyage, act } = props.step;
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
    <VoyageLayout step={props.step} title={stopOf(voyage).name}>
      <section class="sheet" aria-label="Harbour" onKeyDown={moveFocusByArrows}>
        <StopPicture step={props.step} />
        <div class="panel stack market">
          <News step={props.step} />
          <DoubleTapGuard class="offers" label="For sale">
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
          </DoubleTapGuard>
        </div>
      </section>
      <DoubleTapGuard class="row fill confirm" label="Orders">
        <button type="button" class="button main" onClick={() => act({ kind: 'pass' })}>
          Leave the harbour
        </button>
      </DoubleTapGuard>
      <Show when={candidate()} keyed>
        {(id) => <Hiring step={props.step} id={id} onClose={() => setCandidate()} />}
      </Show>
    </VoyageLayout>
  );
}
