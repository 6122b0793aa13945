import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { GUARDING_KEYS } from '../../src/ui/duel/duel-keys.ts';
import { FLEET_KEYS } from '../../src/ui/fleet/fleet-keys.ts';
import { COMMON_KEYS, DIRECTIONS, findAction, type KeyMap } from '../../src/ui/keys/key-map.ts';
import { labelOf, namesOf } from '../../src/ui/keys/key-names.ts';
import { EDITOR_KEYS } from '../../src/ui/raid/editor/editor-keys.ts';
import { CREW_KEYS, RAID_KEYS } from '../../src/ui/raid/raid-keys.ts';
import { stepOnChart } from '../../src/ui/voyage/chart-steps.ts';

const { hero, ...DURING_A_RAID } = RAID_KEYS;
const { skip: _, ...ON_A_FLEET_TURN } = FLEET_KEYS;
const MAPS: Record<string, KeyMap> = {
  duel: GUARDING_KEYS,
  fleet: ON_A_FLEET_TURN,
  raid: { ...DURING_A_RAID, ...CREW_KEYS },
  lobby: { hero },
  editor: EDITOR_KEYS,
};

/** The action of a stroke such as `Shift Digit7 ?`, which is its modifiers, its position and what it prints. */
function actionOf(screen: string, stroke: string): string {
  const [key, code, ...modifiers] = stroke.split(' ').reverse();
  const has = (modifier: string): boolean => modifiers.includes(modifier);
  const map: KeyMap = { ...MAPS[screen], help: COMMON_KEYS.help };
  const held = { shiftKey: has('Shift'), ctrlKey: has('Ctrl'), metaKey: has('Meta'), altKey: has('Alt') };
  const action = namesOf({ key, code, ...held, getModifierState: has })
    .map((name) => findAction(map, Object.keys(map), name))
    .find(Boolean);
  return action ? `${action.name} ${action.index}` : 'nothing';
}

describe('a key', () => {
  it.each([
    ['US', 'duel', 'KeyS s', 'switch 0'],
    ['Caps Lock', 'duel', 'KeyS S', 'switch 0'],
    ['Caps Lock', 'editor', 'Ctrl KeyZ Z', 'undo 1'],
    ['Russian', 'duel', 'KeyS ы', 'switch 0'],
    ['Russian', 'duel', 'KeyT е', 'inspect 0'],
    ['Russian', 'duel', 'KeyF А', 'inspect 1'],
    ['Russian', 'fleet', 'KeyX ч', 'shuffle 0'],
    ['Russian', 'editor', 'Ctrl KeyZ я', 'undo 1'],
    ['Russian', 'raid', 'Ctrl KeyC с', 'pause 0'],
    ['Russian', 'raid', 'Shift Digit7 ?', 'help 0'],
    ['Greek', 'fleet', 'KeyR ρ', 'rotate 0'],
    ['Arabic', 'fleet', 'KeyB لا', 'swapBoards 0'],
    ['Arabic', 'duel', 'Shift Slash ؟', 'help 0'],
    ['Arabic', 'duel', 'Digit2 ٢', 'choose 1'],
    ['AZERTY', 'raid', 'KeyW z', 'move 0'],
    ['AZERTY', 'raid', 'KeyA q', 'move 1'],
    ['AZERTY', 'raid', 'KeyQ a', 'menu 0'],
    ['AZERTY', 'raid', 'KeyZ w', 'crew 0'],
    ['AZERTY', 'raid', 'Digit6 -', 'archer 2'],
    ['AZERTY', 'raid', 'Shift Digit6 6', 'archer 2'],
    ['AZERTY', 'raid', 'Minus )', 'zoom 1'],
    ['AZERTY', 'lobby', 'Digit0 à', 'hero 0'],
    ['AZERTY', 'duel', 'Shift KeyM ?', 'help 0'],
    ['AZERTY', 'editor', 'Ctrl KeyW z', 'undo 1'],
    ['AZERTY', 'editor', 'Ctrl KeyZ w', 'nothing'],
    ['Dvorak', 'duel', 'Semicolon s', 'switch 0'],
    ['Dvorak', 'duel', 'KeyS o', 'nothing'],
    ['Dvorak', 'raid', 'KeyS o', 'move 2'],
    ['Dvorak', 'raid', 'KeyO r', 'spell 0'],
    ['Dvorak', 'raid', 'KeyR p', 'spell 0'],
    ['Dvorak', 'editor', 'Ctrl KeyZ ;', 'nothing'],
    ['German', 'raid', 'Shift Minus ?', 'help 0'],
    ['German', 'raid', 'Slash -', 'zoom 1'],
    ['Swiss', 'raid', 'Shift Digit1 +', 'zoom 0'],
    ['Brazilian', 'raid', 'Ctrl Alt AltGraph KeyW ?', 'help 0'],
    ['number pad', 'duel', 'Numpad3 3', 'choose 2'],
    ['number pad', 'raid', 'Numpad8 ArrowUp', 'balloon 1'],
    ['number pad', 'editor', 'Numpad8 ArrowUp', 'moveCursor 1'],
    ['US', 'editor', 'Shift ArrowUp ArrowUp', 'draw 1'],
    ['US', 'raid', 'Shift ArrowUp ArrowUp', 'moveByArrow 1'],
    ['Mac', 'editor', 'Meta KeyZ z', 'undo 1'],
  ])('on %s, in %s, %s is %s', (_, screen, stroke, action) => {
    expect(actionOf(screen, stroke)).toBe(action);
  });

  it.each([
    'Ctrl KeyR r',
    'Meta KeyL l',
    'Ctrl Equal =',
    'Ctrl Digit1 1',
    'Alt ArrowLeft ArrowLeft',
    'Ctrl Shift KeyC C',
  ])('is left to the browser as %s', (stroke) => expect(actionOf('raid', stroke)).toBe('nothing'));

  it('is shown in the help as the player reads it', () => {
    expect(['KeyW', 'Ctrl+Z', 'Shift+ArrowUp', '+', '-'].map(labelOf)).toEqual(['W', 'Ctrl Z', 'Shift ↑', '+', '−']);
  });

  it.each(Object.keys(MAPS))('has one meaning in %s', (screen) => {
    const keys = Object.values(MAPS[screen]).flatMap(({ keys, aliases = [] }) => [...keys, ...aliases]);
    expect(keys).toEqual([...new Set(keys)]);
  });
});

it('the arrows reach every stop of a chart from every other', () => {
  const chart = [3, 2, 3, 1, 4, 2, 1].map((lanes) => [...new Array(lanes).keys()]);
  const stops = chart.flatMap((lanes, leg) => lanes.map((lane) => JSON.stringify({ leg, lane })));
  for (const start of stops) {
    const reached = new Set([start]);
    for (const stop of reached)
      for (const [legs, lanes] of DIRECTIONS)
        reached.add(JSON.stringify(stepOnChart(chart, JSON.parse(stop), legs, lanes)));
    expect(reached).toEqual(new Set(stops));
  }
});

it('no screen listens for keys by itself', () => {
  const listeners = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.tsx?$/.test(path) && !path.startsWith('ui/keys/'))
    .filter((path) => /KeyboardEvent|key(down|up|press)|input\.keyboard/i.test(readFileSync(`src/${path}`, 'utf8')));
  // These give no key an action. They drop a doubled press, date a press, and start the sound on any key.
  expect(listeners.sort()).toEqual(['ui/controls/press-guard.ts', 'ui/controls/press-time.ts', 'ui/state/settings.ts']);
});
