import { useNavigate } from '@solidjs/router';
import { type JSX, onCleanup, onMount } from 'solid-js';
import { playSound } from '../../scenes/sound.ts';
import { takeFocus } from '../controls/focus.ts';
import { pace } from '../state/settings.ts';

const SHOWN_MS = 1300;
/** Even with animations off, the word stays for long enough to be read. */
const LEAST_MS = 700;

/** Cheers a win for a moment, and then replaces the match with the screen at `href`. */
export function VictoryBanner(props: { href: string }): JSX.Element {
  const navigate = useNavigate();
  const timer = setTimeout(() => navigate(props.href, { replace: true }), Math.max(LEAST_MS, SHOWN_MS * pace()));
  onCleanup(() => clearTimeout(timer));
  onMount(() => playSound('win'));
  return (
    <h2 class="victory-banner" tabindex="-1" ref={takeFocus}>
      Victory!
    </h2>
  );
}
