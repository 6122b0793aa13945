import './options.css';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { currentLeg, seaAt, type Voyage } from '../../series/voyage/state.ts';
import { ConfirmDialog } from '../controls/confirm-dialog.tsx';
import { IconButton } from '../controls/icon.tsx';
import { flagIcon } from '../controls/icons.ts';
import { Screen } from '../controls/screen.tsx';
import { GuideButton } from '../match/guide.tsx';
import { Evolution } from './evolution.tsx';
import { InventoryButton } from './inventory.tsx';
import { newsInWords } from './news.ts';
import { vesselSprite, WATERS } from './sprites.ts';
import type { StepProps } from './step-props.ts';
import { VOYAGE_GUIDE } from './voyage-guide.tsx';

export function News(props: { voyage: Voyage }): JSX.Element {
  const news = newsInWords(props.voyage);
  return (
    <Show when={news.length > 0}>
      <p class="voyage-news">
        <For each={news}>{(line) => <span>{line} </span>}</For>
      </p>
    </Show>
  );
}

/** The ship beside a drawing of what it has come to. */
export function StopPicture(props: { voyage: Voyage; sprite: string }): JSX.Element {
  return (
    <div class="stop-picture">
      <div>
        <img src={vesselSprite(props.voyage)} alt="" />
        <img class="landmark" src={props.sprite} alt="" />
      </div>
    </div>
  );
}

/** What every step of a voyage under way shows: the bar, and the crew, fleet and purse. */
export function VoyageLayout(props: StepProps & { title: string; children: JSX.Element }): JSX.Element {
  const [isAbandoning, setAbandoning] = createSignal(false);
  const close = (): boolean => setAbandoning(false);
  return (
    <Screen
      title={props.title}
      leavesFocus
      tools={
        <>
          <IconButton svg={flagIcon} label="Give up the voyage" onClick={() => setAbandoning(true)} />
          <GuideButton guide={VOYAGE_GUIDE} />
        </>
      }
    >
      <div class="voyage-layout" style={{ '--sea': WATERS[seaAt(props.voyage, currentLeg(props.voyage)).land].water }}>
        <InventoryButton voyage={props.voyage} />
        {props.children}
      </div>
      <Evolution {...props} />
      <Show when={isAbandoning()}>
        <ConfirmDialog
          title="Give up the voyage?"
          no="Sail on"
          yes="Yes, give up"
          onYes={() => props.act({ kind: 'abandon' })}
          onClose={close}
        >
          It ends here, and counts as a loss. To put it down for now, just go back: it waits under Continue.
        </ConfirmDialog>
      </Show>
    </Screen>
  );
}
