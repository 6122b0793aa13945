import { createEffect, createSignal } from 'solid-js';
import { playSound } from '../../scenes/sound.ts';
import { DEFAULT_SETTINGS, type Settings, storeSettings } from '../../storage/settings.ts';
import { listen } from '../controls/listen.ts';
import { overview, setOverview } from './overview.ts';

const PACES: Record<Settings['speed'], number> = { normal: 1, fast: 0.45, instant: 0 };

const reducedMotion = window.matchMedia('(prefers-reduced-motion: reduce)');
const [deviceReducesMotion, setDeviceReducesMotion] = createSignal(reducedMotion.matches);
reducedMotion.addEventListener('change', ({ matches }) => setDeviceReducesMotion(matches));

export function settings(): Settings {
  return overview().settings ?? DEFAULT_SETTINGS;
}

export function changeSettings(change: Partial<Settings>): Promise<void> {
  setOverview({ ...overview(), settings: { ...settings(), ...change } });
  return storeSettings(change);
}

export function pace(): number {
  return PACES[settings().speed];
}

export function reducesMotion(): boolean {
  return settings().motion === 'device' ? deviceReducesMotion() : settings().motion === 'reduced';
}

/** Keeps the page in step with the settings, and starts the sound on the first press. */
export function applySettings(): void {
  createEffect(() => {
    document.documentElement.dataset.motion = reducesMotion() ? 'reduced' : 'full';
    document.documentElement.style.setProperty('--pace', String(pace()));
  });
  const onPress = ({ type, target }: Event): void => {
    if (!settings().sound || !navigator.userActivation?.isActive) return;
    // ZzFX opens its audio context on import, which browsers allow only now. If that fails, the game goes on in silence.
    import('./audio.ts').then(({ resumeAudio }) => resumeAudio()).catch(() => {});
    if (type === 'click' && target instanceof Element && target.closest('button, a, input')) playSound('tap');
  };
  // The click that turns Sound on comes before the setting changes, so the change counts as a press too.
  for (const type of ['click', 'keydown', 'change'] as const) listen(type, onPress);
}
