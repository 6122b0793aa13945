import type { KeyMap } from '../keys/key-map.ts';

export const PLAYBACK_KEYS = {
  toggle: { keys: ['P'], aliases: ['Space'], does: 'Play or pause' },
  step: { keys: ['ArrowLeft', 'ArrowRight'], does: 'One step back, or on', repeats: true },
  jump: { keys: ['Home', 'End'], does: 'To the start, or the end' },
  speed: { keys: ['S'], does: 'Change the speed' },
} satisfies KeyMap;

export const REPLAY_KEYS = {
  ...PLAYBACK_KEYS,
  changeSides: { keys: ['V'], does: 'See the other side’s view' },
} satisfies KeyMap;
