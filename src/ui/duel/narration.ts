import type { Status } from '../../ecs/components.ts';
import type { DuelCommand } from '../../ecs/duel/commands.ts';
import type { DuelEvent, Entrance, HarmCause, Who } from '../../ecs/duel/events.ts';
import type { Species } from '../../ecs/duel/roster.ts';
import type { DuelView } from '../../ecs/duel/view.ts';
import { otherSeat, type Pair } from '../../ecs/seat.ts';
import type { MatchUp } from '../../ecs/systems/damage.ts';
import { counted } from '../controls/words.ts';
import { statusName } from './status-looks.ts';

export const MATCH_UP_WORDS: Record<MatchUp, string> = {
  strong: 'Super effective!',
  weak: 'Not very effective.',
  neutral: 'A neutral hit.',
};

const CAUSES: Record<HarmCause, string> = {
  burn: 'to its burn',
  poison: 'to poison',
  fuse: 'as the fuse blows',
  thorns: 'to thorns',
  recoil: 'in recoil',
  storm: 'to the storm',
  'even-out': 'as it is evened out',
};

const AILMENTS: Partial<Record<Status, string>> = {
  burn: 'is burning',
  poison: 'is poisoned',
  paralysis: 'is paralysed',
  trap: 'is trapped',
  fuse: 'carries a lit fuse',
};

const ENTRANCES: Record<Exclude<Entrance, 'dragged'>, string> = {
  lead: 'leads with',
  switch: 'switches to',
  replace: 'sends in',
};

/** An event as a sentence for the log. */
export function narrate(event: DuelEvent, teams: Pair<Species[]>, names: Pair<string>): string {
  if (event.kind === 'lead-chosen') return `${names[event.seat]} has chosen a lead.`;
  const species = teams[event.who.seat][event.who.slot];
  const hasTwin = ({ seat }: Who): boolean => teams[otherSeat(seat)].some(({ name }) => name === species.name);
  const owner = names[event.who.seat];
  const monster = hasTwin(event.who) ? `${owner}’s ${species.name}` : species.name;
  switch (event.kind) {
    case 'entered':
      return event.how === 'dragged'
        ? `${monster} is dragged in.`
        : `${owner} ${ENTRANCES[event.how]} ${species.name}.`;
    case 'used':
      return `${monster} uses ${species.abilities[event.ability].name}.`;
    case 'trait':
      return `${monster}’s ${species.traits?.[event.trait].name} acts.`;
    case 'guarded':
      return `${monster} guards.`;
    case 'missed':
      return `${monster} misses.`;
    case 'lost-turn':
      return `${monster} is paralysed and loses its turn.`;
    case 'hit': {
      const shielded = event.blocked > 0 ? `, ${event.blocked} of it on its shield` : '';
      return `${monster} takes ${event.damage} damage${shielded}. ${MATCH_UP_WORDS[event.matchUp]}`;
    }
    case 'harmed':
      return `${monster} loses ${event.damage} health ${CAUSES[event.cause]}.`;
    case 'healed':
      return event.amount > 0 ? `${monster} regains ${event.amount} health.` : `${monster} regains nothing.`;
    case 'shield':
      return event.shield > 0 ? `${monster} has a shield of ${event.shield}.` : `${monster} loses its shield.`;
    case 'status': {
      const state = AILMENTS[event.status] ?? `has ${statusName(event.status, event.strength)}`;
      return `${monster} ${state} for ${counted(event.turns, 'turn')}.`;
    }
    case 'status-ended':
      if (event.status === 'attack' || event.status === 'defence')
        return `${monster}’s ${event.status} is back to normal.`;
      return `${monster} no longer has ${event.status === 'trap' || event.status === 'fuse' ? 'the ' : ''}${event.status}.`;
    case 'knocked-out':
      return `${monster} is knocked out!`;
    case 'out-of-turns':
      return `${owner} has run out of turns.`;
  }
}

/** Words a move as an instruction, such as "use Flicker". */
export function nameMove({ sides, seat }: DuelView, command: DuelCommand): string {
  const { monsters, active } = sides[seat];
  if (command.kind === 'guard') return 'guard';
  if (command.kind === 'ability') return `use ${monsters[active ?? 0].species.abilities[command.ability].name}`;
  return `${command.kind === 'switch' ? 'switch to' : 'send in'} ${monsters[command.monster].species.name}`;
}
