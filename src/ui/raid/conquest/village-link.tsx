import './village-link.css';
import { A } from '@solidjs/router';
import { type JSX, Show } from 'solid-js';
import { CONQUEST } from '../../../ecs/raid/conquest.ts';
import { raidSprite } from '../../../scenes/raid/sprites.ts';
import { type Lock, lockOf, type Stars, starsAt } from '../../../series/raid/conquest-progress.ts';
import { Icon } from '../../controls/icon.tsx';
import { lockIcon } from '../../controls/icons.ts';
import { ThreeStars } from '../stars.tsx';
import { campPath } from './conquering.ts';
import { lockInWords } from './conquest-words.ts';
import { IslePicture } from './isle-picture.tsx';

interface VillageLinkProps {
  village: number;
  stars: Stars;
  isNext: boolean;
  onOpen: () => void;
}

/** A village on the map. A locked one is a link too, to the screen that says what opens it. */
export function VillageLink(props: VillageLinkProps): JSX.Element {
  const { village } = props;
  const { name, opens } = CONQUEST[village - 1];
  const lock = (): Lock | undefined => lockOf(props.stars, village);
  const earned = (): number => starsAt(props.stars, village);
  /** Only the nearest of a row of locked villages says what it waits for. */
  const waitsFor = (): number | undefined => {
    const after = lock()?.after;
    return after && !lockOf(props.stars, after) ? after : undefined;
  };
  return (
    <A
      href={campPath(village)}
      class="village-link"
      classList={{ locked: Boolean(lock()), next: props.isNext }}
      data-village={village}
      onClick={() => props.onOpen()}
    >
      <IslePicture village={village} />
      <Show when={earned() > 0}>
        <img class="flag" src={raidSprite('flag')} alt="" />
      </Show>
      <Show when={props.isNext}>
        <img class="boat" src={raidSprite('boat')} alt="" />
      </Show>
      <Show when={earned() === 0 && opens}>{(troop) => <img class="prize" src={raidSprite(troop())} alt="" />}</Show>
      <span class="plate">
        {village}. {name}
      </span>
      <Show when={lock()} fallback={<ThreeStars earned={earned()} />}>
        {(needs) => (
          <span class="lock">
            <Icon svg={lockIcon} />
            <Show when={waitsFor()}>{(after) => <span aria-hidden="true">Win village {after()}</span>}</Show>
            <span class="visually-hidden">Locked. {lockInWords(props.stars, needs())}</span>
          </span>
        )}
      </Show>
      <Show when={props.isNext}>
        <span class="visually-hidden">Next to play.</span>
      </Show>
    </A>
  );
}
