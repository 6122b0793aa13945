/**
 * The way back: the paths of the screens that led here, and then the steps that are open on this one, such as a dialog.
 * The browser's history is kept to one entry for each, so its Back undoes exactly one, and no entry is left dead.
 */

import { unescapeLink } from '../../ecs/link-escapes.ts';

/** A step's entry. Every other entry is a path. */
const STEP = '';

const steps: (() => void)[] = [];
/** What the browser's history holds, up to its current entry. Each entry stores this list, so a reload finds it. */
let entries = readEntries();
let paths = entries.filter((entry) => entry !== STEP);
/** Whether the browser has been sent back, and has not arrived yet. */
let isRewinding = false;

/** The router throws on an address that it cannot decode. */
function withStrayPercentsEscaped(hash: string): string {
  try {
    decodeURIComponent(hash);
    return hash;
  } catch {
    return hash.replaceAll('%', '%25');
  }
}

/** An address that was typed, or came by a link, begins a trail of its own. */
function readEntries(): string[] {
  const hash = withStrayPercentsEscaped(unescapeLink(location.hash));
  const path = hash.slice(1) || '/';
  const stored: string[] | undefined = history.state?.entries;
  if (stored?.findLast((entry) => entry !== STEP) === path) return stored;
  history.replaceState({ entries: [path] }, '', hash || null);
  return [path];
}

function updateHistory(): void {
  if (isRewinding) return;
  const wanted = [...paths, ...steps.map(() => STEP)];
  const firstWrong = entries.findIndex((entry, index) => entry !== wanted[index]);
  // The first wrong entry can be replaced. Those after it are left by going back.
  const kept = firstWrong < 0 ? entries.length : Math.min(firstWrong + 1, wanted.length);
  if (kept < entries.length) {
    isRewinding = true;
    history.go(kept - entries.length);
    return;
  }
  for (let index = firstWrong < 0 ? kept : firstWrong; index < wanted.length; index++) {
    entries = wanted.slice(0, index + 1);
    history[index < kept ? 'replaceState' : 'pushState']({ entries }, '', `#${paths[index] ?? currentPath()}`);
  }
}

/** Waits, so that a dialog which gives way to another costs no change of history. */
function scheduleUpdate(): void {
  queueMicrotask(updateHistory);
}

export function currentPath(): string {
  return paths[paths.length - 1];
}

export function previousPath(): string | undefined {
  return paths.at(-2);
}

function screenOf(path: string): string {
  return path.split('?')[0];
}

/** Going to a screen that is already on the trail goes back to it. The main menu is always the trail's start. */
export function recordVisit(path: string, replaces = false): void {
  const earlier = path === '/' ? 0 : paths.indexOf(path);
  const leaving = screenOf(currentPath());
  if (earlier >= 0) paths = paths.slice(0, earlier);
  else if (replaces && screenOf(path) === leaving) paths = paths.slice(0, -1);
  // A set-up that spans several addresses is replaced as a whole.
  else if (replaces) paths = paths.slice(0, paths.findLastIndex((each) => screenOf(each) !== leaving) + 1);
  paths = [...paths, path];
  scheduleUpdate();
}

/** `undo` must end the step, by leading to a call of the function that is returned. */
export function addStep(undo: () => void): () => void {
  const step = (): void => undo();
  steps.push(step);
  scheduleUpdate();
  return () => {
    steps.splice(steps.indexOf(step), 1);
    scheduleUpdate();
  };
}

/** Returns whether there was a step to undo. */
export function undoStep(): boolean {
  const step = steps.at(-1);
  step?.();
  return step !== undefined;
}

/** Follows the browser's Back and Forward. Forward never opens a step again, so it cannot lift a curtain. */
export function followHistory(showPath: (path: string) => void): () => void {
  const follow = (): void => {
    const isOurs = isRewinding && history.state?.entries;
    const left = entries;
    isRewinding = false;
    entries = readEntries();
    if (!isOurs) {
      const before = currentPath();
      paths = entries.filter((entry) => entry !== STEP);
      if (currentPath() !== before) showPath(currentPath());
      else for (let count = left.length - entries.length; count > 0; count--) undoStep();
    }
    // The screen that is being left gives its steps up first.
    setTimeout(updateHistory);
  };
  window.addEventListener('popstate', follow);
  // The address may have changed while the records were loading.
  follow();
  return () => window.removeEventListener('popstate', follow);
}
