import type { Threat } from '../../ecs/duel/forecast.ts';
import { PATTERN_SEAT, type Pattern } from '../../ecs/duel/pattern.ts';
import type { AbilitySlot } from '../../ecs/duel/roster.ts';
import type { DuelView, IntentView } from '../../ecs/duel/view.ts';
import { describeExtras, turnRound } from './ability-words.ts';
import { lookOfMove, type MoveLook } from './move-looks.ts';

export interface IntentLook extends MoveLook {
  /** The name of the monster that will make the move. */
  maker: string;
  /** What the move does besides its damage. */
  words: string;
}

/** The health that a threat would take, once the shield has had its part. */
export function lossTo({ damage, blocked }: Threat): number {
  return damage - blocked;
}

export function signedLoss(threat: Threat): string {
  return lossTo(threat) > 0 ? `−${lossTo(threat)}` : '0';
}

export function describeThreat(threat: Threat): string {
  return `${lossTo(threat)} damage${threat.isFatal ? ', a knock-out' : ''}`;
}

export function lookOfIntent({ sides, rules }: DuelView, { command }: IntentView): IntentLook {
  const { monsters, active } = sides[PATTERN_SEAT];
  const { species } = monsters[active ?? 0];
  const look = (step: Pattern[number], words: string): IntentLook => ({
    ...lookOfMove(species, step),
    maker: species.name,
    words,
  });
  if (command.kind === 'guard') return look('guard', `Then takes ${rules.guardPercent}% less for a turn`);
  if (command.kind !== 'ability') return look('switch', `Calls in ${monsters[command.monster].species.name}`);
  return look(command.ability as AbilitySlot, turnRound(describeExtras(species.abilities[command.ability])));
}
