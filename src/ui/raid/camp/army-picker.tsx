import './army-picker.css';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { placesTaken, spaceOf } from '../../../ecs/raid/army.ts';
import type { Army, Figures, Troop } from '../../../ecs/raid/figures.ts';
import { TROOPS } from '../../../ecs/raid/kinds.ts';
import { IconButton } from '../../controls/icon.tsx';
import { trashIcon } from '../../controls/icons.ts';
import { counted } from '../../controls/words.ts';
import { bindKeys } from '../../keys/layers.ts';
import { CAMP_KEYS } from './camp-keys.ts';
import type { CampTerms } from './camp-terms.ts';
import { AboutTroop, TroopCard } from './troop-card.tsx';

interface ArmyPickerProps {
  terms: CampTerms;
  figures: Figures;
  army: Army;
  onChange: (army: Army) => void;
}

export function ArmyPicker(props: ArmyPickerProps): JSX.Element {
  const { places, suggested, locked, newTroop } = props.terms;
  const [shown, setShown] = createSignal(newTroop);
  const [lacking, setLacking] = createSignal(0);
  const countOf = (troop: Troop): number => props.army[troop] ?? 0;
  const free = (): number => places - placesTaken(props.army);
  const isSuggested = (): boolean => TROOPS.every((troop) => countOf(troop) === (suggested[troop] ?? 0));
  const take = (army: Army): void => {
    setLacking(0);
    props.onChange(army);
  };
  const change = (troop: Troop, by: number): void => {
    setShown(troop);
    const isAllowed = !locked?.has(troop) && countOf(troop) + by >= 0;
    setLacking(isAllowed ? Math.max(0, by * spaceOf(troop) - free()) : 0);
    if (isAllowed && lacking() === 0) take({ ...props.army, [troop]: countOf(troop) + by });
  };
  bindKeys(CAMP_KEYS, {
    add: (index) => change(TROOPS[index], 1),
    remove: (index) => change(TROOPS[index], -1),
    empty: () => take({}),
    suggest: () => take(suggested),
  });
  return (
    <section class="panel army-picker" aria-label="Army">
      <header>
        <p class="camp-room" classList={{ short: lacking() > 0 }} role="status">
          <Show when={lacking() === 0} fallback={`Free ${counted(lacking(), 'place')} first`}>
            {places - free()} of {places} places
          </Show>
          <span class="filled" style={{ '--filled': 1 - free() / places }} />
        </p>
        <button type="button" class="button" aria-disabled={isSuggested()} onClick={() => take(suggested)}>
          Suggested
        </button>
        <IconButton svg={trashIcon} label="Empty the camp" onClick={() => take({})} />
      </header>
      <ul data-repeats>
        <For each={TROOPS}>
          {(troop) => (
            <TroopCard
              troop={troop}
              figures={props.figures}
              opener={locked?.get(troop)}
              count={countOf(troop)}
              hasRoom={spaceOf(troop) <= free()}
              isNew={troop === newTroop}
              onChange={(by) => change(troop, by)}
              onLook={() => setShown(troop)}
            />
          )}
        </For>
      </ul>
      <p class="about-troop" classList={{ new: shown() !== undefined && shown() === newTroop }}>
        <Show
          when={shown()}
          fallback={
            free() === places
              ? 'Tap a troop to take it.'
              : 'Your army is ready. To change it, free some places and tap a troop.'
          }
        >
          {(troop) => (
            <>
              {troop() === newTroop && <b>New troop: </b>}
              <AboutTroop troop={troop()} figures={props.figures} opener={locked?.get(troop())} />
            </>
          )}
        </Show>
      </p>
    </section>
  );
}
