import type { RaidCommand } from '../../ecs/raid/commands.ts';
import { type Troop, troopsOf } from '../../ecs/raid/figures.ts';
import { isGameKey } from '../controls/keys.ts';
import { listen } from '../controls/listen.ts';
import type { InputAction } from './held-input.ts';
import type { RaidSession } from './raid-session.ts';

// Keys go by position, so they work on AZERTY and with Caps Lock.
const ACTIONS: Record<string, InputAction | undefined> = {
  KeyW: 'up',
  KeyA: 'left',
  KeyS: 'down',
  KeyD: 'right',
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
  Space: 'attack',
  KeyL: 'special',
};

const MONSTER_KEYS = ['KeyZ', 'KeyX', 'KeyC'];

function commandOf(code: string, troops: Troop[]): RaidCommand | undefined {
  if (code === 'KeyR' || code === 'KeyH') return { kind: 'spell', spell: code === 'KeyR' ? 'rage' : 'heal' };
  if (MONSTER_KEYS.includes(code)) return { kind: 'deploy', troop: 'monster', gate: MONSTER_KEYS.indexOf(code) + 1 };
  const index = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]) - 1;
  const troop = troops[Math.floor(index / 3)];
  return troop && { kind: 'deploy', troop, gate: (index % 3) + 1 };
}

/** `toggles` are further keys, by position. */
export function bindRaidKeys(
  session: RaidSession,
  send: (command: RaidCommand) => void,
  toggles: Record<string, (() => void) | undefined>,
): void {
  const troops = troopsOf(session.view().figures);
  listen('keydown', (event) => {
    if (session.view().isOver) return;
    if (event.ctrlKey && event.code === 'KeyC') session.setPaused(true);
    const [action, command, toggle] = [ACTIONS[event.code], commandOf(event.code, troops), toggles[event.code]];
    if (!isGameKey(event) || !(action || command || toggle)) return;
    event.preventDefault();
    if (event.repeat) return;
    toggle?.();
    if (command) send(command);
    if (!action) return;
    session.setPaused(false);
    session.heldInput.hold(event.code, action);
  });
  listen('keyup', (event) => {
    session.heldInput.release(event.code);
    // A focused button would take this as its click.
    if (event.code === 'Space' && isGameKey(event) && !session.view().isOver) event.preventDefault();
  });
}
