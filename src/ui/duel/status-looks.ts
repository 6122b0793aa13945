import type { Status } from '../../ecs/components.ts';
import {
  anchorIcon,
  bombIcon,
  cactusIcon,
  fireIcon,
  lightningIcon,
  plantIcon,
  shieldChevronIcon,
  skullIcon,
  swordIcon,
} from '../controls/icons.ts';

export const STATUS_ICONS: Record<Status, string> = {
  burn: fireIcon,
  poison: skullIcon,
  paralysis: lightningIcon,
  attack: swordIcon,
  defence: shieldChevronIcon,
  trap: anchorIcon,
  thorns: cactusIcon,
  regrowth: plantIcon,
  fuse: bombIcon,
};

export function statusName(status: Status, strength: number): string {
  return status === 'attack' || status === 'defence'
    ? `${status} ${strength > 0 ? '+' : '−'}${Math.abs(strength)}%`
    : status;
}

/** Explains a status whose name does not say what it does. */
export function statusMeaning(status: Status, strength: number, turns?: number): string {
  const each = turns === 1 ? '' : ' a turn';
  const meanings: Partial<Record<Status, string>> = {
    burn: `loses ${strength}% health${each}`,
    poison: `loses ${strength}% health${each}, benched too`,
    paralysis: `${strength}% to lose ${turns === 1 ? 'it' : 'a turn, never two running'}`,
    trap: 'cannot switch out',
    thorns: `attackers take ${strength}% back`,
    regrowth: `heals ${strength}%${each}`,
    fuse: `then loses ${strength}% health`,
  };
  return meanings[status] ?? '';
}
