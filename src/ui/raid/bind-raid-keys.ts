import type { RaidCommand } from '../../ecs/raid/commands.ts';
import { type Force, troopsOf } from '../../ecs/raid/figures.ts';
import type { KeyMap } from '../keys/key-map.ts';
import { bindKeys, type HeldHandler } from '../keys/layers.ts';
import type { InputAction } from './held-input.ts';
import { CREW_KEYS, RAID_KEYS } from './raid-keys.ts';
import type { RaidSession } from './raid-session.ts';

interface RaidHandlers {
  send(command: RaidCommand): void;
  togglePause(): void;
  toggleSpeed(): void;
  toggleRanges(): void;
}

/** Returns the keys that this raid has, for its help. */
export function bindRaidKeys(session: RaidSession, handlers: RaidHandlers): KeyMap {
  const { view, isPaused, setPaused, heldInput } = session;
  const { send } = handlers;
  const when = (): boolean => !view().isOver;
  const holding = (...actions: InputAction[]): HeldHandler => ({
    hold(index, source) {
      setPaused(false);
      heldInput.hold(source, actions[index]);
    },
    release: (source) => heldInput.release(source),
  });
  const deploy = (troop: Force | undefined) => (index: number) =>
    troop && send({ kind: 'deploy', troop, gate: index + 1 });
  // The keys follow the order of the troop cards.
  const [barbarian, archer, balloon] = troopsOf(view().figures);

  bindKeys(
    RAID_KEYS,
    {
      move: holding('up', 'left', 'down', 'right'),
      moveByArrow: holding('left', 'up', 'down', 'right'),
      attack: holding('attack'),
      special: holding('special'),
      barbarian: deploy(barbarian),
      archer: deploy(archer),
      balloon: deploy(balloon),
      spell: (index) => send({ kind: 'spell', spell: index === 0 ? 'rage' : 'heal' }),
      togglePause: handlers.togglePause,
      speed: handlers.toggleSpeed,
      ranges: handlers.toggleRanges,
    },
    // Space attacks from any button while the raid runs. In a pause it presses any button but Start or Resume.
    { when, overridesButtons: () => !isPaused() || document.querySelector('.resume:focus') !== null },
  );
  // While the raid is paused, Ctrl+C copies.
  bindKeys(RAID_KEYS, { pause: () => setPaused(true) }, { when: () => when() && !isPaused() });
  if (view().monsters.length === 0) return RAID_KEYS;
  bindKeys(CREW_KEYS, { crew: deploy('monster') }, { when });
  return { ...RAID_KEYS, ...CREW_KEYS };
}
