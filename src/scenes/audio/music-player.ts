import { ZZFX } from 'zzfx';
import { SAMPLE_RATE } from './instruments.ts';
import { renderTheme } from './render.ts';
import { THEMES, type ThemeName } from './themes.ts';

/** At the same volume, this puts the music under the effects. */
const MUSIC_LEVEL = 0.1;
/** Every change of gain is gradual, since a sudden one clicks. After eight of these times nothing is left of a fade. */
const FADE_SECONDS = 0.12;

const context = ZZFX.audioContext;
const volume = new GainNode(context, { gain: 0 });
volume.connect(context.destination);

const loops = new Map<ThemeName, Promise<AudioBuffer>>();
/** How many seconds of each theme have been played. A theme goes on from there, so its start is not heard too often. */
const positions = new Map<ThemeName, number>();
let wanted: ThemeName | undefined;
let stopPlaying: (() => void) | undefined;

function fade({ gain }: GainNode, target: number): void {
  gain.setTargetAtTime(target, context.currentTime, FADE_SECONDS);
}

async function renderLoop(name: ThemeName): Promise<AudioBuffer> {
  const samples = await renderTheme(THEMES[name]);
  const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** Fades a loop in, and returns the function that fades it out. */
function startLoop(name: ThemeName, buffer: AudioBuffer): () => void {
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  const fader = new GainNode(context, { gain: 0 });
  const position = positions.get(name) ?? 0;
  const startedAt = context.currentTime;
  source.connect(fader).connect(volume);
  source.onended = () => fader.disconnect();
  source.start(0, position % buffer.duration);
  fade(fader, 1);
  return () => {
    positions.set(name, position + context.currentTime - startedAt);
    fade(fader, 0);
    source.stop(context.currentTime + 8 * FADE_SECONDS);
  };
}

/** Changes to a theme, or with none to silence. The theme that is playing already carries on. */
export async function playTheme(name: ThemeName | undefined): Promise<void> {
  if (name === wanted) return;
  wanted = name;
  stopPlaying?.();
  stopPlaying = undefined;
  if (!name) return;
  const loop = loops.get(name) ?? renderLoop(name);
  loops.set(name, loop);
  const buffer = await loop;
  if (name === wanted) stopPlaying ??= startLoop(name, buffer);
}

export function setMusicGain(gain: number): void {
  fade(volume, gain * MUSIC_LEVEL);
}

/** A browser may suspend audio, as a phone does for a call. Only a tap or a key press may resume it. */
export function resumeAudio(): Promise<void> {
  return context.resume();
}
