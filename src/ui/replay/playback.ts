import { type Accessor, batch, createSignal, onCleanup } from 'solid-js';

/** Something that can be watched in steps, such as a match's moves or an Arena battle's attacks. */
export interface PlaybackSource {
  length: number;
  /** The position that is on screen, from 0 to `length`. */
  position: Accessor<number>;
  /** Where it is given, a press of Step jumps this many positions. Otherwise it animates one. */
  stride?: number;
  /** Called before the first `advance` of each spell of playing. */
  onPlay?(): void;
  /** Animates the next step. Once `signal` is aborted, it must no longer change the position. */
  advance(signal: AbortSignal): Promise<void>;
  /** Shows a position at once. */
  jumpTo(position: number): void;
}

export interface Playback {
  length: number;
  position: Accessor<number>;
  isPlaying: Accessor<boolean>;
  toggle(): void;
  step(): void;
  back(): void;
  seek(position: number): void;
}

/** Plays, pauses, steps and seeks a source, for as long as the calling component lives. */
export function createPlayback(source: PlaybackSource): Playback {
  const { length, position, stride } = source;
  const [isPlaying, setPlaying] = createSignal(false);
  let animation: AbortController | undefined;
  /** Where the step that is being animated will end. A press that comes meanwhile counts from there. */
  let stepTarget: number | undefined;

  async function run(): Promise<void> {
    if (animation || position() === length) return;
    source.onPlay?.();
    do {
      animation = new AbortController();
      await source.advance(animation.signal);
      stepTarget = undefined;
    } while (isPlaying() && position() < length);
    animation = undefined;
    setPlaying(false);
  }

  function stop(): void {
    animation?.abort();
    stepTarget = undefined;
    setPlaying(false);
  }

  function seek(to: number): void {
    batch(() => {
      stop();
      source.jumpTo(Math.max(0, Math.min(length, to)));
    });
  }

  const jumpBy = (steps: number): void => seek((stepTarget ?? position()) + steps * (stride ?? 1));

  onCleanup(stop);
  return {
    length,
    position,
    isPlaying,
    toggle() {
      if (position() === length && !isPlaying()) seek(0);
      if (setPlaying(!isPlaying() && length > 0)) run();
    },
    step() {
      if (stride || animation) return jumpBy(1);
      if (position() < length) stepTarget = position() + 1;
      run();
    },
    back: () => jumpBy(-1),
    seek,
  };
}
