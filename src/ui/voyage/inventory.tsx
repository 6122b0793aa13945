import '../fleet/fleet.css';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { straight } from '../../ecs/fleet/shapes.ts';
import type { Relic } from '../../series/voyage/relics.ts';
import { afloat, healthOf, type Mate, type Voyage } from '../../series/voyage/state.ts';
import { Dialog } from '../controls/dialog.tsx';
import { MonsterCard } from '../duel/monster-card.tsx';
import { ShipIcon } from '../fleet/ship-icon.tsx';
import { bindKeys } from '../keys/layers.ts';
import { HealthBar, spriteOf, TypeIcon } from '../monsters/looks.tsx';
import { shipName } from './news.ts';
import { VOYAGE_KEYS } from './voyage-keys.ts';
import { armyInWords, powerInWords, relicSprite } from './words.ts';

export function Gold(props: { amount: number }): JSX.Element {
  return (
    <span class="coins">
      <img src={relicSprite('coin')} alt="" />
      {props.amount}
      <span class="visually-hidden"> gold</span>
    </span>
  );
}

export function MateHealth(props: { mate: Mate }): JSX.Element {
  return <HealthBar health={healthOf(props.mate)} max={props.mate.species.health} />;
}

export function RelicFace(props: { relic: Relic }): JSX.Element {
  const { id, name, text } = props.relic;
  return (
    <>
      <img src={relicSprite(id)} alt="" />
      <span>
        {name} <small>{text}</small>
      </span>
    </>
  );
}

function Ships(props: { voyage: Voyage }): JSX.Element {
  return (
    <span class="flotilla">
      <For each={props.voyage.ships}>
        {({ size, isSunk }, ship) => (
          <span classList={{ sunk: isSunk }}>
            <ShipIcon shape={straight(size)} />
            <span class="visually-hidden">
              {shipName(props.voyage, ship())}, {isSunk ? 'sunk' : 'afloat'}.
            </span>
          </span>
        )}
      </For>
    </span>
  );
}

function Inventory(props: { voyage: Voyage; onClose: () => void }): JSX.Element {
  const { crew, ships, relics } = props.voyage;
  return (
    <Dialog title="Aboard" class="inventory" onClose={props.onClose}>
      <div class="team-cards">
        <For each={crew}>
          {(mate) => (
            <MonsterCard species={mate.species}>
              <MateHealth mate={mate} />
              <p>{powerInWords(props.voyage, mate.species)}</p>
            </MonsterCard>
          )}
        </For>
      </div>
      <p>
        <b>
          {afloat(props.voyage).length} of {ships.length} ships are afloat.
        </b>{' '}
        They carry {armyInWords(props.voyage)}.
      </p>
      <ul class="offers">
        <For each={relics} fallback={<li>No relics yet. Each win offers one.</li>}>
          {(relic) => (
            <li class="offer">
              <RelicFace relic={relic} />
            </li>
          )}
        </For>
      </ul>
      <button type="button" class="button" onClick={props.onClose}>
        Done
      </button>
    </Dialog>
  );
}

/** The crew, the fleet, the relics and the purse at a glance. A press tells all about them. */
export function InventoryButton(props: { voyage: Voyage }): JSX.Element {
  const { crew, relics, gold } = props.voyage;
  const [isOpen, setOpen] = createSignal(false);
  bindKeys(VOYAGE_KEYS, { inventory: () => setOpen(true) });
  return (
    <>
      <button type="button" class="button aboard" onClick={() => setOpen(true)}>
        <span class="visually-hidden">Aboard:</span>
        <span class="mates">
          <For each={crew} fallback={<small>No crew yet</small>}>
            {(mate) => (
              <span data-type={mate.species.type}>
                <img src={spriteOf(mate.species)} alt={mate.species.name} />
                <TypeIcon type={mate.species.type} />
                <MateHealth mate={mate} />
              </span>
            )}
          </For>
        </span>
        <Ships voyage={props.voyage} />
        <span class="trove">
          <For each={relics}>{({ id, name }) => <img src={relicSprite(id)} alt={name} />}</For>
        </span>
        <Gold amount={gold} />
      </button>
      <Show when={isOpen()}>
        <Inventory voyage={props.voyage} onClose={() => setOpen(false)} />
      </Show>
    </>
  );
}
