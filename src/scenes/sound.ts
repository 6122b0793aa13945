import type { Sound } from './audio/sounds.ts';

export type { Sound };

let player: ((sound: Sound) => void) | undefined;

/** The synthesiser is loaded by the first tap or key press. Until it is set here, sounds are dropped. */
export function setSoundPlayer(play: (sound: Sound) => void): void {
  player = play;
}

export function playSound(sound: Sound): void {
  player?.(sound);
}
