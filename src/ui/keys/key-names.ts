/** The parts of a `KeyboardEvent` that say which key it is. */
export interface KeyStroke {
  key: string;
  code: string;
  shiftKey: boolean;
  ctrlKey: boolean;
  metaKey: boolean;
  altKey: boolean;
  getModifierState(modifier: string): boolean;
}

const SIGNS_BY_POSITION: Record<string, string | undefined> = { Minus: '-', Equal: '=', 'Shift+Slash': '?' };

/** What the layout prints on the key. Caps Lock and Shift make no difference to a letter. */
function printedName({ key }: KeyStroke): string {
  if (key === ' ') return 'Space';
  return /^[a-z]$/.test(key) ? key.toUpperCase() : key;
}

/** A key with no Latin letter or sign of its own, as on a Russian layout, stands for the letter of its position. */
function letterByPosition({ key, code }: KeyStroke): string | undefined {
  return /^[ -~]$/.test(key) ? undefined : /^Key([A-Z])$/.exec(code)?.[1];
}

/**
 * The names that a key map may know a stroke by, with the best match first. A browser's shortcut has only a name such
 * as `Ctrl+Z`, so it reaches no action that does not ask for it.
 */
export function namesOf(stroke: KeyStroke): string[] {
  const { code, shiftKey, ctrlKey, metaKey, altKey } = stroke;
  const printed = printedName(stroke);
  const letter = letterByPosition(stroke);
  // Windows reports AltGr, which types signs, as Ctrl with Alt.
  if (stroke.getModifierState('AltGraph')) return [printed];
  if (altKey || ctrlKey || metaKey) return altKey || shiftKey ? [] : [`Ctrl+${letter ?? printed}`];
  const position = /^(Key[A-Z]|Numpad\d)$/.test(code) ? code : undefined;
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  // AZERTY prints "-" on its 6, which stays a 6. Russian types "?" as Shift and 7, which stays a "?".
  const names = shiftKey
    ? [position, `Shift+${printed}`, printed, digit, letter, SIGNS_BY_POSITION[`Shift+${code}`]]
    : [position, digit, printed, letter, SIGNS_BY_POSITION[code]];
  return names.filter((name) => name !== undefined);
}

const LABELS: Record<string, string | undefined> = {
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowRight: '→',
  Escape: 'Esc',
  Delete: 'Del',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  '-': '−',
};

/** A key's name as the player reads it. */
export function labelOf(name: string): string {
  return name
    .split(/\+(?=.)/)
    .map((part) => LABELS[part] ?? part.replace(/^Key/, ''))
    .join(' ');
}
