import './camp.css';
import { createSignal, type JSX, Show } from 'solid-js';
import { placesTaken, withEveryTroop } from '../../../ecs/raid/army.ts';
import type { Army } from '../../../ecs/raid/figures.ts';
import type { RaidSetup } from '../../../ecs/raid/setup.ts';
import { Icon } from '../../controls/icon.tsx';
import { swordIcon, warningIcon } from '../../controls/icons.ts';
import { oneAtATime } from '../../controls/one-at-a-time.ts';
import { Screen } from '../../controls/screen.tsx';
import { bindKeys } from '../../keys/layers.ts';
import { GuideButton } from '../../match/guide.tsx';
import { HeroChoice, hero, swapHero } from '../hero-choice.tsx';
import { ArmyPicker } from './army-picker.tsx';
import { campGuide } from './camp-guide.tsx';
import { CAMP_KEYS } from './camp-keys.ts';
import { armyFault, type CampTerms } from './camp-terms.ts';
import { VillagePreview } from './village-preview.tsx';

interface CampProps {
  title: string;
  /** Where Back leads when no screen came before this one. */
  parent: string;
  /** The raid to be prepared. Its hero and army are replaced by the player's. */
  setup: RaidSetup;
  terms: CampTerms;
  /** The army to begin with. The suggested one stands in where this is missing, or breaks the terms. */
  army?: Army;
  /** The most stars that the player has earned here. */
  best?: number;
  /** Shown under the village. */
  children?: JSX.Element;
  onStart: (setup: RaidSetup) => Promise<unknown>;
}

/** The screen before a raid with a chosen army: the village as its raider sees it, the hero, and the camp to fill. */
export function Camp(props: CampProps): JSX.Element {
  const { setup, terms } = props;
  const fault = props.army && armyFault(terms, props.army);
  const [army, setArmy] = createSignal(props.army && !fault ? props.army : terms.suggested);
  const start = oneAtATime(() =>
    props.onStart({ ...setup, hero: hero(), figures: { ...setup.figures, army: withEveryTroop(army()) } }),
  );
  bindKeys(CAMP_KEYS, { hero: swapHero });
  return (
    <Screen title={props.title} parent={props.parent} tools={<GuideButton guide={campGuide(setup)} />}>
      <div class="camp">
        <div class="scouting">
          <VillagePreview setup={setup} best={props.best} />
          {props.children}
          <Show when={fault && army() === terms.suggested}>
            <p class="camp-note" role="status">
              <Icon svg={warningIcon} />
              <span>Your last army here {fault}. The suggested one takes its place.</span>
            </p>
          </Show>
        </div>
        <ArmyPicker terms={terms} figures={setup.figures} army={army()} onChange={setArmy} />
        <div class="row confirm">
          <HeroChoice hasKeys={false} />
          <button type="button" class="button main" onClick={start}>
            <Icon svg={swordIcon} />
            <Show when={placesTaken(army()) > 0} fallback="Raid alone">
              Raid!
            </Show>
          </button>
        </div>
      </div>
    </Screen>
  );
}
