import type { DuelCommand } from '../../ecs/duel/commands.ts';
import type { DuelView } from '../../ecs/duel/view.ts';
import type { Random } from '../../ecs/random.ts';

/** Easy picks a lead, ability or replacement at random. It never switches or guards by choice. */
export function chooseEasy(view: DuelView, random: Random): DuelCommand {
  return random.pick(view.choices.filter(({ kind }) => kind !== 'switch' && kind !== 'guard'));
}
