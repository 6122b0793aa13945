import { ARROWS, type KeyMap } from '../../keys/key-map.ts';
import { MAP_KEYS } from '../raid-keys.ts';
import { TOOL_ORDER, TOOLS } from './tools.ts';

export const EDITOR_KEYS = {
  tool: { keys: TOOL_ORDER.map((tool) => TOOLS[tool].key), does: 'Choose the tool that shows this key' },
  moveCursor: { keys: ARROWS, does: 'Move the cursor', repeats: true },
  draw: { keys: ARROWS.map((arrow) => `Shift+${arrow}`), does: 'Draw as the cursor moves', repeats: true },
  use: { keys: ['Enter'], aliases: ['Space'], does: 'Use the tool' },
  erase: { keys: ['Delete'], aliases: ['Backspace'], does: 'Erase' },
  undo: { keys: ['U', 'Ctrl+Z'], does: 'Undo', repeats: true },
  isle: { keys: ['I'], does: 'The isle’s name, land, size and aim' },
  ...MAP_KEYS,
} satisfies KeyMap;
