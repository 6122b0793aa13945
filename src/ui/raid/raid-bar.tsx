import { createEffect, createMemo, createSignal, type JSX, Match, Show, Switch } from 'solid-js';
import { isAimTaken } from '../../ecs/raid/view.ts';
import type { VillageScene } from '../../scenes/raid/village-scene.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Icon, IconButton } from '../controls/icon.tsx';
import {
  bookOpenIcon,
  crosshairIcon,
  fastForwardIcon,
  flagIcon,
  pauseIcon,
  playIcon,
  questionMarkIcon,
} from '../controls/icons.ts';
import { counted } from '../controls/words.ts';
import { isIdle } from '../keys/focus-moves.ts';
import type { KeyMap } from '../keys/key-map.ts';
import { bindKeys } from '../keys/layers.ts';
import { createGuide } from '../match/guide.tsx';
import { Log } from '../match/log.tsx';
import { GiveUpDialog, MatchMenu } from '../match/match-bar.tsx';
import { isUnattended, troopsLeft } from './cards.ts';
import { guideTo } from './raid-guide.tsx';
import { RAID_KEYS } from './raid-keys.ts';
import type { RaidSession } from './raid-session.ts';
import { RaidStatus } from './raid-status.tsx';
import { Pad } from './touch-controls.tsx';
import { crewAtRisk, leavingWords, scoreInWords } from './words.ts';

/** How many times as fast a raid runs when the player asks, and when nothing is left for them to do. */
const SPEEDS = { fast: 3, unattended: 6 };

function RetreatDialog(props: { session: RaidSession; onClose: () => void }): JSX.Element {
  const retreat = (): void => {
    props.session.play({ kind: 'retreat' });
    props.onClose();
  };
  return (
    <Dialog title="End the raid?" onClose={props.onClose}>
      <p>It is won, and you keep what you have earned: {scoreInWords(props.session.view())}.</p>
      <Show when={crewAtRisk(props.session.view())}>{(warning) => <p>{warning()}</p>}</Show>
      <div class="row fill">
        <button type="button" class="button" onClick={props.onClose}>
          Keep playing
        </button>
        <button type="button" class="button main" autofocus onClick={retreat}>
          End with {counted(props.session.view().stars, 'star')}
        </button>
      </div>
    </Dialog>
  );
}

interface RaidBarProps {
  session: RaidSession;
  scene: VillageScene;
  keys: KeyMap;
  lines: string[];
  /** A spell has been chosen, and waits for its place. */
  isAiming: boolean;
}

/** The score, the menu, and the buttons for the clock and the camera. */
export function RaidBar(props: RaidBarProps): JSX.Element {
  const { view, clock, setClock, speed, setSpeed } = props.session;
  const guide = createGuide(guideTo(view(), props.keys));
  const [shown, setShown] = createSignal<'log' | 'retreat' | 'give-up' | null>(null);
  const [isCameraManual, setCameraManual] = createSignal(false);
  props.scene.onCameraMove(() => setCameraManual(props.scene.framing === 'manual'));
  const close = (): null => setShown(null);
  const isOn = (): boolean => !view().isOver;
  const isWon = (): boolean => view().rules === 'siege' && view().stars > 0;
  const hasLoot = (): boolean => isWon() && isAimTaken(view());
  const isLanded = (): boolean => troopsLeft(view()).length === 0;
  // Classic's gates are buttons too, so its screen has no room for more until they have gone.
  const hasRoom = (): boolean => view().rules === 'siege' || isLanded();
  const isPaused = (): boolean => clock() === 'paused';
  const togglePause = (): void => setClock(isPaused() ? 'running' : 'paused');
  const toggleSpeed = (): void => setSpeed(speed() === 1 ? SPEEDS.fast : 1);
  const end = (): unknown => setShown(isWon() ? 'retreat' : 'give-up');
  const runsByItself = createMemo(() => isUnattended(view()));
  const isAiming = createMemo(() => props.isAiming);
  // A spell that was kept for the end could not be aimed at that speed.
  createEffect(() => runsByItself() && setSpeed(isAiming() ? 1 : SPEEDS.unattended));
  let pauseButton: HTMLElement | undefined;
  createEffect(() => isPaused() && isIdle(document.activeElement) && pauseButton?.focus());
  bindKeys(RAID_KEYS, { togglePause, speed: toggleSpeed, end }, { when: isOn });
  bindKeys(RAID_KEYS, { log: () => setShown('log') });
  // While the clock stands, Ctrl+C copies.
  bindKeys(RAID_KEYS, { pause: togglePause }, { when: () => isOn() && clock() === 'running' });
  const items = [
    { label: 'How to play', svg: questionMarkIcon, run: guide.open },
    { label: 'Log', svg: bookOpenIcon, run: () => setShown('log') },
  ];

  return (
    <header class="raid-bar">
      <MatchMenu session={props.session} quitters={[0]} items={items} keys={RAID_KEYS} />
      <RaidStatus session={props.session} />
      <Show when={isOn()}>
        <Pad
          label={isPaused() ? 'Resume' : 'Pause'}
          class={isPaused() ? 'round main' : 'round'}
          onDown={togglePause}
          ref={(element) => (pauseButton = element)}
        >
          <Icon svg={isPaused() ? playIcon : pauseIcon} />
        </Pad>
        <Show when={hasRoom()}>
          <div class="more">
            <Pad label="Fast-forward" class="round" isPressed={speed() > 1} onDown={toggleSpeed}>
              <Icon svg={fastForwardIcon} />
            </Pad>
            <Show when={!hasLoot() && (isWon() || isPaused())}>
              <IconButton svg={flagIcon} label={isWon() ? 'End the raid' : 'Give up'} onClick={end} />
            </Show>
            <Show when={isCameraManual()}>
              <IconButton
                svg={crosshairIcon}
                label="Follow the fight"
                onClick={() => (props.scene.framing = 'fight')}
              />
            </Show>
          </div>
        </Show>
        <Show when={hasLoot()}>
          <button type="button" class="button main leave" onClick={end}>
            <Icon svg={flagIcon} /> {leavingWords(view())}
          </button>
        </Show>
      </Show>
      {guide.dialogs}
      <Switch>
        <Match when={shown() === 'log'}>
          <Dialog title="Log" class="raid-log" onClose={close}>
            <Log lines={props.lines.length > 0 ? props.lines : ['Nothing has happened yet.']} />
          </Dialog>
        </Match>
        <Match when={shown() === 'retreat'}>
          <RetreatDialog session={props.session} onClose={close} />
        </Match>
        <Match when={shown() === 'give-up'}>
          <GiveUpDialog session={props.session} quitters={[0]} onClose={close} />
        </Match>
      </Switch>
    </header>
  );
}
