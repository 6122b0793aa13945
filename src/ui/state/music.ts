import type { RouteSectionProps } from '@solidjs/router';
import { createEffect, createSignal, type JSX } from 'solid-js';
import type { ThemeName } from '../../scenes/audio/themes.ts';

/** The music that suits the screen. It plays on until another is set. */
export const [theme, setTheme] = createSignal<ThemeName>('home');

/**
 * Sets the home theme on every screen whose address has no id. A stored match or voyage sets its own once it has
 * loaded, so a theme is not interrupted between the two.
 */
export function MenuMusic(props: RouteSectionProps): JSX.Element {
  createEffect(() => props.params.id || setTheme('home'));
  return props.children;
}
