import * as v from 'valibot';
import { type Schema, wholeNumber } from '../schema.ts';
import { type Action, GUARD, type Phase, SEND_IN } from './actions.ts';
import { ABILITY_SLOTS, TEAM_SIZE } from './roster.ts';

/** `ability` and `monster` are places in their lists, counted from 0. */
export type DuelCommand =
  { kind: 'ability'; ability: number } | { kind: 'lead' | 'switch' | 'replace'; monster: number } | { kind: 'guard' };

export const commandSchema: Schema<DuelCommand> = v.variant('kind', [
  v.object({ kind: v.literal('ability'), ability: wholeNumber(0, ABILITY_SLOTS.length - 1) }),
  v.object({ kind: v.picklist(['lead', 'switch', 'replace']), monster: wholeNumber(0, TEAM_SIZE - 1) }),
  v.object({ kind: v.literal('guard') }),
]);

export function actionOf(command: DuelCommand): Action {
  if (command.kind === 'guard') return GUARD;
  return command.kind === 'ability' ? command.ability : SEND_IN + command.monster;
}

export function commandOf(action: Action, phase: Phase): DuelCommand {
  if (action < SEND_IN) return { kind: 'ability', ability: action };
  if (action === GUARD) return { kind: 'guard' };
  return { kind: phase === 'lead' || phase === 'replace' ? phase : 'switch', monster: action - SEND_IN };
}
