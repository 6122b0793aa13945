import { onCleanup } from 'solid-js';
import { goToMainButton, moveFocus } from './focus-moves.ts';
import { keepFocusOnPage } from './focus-recovery.ts';
import { COMMON_KEYS, DIRECTIONS, findAction, type KeyMap } from './key-map.ts';
import { namesOf } from './key-names.ts';

/** For an action that lasts while its key is down. `source` tells apart keys that are held together. */
export interface HeldHandler {
  hold(index: number, source: string): void;
  release(source: string): void;
}

type Handler = ((index: number) => unknown) | HeldHandler;

interface LayerOptions {
  /** The layer answers only while this is true. Otherwise its keys fall to the layers below. */
  when?: () => boolean;
  /** The layer answers only while the focus is in this element. It then comes first, even in a dialog or a text box. */
  within?: () => Element | null | undefined;
  /** The layer takes Space and Enter even from a focused button. */
  overridesButtons?: () => boolean;
}

interface Layer extends LayerOptions {
  map: KeyMap;
  handlers: Record<string, Handler | undefined>;
}

const TEXT_FIELDS = 'input:not([type=radio], [type=checkbox], [type=range]), select, textarea';
const BUTTONS = ':is(button, a[href], summary, [type=radio], [type=checkbox]):not([aria-disabled=true])';

const layers = new Set<Layer>();
/** What to do as each key that an action took comes up. */
const releases = new Map<string, () => void>();
/** The home screen hands on keys that the listener may have had already. */
const seen = new WeakSet<KeyboardEvent>();

/** Binds handlers to a key map's actions, for as long as the calling component lives. */
export function bindKeys<Name extends string>(
  map: KeyMap<Name>,
  handlers: Partial<Record<NoInfer<Name>, Handler>>,
  options: LayerOptions = {},
): void {
  const layer = { map, handlers, ...options };
  layers.add(layer);
  onCleanup(() => layers.delete(layer));
}

/** The layers that may answer, from the top: the focused element's, the screen's, and then the common keys. */
function layersFor(target: Element): Layer[] {
  const active = [...layers].filter(({ when }) => when?.() ?? true);
  const focused = active.filter(({ within }) => within?.()?.contains(target));
  if (target.matches(TEXT_FIELDS) || document.querySelector('dialog[open]')) return focused;
  const rest = active.filter(({ within }) => !within);
  return [
    ...focused,
    ...rest.filter(({ map }) => map !== COMMON_KEYS),
    ...rest.filter(({ map }) => map === COMMON_KEYS),
  ];
}

/** Runs the top layer's action for a key, and returns whether there was one. */
function runAction(key: string, target: Element, source: string, isRepeat: boolean): boolean {
  const pressesButton = (key === 'Space' || key === 'Enter') && target.matches(BUTTONS);
  for (const { map, handlers, overridesButtons } of layersFor(target)) {
    const action = findAction(map, Object.keys(handlers), key);
    const handler = action && handlers[action.name];
    if (!action || !handler || (pressesButton && !overridesButtons?.())) continue;
    if (isRepeat && !map[action.name].repeats) return true;
    releases.set(source, () => 'release' in handler && handler.release(source));
    if ('hold' in handler) handler.hold(action.index, source);
    else handler(action.index);
    return true;
  }
  return false;
}

/** Gives the arrows and Enter a use wherever no action has taken them, and returns whether they had one. */
function guideFocus(key: string, target: Element, isRepeat: boolean): boolean {
  const action = findAction(COMMON_KEYS, ['moveFocus', 'press'], key);
  if (action?.name === 'moveFocus') return moveFocus(target, DIRECTIONS[action.index]);
  return action !== undefined && !isRepeat && goToMainButton(target);
}

export function pressKey(event: KeyboardEvent): void {
  if (seen.has(event) || event.defaultPrevented || event.isComposing) return;
  seen.add(event);
  const { code, repeat } = event;
  const target = event.target instanceof Element ? event.target : document.body;
  // A key that came up in another window is still listed.
  if (!repeat) releases.delete(code);
  const names = namesOf(event);
  const isTaken =
    names.some((key) => runAction(key, target, code, repeat)) || names.some((key) => guideFocus(key, target, repeat));
  if (isTaken) event.preventDefault();
}

function releaseKey(event: KeyboardEvent): void {
  const release = releases.get(event.code);
  if (!release) return;
  releases.delete(event.code);
  release();
  // A focused button would take the release of Space as its click.
  event.preventDefault();
}

window.addEventListener('keydown', pressKey);
window.addEventListener('keyup', releaseKey);
keepFocusOnPage();
