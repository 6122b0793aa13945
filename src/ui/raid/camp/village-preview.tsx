import { createEffect, createMemo, createSignal, type JSX, Show } from 'solid-js';
import { Match } from '../../../ecs/match.ts';
import type { Spot } from '../../../ecs/raid/grid.ts';
import { raid } from '../../../ecs/raid/raid.ts';
import type { RaidSetup } from '../../../ecs/raid/setup.ts';
import type { StructureView } from '../../../ecs/raid/view.ts';
import { kindName, structureAt } from '../../../ecs/raid/village.ts';
import { raidSprite } from '../../../scenes/raid/sprites.ts';
import type { Point } from '../../controls/gestures.ts';
import { Icon } from '../../controls/icon.tsx';
import { hourglassIcon } from '../../controls/icons.ts';
import { bindKeys } from '../../keys/layers.ts';
import { hero } from '../hero-choice.tsx';
import { createMap } from '../map.tsx';
import { describeDefence, harmOf } from '../piece-words.ts';
import { ThreeStars } from '../stars.tsx';
import { villageContents } from '../village-contents.ts';
import { clockTime } from '../words.ts';
import { CAMP_KEYS } from './camp-keys.ts';

/** The village as its raider will see it. Tapping a defence shows its reach alone, and says what it hits. */
export function VillagePreview(props: { setup: RaidSetup; best?: number }): JSX.Element {
  const { setup } = props;
  const { figures } = setup;
  const { aim = 'town-hall' } = setup.village;
  const view = createMemo(() => new Match(raid, { ...setup, hero: hero() }, 0).view(0));
  const defences = view().structures.filter(({ kind }) => harmOf(figures, kind) !== undefined);
  const [inspected, setInspected] = createSignal<StructureView>();
  const tap = (spot: Spot, point: Point): void => {
    const defence = structureAt(defences, scene.buildingAt(point) ?? spot, figures);
    setInspected(defence === inspected() ? undefined : defence);
  };
  const { scene, elements } = createMap(() => 1, { tap });
  // After the last defence comes none.
  bindKeys(CAMP_KEYS, {
    inspect: () => setInspected(defences[defences.indexOf(inspected() as StructureView) + 1]),
  });
  createEffect(() => {
    const defence = inspected();
    scene.show(
      villageContents(view(), {
        showsRanges: !defence,
        inspected: defence && [defence.row, defence.column],
        markers: [],
        needsWholeIsle: true,
      }),
    );
  });
  const facts = (
    <>
      <span>
        <img src={raidSprite(aim)} alt="" />
        Aim: {kindName(aim)}
      </span>
      <span>
        <Icon svg={hourglassIcon} />
        <span class="visually-hidden">Time:</span> {clockTime(figures.timeLimit)}
      </span>
    </>
  );
  return (
    <div class="map">
      {elements}
      <Show when={props.best}>
        {(best) => (
          <p class="camp-facts best">
            <span>
              Best <ThreeStars earned={best()} />
            </span>
          </p>
        )}
      </Show>
      <p class="camp-facts" aria-live="polite">
        <Show when={inspected()} fallback={facts}>
          {(defence) => <span class="about-defence">{describeDefence(figures, defence())}</span>}
        </Show>
      </p>
    </div>
  );
}
