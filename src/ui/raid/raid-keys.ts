import { ARROWS, digits, type KeyAction, type KeyMap } from '../keys/key-map.ts';

/** A raid is played by feel, so its letters answer at their US positions as well as where the layout prints them. */
function letters(keys: string[], does: string): KeyAction {
  return { keys, aliases: keys.map((letter) => `Key${letter}`), does };
}

/** The number pad sends in troops with Num Lock off too. */
function gates(first: number, troop: string): KeyAction {
  const keys = digits(first, first + 2);
  return { keys, aliases: keys.map((digit) => `Numpad${digit}`), does: `${troop} at gate 1, 2 or 3` };
}

export const MAP_KEYS = {
  zoom: { keys: ['+', '-'], aliases: ['='], does: 'Zoom' },
} satisfies KeyMap;

export const RAID_KEYS = {
  hero: { keys: ['0', '1'], does: 'Before the raid: King or Queen' },
  move: { keys: ['KeyW', 'KeyA', 'KeyS', 'KeyD'], does: 'Move the hero. These go by position, on any layout' },
  moveByArrow: { keys: ARROWS, does: 'Move the hero' },
  attack: { keys: ['Space'], does: 'Attack' },
  special: letters(['L'], 'The hero’s special'),
  barbarian: gates(1, 'A barbarian'),
  archer: gates(4, 'An archer'),
  balloon: gates(7, 'A balloon'),
  spell: letters(['R', 'H'], 'Rage; Heal'),
  togglePause: { keys: ['Escape'], does: 'Pause, or go on' },
  pause: { keys: ['Ctrl+C'], does: 'Pause' },
  speed: letters(['F'], 'Fast-forward'),
  ranges: letters(['V'], 'Show the ranges'),
  ...MAP_KEYS,
} satisfies KeyMap;

/** Only a raid with a crew has these keys. */
export const CREW_KEYS = {
  crew: letters(['Z', 'X', 'C'], 'The next of your crew at gate 1, 2 or 3'),
} satisfies KeyMap;
