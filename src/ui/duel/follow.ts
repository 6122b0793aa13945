import type { DuelEvent } from '../../ecs/duel/events.ts';
import type { DuelView, MonsterView } from '../../ecs/duel/view.ts';
import { perSeat } from '../../ecs/seat.ts';

function changesOf(monster: MonsterView, event: DuelEvent): Partial<MonsterView> {
  const others = (ended: string): MonsterView['statuses'] => monster.statuses.filter(({ status }) => status !== ended);
  switch (event.kind) {
    case 'hit':
      return { health: event.health, shield: event.shield };
    case 'harmed':
    case 'healed':
      return { health: event.health };
    case 'shield':
      return { shield: event.shield };
    case 'status':
      return { statuses: [...others(event.status), event] };
    case 'status-ended':
      return { statuses: others(event.status) };
    case 'knocked-out':
      return { statuses: [], shield: 0 };
    default:
      return {};
  }
}

/** Copies what an event reports into the view, so that bars and badges change in step with the animation. */
export function follow(view: DuelView, event: DuelEvent): DuelView {
  if (event.kind === 'lead-chosen') return view;
  const { seat, slot } = event.who;
  const side = view.sides[seat];
  const monsters = side.monsters.with(slot, { ...side.monsters[slot], ...changesOf(side.monsters[slot], event) });
  const entrance = event.kind === 'entered' && { active: slot, previews: [] };
  return { ...view, sides: perSeat((each) => (each === seat ? { ...side, monsters, ...entrance } : view.sides[each])) };
}
