import '../fleet/fleet.css';
import './inventory.css';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { straight } from '../../ecs/fleet/shapes.ts';
import { armyAboard } from '../../series/voyage/battles.ts';
import { healthOf } from '../../series/voyage/mate.ts';
import { sum } from '../../series/voyage/share.ts';
import { hullOf, type Ship } from '../../series/voyage/ships.ts';
import type { Voyage } from '../../series/voyage/state.ts';
import { gunsOf } from '../../series/voyage/view.ts';
import { Dialog } from '../controls/dialog.tsx';
import { counted } from '../controls/words.ts';
import { ShipIcon } from '../fleet/ship-icon.tsx';
import { bindKeys } from '../keys/layers.ts';
import { HealthBar, relicSprite, spriteOf, TypeIcon } from '../monsters/looks.tsx';
import { prizeInWords } from './change-looks.ts';
import { MateCard } from './mate-card.tsx';
import { spriteOfRelic } from './sprites.ts';
import { VOYAGE_KEYS } from './voyage-keys.ts';
import { armyInWords } from './words.ts';

export function Gold(props: { amount: number }): JSX.Element {
  return (
    <span class="coins">
      <img src={relicSprite('coin')} alt="" />
      {props.amount}
      <span class="visually-hidden"> gold</span>
    </span>
  );
}

/** Each ship is shaded as far as it is damaged. */
export function Flotilla(props: { ships: Ship[] }): JSX.Element {
  return (
    <span class="flotilla">
      <For each={props.ships}>
        {({ size, damage }) => (
          <span classList={{ sunk: damage === size }} style={{ '--damage': damage / size }}>
            <ShipIcon shape={straight(size)} />
          </span>
        )}
      </For>
      <small>
        <span class="visually-hidden">Hull </span>
        {hullOf(props.ships)}/{sum(props.ships.map(({ size }) => size))}
      </small>
    </span>
  );
}

function Holding(props: { sprite: string; name: string; text: string }): JSX.Element {
  return (
    <li class="offer">
      <img src={props.sprite} alt="" />
      <span>
        {props.name} <small>{props.text}</small>
      </span>
    </li>
  );
}

function Inventory(props: { voyage: Voyage; onClose: () => void }): JSX.Element {
  const { voyage } = props;
  const { crew, ships, relics, deferred, tier } = voyage;
  return (
    <Dialog title="Aboard" class="inventory" onClose={props.onClose}>
      <div class="team-cards">
        <For each={crew}>{(mate) => <MateCard voyage={voyage} mate={mate} />}</For>
      </div>
      <Flotilla ships={ships} />
      <p>
        The ships afloat carry {armyInWords(armyAboard(voyage))}. Their guns have an attack of {gunsOf(voyage)}, which
        falls with their hull.
      </p>
      <ul class="offers">
        <For each={relics} fallback={<li>No relics yet. Elites and bosses have them.</li>}>
          {(relic) => <Holding sprite={spriteOfRelic(relic)} {...relic} />}
        </For>
        <For each={deferred}>
          {({ name, stops, changes }) => (
            <Holding
              sprite={relicSprite('sandglass')}
              name={name}
              text={`${stops > 0 ? `In ${counted(stops, 'stop')}` : 'After this stop'}: ${prizeInWords(changes)}.`}
            />
          )}
        </For>
        <For each={tier.hardships}>{(hardship) => <Holding sprite={relicSprite('skull-coin')} {...hardship} />}</For>
      </ul>
      <button type="button" class="button" onClick={props.onClose}>
        Done
      </button>
    </Dialog>
  );
}

/** The crew, the fleet, the relics and the purse at a glance. A press tells all about them. */
export function InventoryButton(props: { voyage: Voyage }): JSX.Element {
  const { crew, ships, relics, gold, deferred } = props.voyage;
  const [isOpen, setOpen] = createSignal(false);
  bindKeys(VOYAGE_KEYS, { inventory: () => setOpen(true) });
  return (
    <>
      <button type="button" class="button aboard" onClick={() => setOpen(true)}>
        <span class="visually-hidden">Aboard:</span>
        <span class="mates">
          <For each={crew} fallback={<small>No crew yet</small>}>
            {(mate) => (
              <span data-type={mate.species.type} classList={{ down: healthOf(mate) === 0 }}>
                <img src={spriteOf(mate.species)} alt={mate.species.name} />
                <TypeIcon type={mate.species.type} />
                <HealthBar health={healthOf(mate)} max={mate.species.health} />
              </span>
            )}
          </For>
        </span>
        <Flotilla ships={ships} />
        <span class="trove">
          <For each={relics}>{(relic) => <img src={spriteOfRelic(relic)} alt={relic.name} />}</For>
          <For each={deferred}>{({ name }) => <img src={relicSprite('sandglass')} alt={name} />}</For>
        </span>
        <Gold amount={gold} />
      </button>
      <Show when={isOpen()}>
        <Inventory voyage={props.voyage} onClose={() => setOpen(false)} />
      </Show>
    </>
  );
}
