import './briefing.css';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { straight } from '../../ecs/fleet/shapes.ts';
import { huntSetup } from '../../series/voyage/battles.ts';
import { standing, type Voyage } from '../../series/voyage/state.ts';
import type { HuntPlan, Stop } from '../../series/voyage/stop.ts';
import { type FoeView, viewStop } from '../../series/voyage/view.ts';
import { Dialog } from '../controls/dialog.tsx';
import { PatternSteps } from '../duel/intent.tsx';
import { MonsterCard } from '../duel/monster-card.tsx';
import { ShipIcon } from '../fleet/ship-icon.tsx';
import { bindKeys } from '../keys/layers.ts';
import { spriteOf, TypeBadge, TypeIcon } from '../monsters/looks.tsx';
import { isAt, prospectOf } from './prospects.ts';
import { VOYAGE_KEYS } from './voyage-keys.ts';
import { STOP_TITLES } from './words.ts';

function isOutmatched(voyage: Voyage, foes: FoeView[]): boolean {
  const beats = (type: string, mate: string): boolean => voyage.rules.typeChart[type]?.[mate] > 1;
  return standing(voyage).every((mate) => foes.some(({ species }) => beats(species.type, mate.species.type)));
}

/** The foes at a glance. A press shows their patterns, traits and abilities. */
function Foes(props: { name: string; foes: FoeView[] }): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  bindKeys(VOYAGE_KEYS, { foes: () => setOpen(true) });
  return (
    <li>
      <button type="button" class="button foes" onClick={() => setOpen(true)}>
        <span class="visually-hidden">Read about </span>
        <For each={props.foes}>
          {({ species, health, style }) => (
            <span data-type={species.type}>
              <img src={spriteOf(species)} alt={`${species.name}, ${species.type}, health`} />
              <TypeIcon type={species.type} />
              <span>
                {health}
                <small>{style}</small>
              </span>
            </span>
          )}
        </For>
      </button>
      <Show when={isOpen()}>
        <Dialog title={props.name} class="inventory" onClose={() => setOpen(false)}>
          <div class="team-cards">
            <For each={props.foes}>
              {({ species, pattern }) => (
                <MonsterCard species={species}>
                  <PatternSteps species={species} pattern={{ steps: pattern, next: 0 }} />
                </MonsterCard>
              )}
            </For>
          </div>
        </Dialog>
      </Show>
    </li>
  );
}

function EnemyFleet(props: { voyage: Voyage; hunt: HuntPlan }): JSX.Element {
  const guns = huntSetup(props.voyage, props.hunt).hunt?.guns ?? [];
  return (
    <li class="flotilla">
      <For each={props.hunt.ships}>
        {({ size }, ship) => (
          <span>
            <ShipIcon shape={straight(size)} />
            <span class="visually-hidden">
              A ship of size {size} fires every {guns[ship()].countdown} shots.
            </span>
          </span>
        )}
      </For>
    </li>
  );
}

/** What a stop is, who is there and what it offers. */
export function Briefing(props: { voyage: Voyage; stop: Stop }): JSX.Element {
  const { voyage } = props;
  const { step } = voyage;
  const stop = viewStop(voyage, props.stop);
  const { kind, name, foes, hunt, siege } = stop;
  return (
    <>
      <h2>
        {name} <small>{STOP_TITLES[kind]}</small>
      </h2>
      <ul class="garrison">
        <Show when={foes.length > 0}>
          <Foes name={name} foes={foes} />
        </Show>
        <Show when={kind === 'blockade' && hunt}>{(plan) => <EnemyFleet voyage={voyage} hunt={plan()} />}</Show>
        <Show when={kind === 'stronghold' && siege}>
          {(plan) => (
            <li>
              Towers <For each={[...new Set(plan().towers)]}>{(type) => <TypeBadge type={type} />}</For>
            </li>
          )}
        </Show>
        <Show when={kind !== 'boss' && foes.length > 0 && isOutmatched(voyage, foes)}>
          <li class="peril">Strong against your whole crew!</li>
        </Show>
      </ul>
      <p>
        <b>{step.kind === 'raid' && isAt(voyage, stop) && step.site.hint}</b> {prospectOf(voyage, stop)}
      </p>
    </>
  );
}
