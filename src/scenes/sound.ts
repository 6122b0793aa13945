import type { zzfx } from 'zzfx';

/** ZzFX parameters: volume, randomness, pitch, attack, sustain, release, wave, curve, slide, and so on. */
const SOUNDS = {
  tap: [0.4, 0, 620, 0, 0.01, 0.04, 1],
  pick: [0.6, 0, 520, 0.01, 0.04, 0.12, 1, 1, 0, 0, 260, 0.05],
  enter: [0.6, 0, 240, 0.02, 0.06, 0.12, 1, 1, 14],
  throw: [0.4, 0.1, 320, 0.04, 0.03, 0.12, 0, 1, -8, 0, 0, 0, 0, 6],
  hit: [0.9, 0.1, 170, 0, 0.03, 0.16, 2, 1.4, -5, 0, 0, 0, 0, 1.2],
  strong: [1.1, 0.1, 110, 0, 0.07, 0.32, 4, 1.6, -2, 0, 0, 0, 0, 1.4, 0, 0.2],
  shot: [0.5, 0.1, 90, 0, 0.02, 0.14, 4, 1.6, -2],
  boom: [1.2, 0.1, 60, 0, 0.1, 0.5, 4, 1.6, -1, 0, 0, 0, 0, 1.4, 0, 0.4],
  star: [0.7, 0, 784, 0.02, 0.2, 0.4, 1, 1, 0, 0, 392, 0.1],
  weak: [0.6, 0.1, 140, 0, 0.01, 0.09, 1, 1, -4],
  miss: [0.5, 0, 480, 0.03, 0.04, 0.16, 0, 1, -12],
  splash: [0.5, 0.1, 420, 0.01, 0.04, 0.28, 4, 0.6, -3, 0, 0, 0, 0, 8],
  heal: [0.5, 0, 523, 0.02, 0.2, 0.24, 0, 1, 0, 0, 131, 0.07, 0.07],
  boost: [0.5, 0, 300, 0.02, 0.14, 0.14, 1, 1, 6],
  ailment: [0.5, 0, 260, 0.02, 0.16, 0.18, 2, 1, -2, 0, 0, 0, 0, 0, 14],
  fall: [0.8, 0, 330, 0.01, 0.2, 0.34, 1, 1, -3, 0, -60, 0.12],
  win: [0.7, 0, 392, 0.02, 0.46, 0.4, 1, 1, 0, 0, 131, 0.12, 0.13],
  lose: [0.7, 0, 294, 0.02, 0.5, 0.45, 1, 1, 0, 0, -37, 0.17, 0.18],
} satisfies Record<string, number[]>;

export type Sound = keyof typeof SOUNDS;

let synthesise: typeof zzfx | undefined;
let isMuted = false;

/** Must be called from a tap or a key press: ZzFX opens its audio context on import, which browsers allow only then. */
export async function unlockSound(): Promise<void> {
  const { ZZFX, zzfx } = await import('zzfx');
  synthesise = zzfx;
  await ZZFX.audioContext.resume();
}

export function setMuted(muted: boolean): void {
  isMuted = muted;
}

export function playSound(sound: Sound): void {
  if (!isMuted) synthesise?.(...SOUNDS[sound]);
}
