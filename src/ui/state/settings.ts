import { createEffect, createSignal } from 'solid-js';
import { playSound, setMuted, unlockSound } from '../../scenes/sound.ts';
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

/** Keeps the page and the sound in step with the settings. */
export function applySettings(): void {
  createEffect(() => {
    document.documentElement.dataset.motion = reducesMotion() ? 'reduced' : 'full';
    document.documentElement.style.setProperty('--pace', String(pace()));
    setMuted(!settings().sound);
  });
  const onPress = ({ type, target }: Event): void => {
    if (!settings().sound || !navigator.userActivation?.isActive) return;
    // If sound cannot start, the game carries on without it.
    unlockSound().catch(() => {});
    if (type === 'click' && target instanceof Element && target.closest('button, a, input')) playSound('tap');
  };
  listen('click', onPress);
  listen('keydown', onPress);
}
