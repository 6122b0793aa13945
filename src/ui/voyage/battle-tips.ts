import type { Duel } from '../../ecs/duel/duel.ts';
import type { Fleet } from '../../ecs/fleet/fleet.ts';
import { TICKS_A_SECOND } from '../../ecs/raid/figures.ts';
import type { Raid } from '../../ecs/raid/raid.ts';
import { CLUES_TIP } from '../fleet/hunt/hunt-tips.ts';
import type { Tip } from '../match/tips.ts';

/** A blow is big if it is this share of a monster's full health. */
const BIG_BLOW = 0.18;

const DUEL_TIPS: Tip<Duel>[] = [
  {
    id: 'tip-intent',
    words: 'The foe shows its next move, and your buttons show your damage. Wounds last, so win cheaply.',
    isDue: ({ view }) => view.intent !== undefined && view.turns === 0,
  },
  {
    id: 'tip-guard',
    words: 'A big blow is coming. Guard takes most of it off, but not twice running.',
    isDue: ({ view: { intent, choices, sides } }) =>
      choices.some(({ kind }) => kind === 'guard') &&
      (intent?.threat?.damage ?? 0) > sides[0].monsters[sides[0].active ?? 0].species.health * BIG_BLOW,
  },
  {
    id: 'tip-lead',
    words: 'Choose who fights first. Water beats Fire, Fire beats Grass, and Grass beats Water. The ? has the rest.',
    isDue: ({ hasBegun }) => !hasBegun,
  },
  {
    id: 'tip-switching',
    words: 'Switch shows what each mate would take. The newcomer strikes as it enters, and one that falls stays down.',
    isDue: ({ view }) => view.intent !== undefined && view.turns < 4 && view.sides[0].monsters.length > 1,
  },
];

const FLEET_TIPS: Tip<Fleet>[] = [
  CLUES_TIP,
  {
    id: 'tip-countdowns',
    words: 'Each shot runs their countdowns down, and their broadsides last. Your crew’s powers cost no time.',
    isDue: ({ view: { hunt, shots, phase } }) => hunt !== undefined && phase === 'fire' && shots.length < 3,
  },
];

const RAID_TIPS: Tip<Raid>[] = [
  {
    id: 'tip-siege',
    words:
      'Choose a card, and tap the shore to land it. Go for the vault or the cage. Half the buildings earn a star too.',
    isDue: ({ hasBegun }) => !hasBegun,
  },
  {
    id: 'tip-crew',
    words: 'Your crew can land too. Each goes for towers that its type beats, but one that falls stays wounded.',
    isDue: ({ view }) => view.reserves.monster === view.monsters.length && view.ticks < 15 * TICKS_A_SECOND,
  },
  {
    id: 'tip-hero',
    words: 'Your hero waits on the shore. Choose the hero’s card, and tap a building to attack it.',
    isDue: ({ view: { isOver, units, figures }, hasBegun }) =>
      hasBegun &&
      !isOver &&
      units[0].health > 0 &&
      String([units[0].row, units[0].column]) === String(figures.heroStart),
  },
];

/** By game. A voyage teaches each battle as it is played. */
export const BATTLE_TIPS: Record<string, Tip[]> = { duel: DUEL_TIPS, fleet: FLEET_TIPS, raid: RAID_TIPS };
