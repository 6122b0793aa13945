import type { Effect } from '../../ecs/duel/ability.ts';
import type { Pattern } from '../../ecs/duel/pattern.ts';
import type { Species } from '../../ecs/duel/roster.ts';
import { isHelpful } from '../../ecs/duel/statuses.ts';
import {
  arrowFatDownIcon,
  arrowFatUpIcon,
  arrowsLeftRightIcon,
  handIcon,
  heartIcon,
  shieldIcon,
  sparkleIcon,
  swordIcon,
} from '../controls/icons.ts';
import { STATUS_ICONS } from './status-looks.ts';

export interface MoveLook {
  name: string;
  icon: string;
}

function iconOf(effect: Effect): string {
  if (effect.kind === 'attack' || effect.kind === 'defence')
    return isHelpful(effect.kind, effect.percent) ? arrowFatUpIcon : arrowFatDownIcon;
  if ('turns' in effect) return STATUS_ICONS[effect.kind];
  const icons: Partial<Record<Effect['kind'], string>> = { damage: swordIcon, heal: heartIcon, shield: shieldIcon };
  return icons[effect.kind] ?? sparkleIcon;
}

/** An ability's icon is that of the first thing that it does besides striking, since its damage is shown anyway. */
export function lookOfMove({ abilities }: Species, step: Pattern[number]): MoveLook {
  if (step === 'guard') return { name: 'Guard', icon: handIcon };
  if (step === 'switch') return { name: 'Switch', icon: arrowsLeftRightIcon };
  const { name, effects } = abilities[step];
  return { name, icon: iconOf(effects.find(({ kind }) => kind !== 'damage') ?? effects[0]) };
}
