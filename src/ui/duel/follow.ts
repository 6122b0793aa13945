import type { DuelEvent, Who } from '../../ecs/duel/events.ts';
import { PATTERN_SEAT } from '../../ecs/duel/pattern.ts';
import type { DuelView, IntentView, MonsterView } from '../../ecs/duel/view.ts';
import { GUARDING } from '../../ecs/duel/world.ts';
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

/** Any event may change a forecast's figures, so they are dropped. The move goes once it is made, or its maker is gone. */
function intentAfter({ intent, sides }: DuelView, event: DuelEvent & { who: Who }): IntentView | undefined {
  const isOfFoe = event.who.seat === PATTERN_SEAT;
  const hasFallen = event.kind === 'knocked-out' && event.who.slot === sides[PATTERN_SEAT].active;
  const isSpent = isOfFoe && (hasFallen || ['used', 'guarded', 'lost-turn', 'entered'].includes(event.kind));
  return intent && !isSpent ? { command: intent.command, threat: null, threatsAfter: [], thorns: [] } : undefined;
}

/** Copies what an event reports into the view, so that bars and badges change in step with the animation. */
export function follow(view: DuelView, event: DuelEvent): DuelView {
  if (event.kind === 'lead-chosen') return view;
  const { seat, slot } = event.who;
  const side = view.sides[seat];
  const monsters = side.monsters.with(slot, { ...side.monsters[slot], ...changesOf(side.monsters[slot], event) });
  const entrance = event.kind === 'entered' && { active: slot, previews: [], guard: side.guard && 0 };
  const guard = event.kind === 'guarded' && { guard: GUARDING };
  return {
    ...view,
    sides: perSeat((each) => (each === seat ? { ...side, monsters, ...entrance, ...guard } : view.sides[each])),
    intent: intentAfter(view, event),
  };
}
