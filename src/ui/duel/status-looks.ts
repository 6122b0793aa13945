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
export function statusMeaning(status: Status, strength: number): string {
  const meanings: Partial<Record<Status, string>> = {
    burn: `loses ${strength}% health a turn`,
    poison: `loses ${strength}% health a turn, benched too`,
    paralysis: `${strength}% to lose a turn, never two running`,
    trap: 'cannot switch out',
    thorns: `attackers take ${strength}% back`,
    regrowth: `heals ${strength}% a turn`,
    fuse: `then loses ${strength}% health`,
  };
  return meanings[status] ?? '';
}
