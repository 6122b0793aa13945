// Keeps music and effects in step with the settings and the screen. The first tap or key press loads it.
import { createEffect, createRoot, createSignal } from 'solid-js';
import { playTheme, setMusicGain } from '../../scenes/audio/music-player.ts';
import { synthesiseSound } from '../../scenes/audio/sounds.ts';
import { setSoundPlayer } from '../../scenes/sound.ts';
import { USUAL_VOLUME } from '../../storage/settings.ts';
import { theme } from './music.ts';
import { settings } from './settings.ts';

export { resumeAudio } from '../../scenes/audio/music-player.ts';

/** It is 1 at the usual volume. The square makes a slider's steps sound even. */
function gainOf(volume = USUAL_VOLUME): number {
  return settings().sound ? (volume / USUAL_VOLUME) ** 2 : 0;
}

setSoundPlayer((sound) => {
  const gain = gainOf(settings().effectsVolume);
  if (gain > 0) synthesiseSound(sound, gain);
});

createRoot(() => {
  const [isHidden, setHidden] = createSignal(document.hidden);
  document.addEventListener('visibilitychange', () => setHidden(document.hidden));
  createEffect(() => {
    const gain = gainOf(settings().musicVolume);
    setMusicGain(gain);
    playTheme(gain > 0 && !isHidden() ? theme() : undefined);
  });
});
