import './replay.css';
import type { JSX } from 'solid-js';
import { Icon, IconButton } from '../controls/icon.tsx';
import { caretLeftIcon, caretRightIcon, pauseIcon, playIcon, skipForwardIcon } from '../controls/icons.ts';
import { bindKeys } from '../keys/layers.ts';
import type { Playback } from './playback.ts';
import { PLAYBACK_KEYS } from './replay-keys.ts';

const SPEEDS = [1, 2, 4, 16];

export function PlaybackControls(props: {
  playback: Playback;
  speed: number;
  onSpeed: (speed: number) => void;
}): JSX.Element {
  const { length, position, isPlaying, toggle, step, back, seek } = props.playback;
  const changeSpeed = (): void => props.onSpeed(SPEEDS[(SPEEDS.indexOf(props.speed) + 1) % SPEEDS.length]);
  bindKeys(PLAYBACK_KEYS, {
    toggle: () => toggle(),
    step: (index) => (index === 0 ? back() : step()),
    jump: (index) => seek(index * length),
    speed: changeSpeed,
  });
  return (
    <fieldset class="playback-controls" aria-label="Playback">
      <input
        type="range"
        aria-label="Position"
        max={length}
        value={position()}
        onInput={({ target }) => seek(target.valueAsNumber)}
      />
      <IconButton svg={caretLeftIcon} label="Step back" repeats onClick={back} />
      <button type="button" class="button main" onClick={toggle}>
        <Icon svg={isPlaying() ? pauseIcon : playIcon} />
        {isPlaying() ? 'Pause' : 'Play'}
      </button>
      <IconButton svg={caretRightIcon} label="Step" repeats onClick={step} />
      <IconButton svg={skipForwardIcon} label="To the end" onClick={() => seek(length)} />
      <button
        type="button"
        class="button round"
        data-repeats
        aria-label={`Speed ×${props.speed}`}
        onClick={changeSpeed}
      >
        ×{props.speed}
      </button>
    </fieldset>
  );
}
