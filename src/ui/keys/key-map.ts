/**
 * Something that the player can do by key. A key is named by what it prints (`S`, `1`, `?`, `Enter`, `Ctrl+Z`), or by
 * its position on a US keyboard (`KeyW`, `Numpad1`). A position wins over a printed name.
 */
export interface KeyAction {
  /** With several keys, the action's handler is told the index of the one that was pressed. */
  keys: string[];
  /** Further keys that the help leaves out. Each does the same as the entry of `keys` at its index. */
  aliases?: string[];
  /** The words in the help. */
  does: string;
  /** A key that is held down acts again and again. */
  repeats?: boolean;
}

/** Actions by name, in the order that the help lists them. */
export type KeyMap<Name extends string = string> = Record<Name, KeyAction>;

/** The action that a key stands for, and which of its keys that is. */
export function findAction(map: KeyMap, actions: string[], key: string): { name: string; index: number } | undefined {
  return actions
    .map((name) => ({ name, index: Math.max(map[name].keys.indexOf(key), map[name].aliases?.indexOf(key) ?? -1) }))
    .find(({ index }) => index >= 0);
}

export function digits(first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
}

export type Direction = readonly [rows: number, columns: number];

export const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'];

/** The way that each of `ARROWS` points. */
export const DIRECTIONS: Direction[] = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];

/** The keys of every screen. A screen's own actions come before them. */
export const COMMON_KEYS = {
  moveFocus: { keys: ARROWS, does: 'Elsewhere: move between buttons, as Tab does', repeats: true },
  press: { keys: ['Enter'], does: 'Press a button, or go to the main one' },
  back: { keys: ['Escape'], does: 'Back, or the menu' },
  help: { keys: ['?'], does: 'These keys' },
} satisfies KeyMap;
