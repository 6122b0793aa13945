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
  spell: letters(['R', 'H'], 'Rage; Heal. An aimed one falls at the cursor on Enter, or on the crowd if pressed again'),
  nextTroop: letters(['T'], 'Choose the next troop card'),
  heroCard: letters(['K'], 'Choose the hero’s card, and let the camera follow the fight'),
  cursor: letters(['M'], 'Take up the map’s cursor, which the arrows then move, or put it away'),
  building: { ...letters(['N', 'B'], 'Move the cursor to the next building, or back'), repeats: true },
  useCard: { keys: ['Enter'], does: 'Use the chosen card at the cursor', repeats: true },
  inspect: letters(['I'], 'What the defence at the cursor hits, or else the next defence'),
  togglePause: { keys: ['Escape'], does: 'Pause, or go on' },
  pause: { keys: ['Ctrl+C'], does: 'Pause' },
  end: { keys: ['Backspace'], does: 'End a Siege with its stars, or give up' },
  speed: letters(['F'], 'Fast-forward'),
  ranges: letters(['V'], 'Show the ranges'),
  log: letters(['G'], 'The log'),
  menu: letters(['Q'], 'The menu'),
  ...MAP_KEYS,
} satisfies KeyMap;

/** Only a raid with a crew has these keys. */
export const CREW_KEYS = {
  crew: letters(['Z', 'X', 'C'], 'The next of your crew at gate 1, 2 or 3'),
} satisfies KeyMap;

/** While the map has the focus, these come before the hero's arrows. */
export const CURSOR_KEYS = {
  moveCursor: { keys: ARROWS, does: 'Move the cursor', repeats: true },
} satisfies KeyMap;
