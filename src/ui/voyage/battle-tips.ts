import type { Duel } from '../../ecs/duel/duel.ts';
import type { Fleet } from '../../ecs/fleet/fleet.ts';
import { TICKS_A_SECOND } from '../../ecs/raid/figures.ts';
import type { Raid } from '../../ecs/raid/raid.ts';
import type { Tip } from '../match/tips.ts';

const DUEL_TIPS: Tip<Duel>[] = [
  {
    id: 'tip-abilities',
    words:
      'Take turns to use an ability. Each shows the damage that it would do now, with your type against theirs counted in.',
    isDue: ({ view, hasBegun }) => hasBegun && view.phase !== 'over' && view.turns === 0,
  },
  {
    id: 'tip-lead',
    words: 'Choose who fights first. Water beats Fire, Fire beats Grass, and Grass beats Water. The ? has the rest.',
    isDue: ({ hasBegun }) => !hasBegun,
  },
  {
    id: 'tip-switch',
    words: 'A monster that is knocked out leaves your crew. Switch a hurt one out: the newcomer strikes as it enters.',
    isDue: ({ view, hasBegun }) =>
      hasBegun && view.phase !== 'over' && view.turns < 4 && view.sides[0].monsters.length > 1,
  },
];

const FLEET_TIPS: Tip<Fleet>[] = [
  {
    id: 'tip-placing',
    words: 'Hide your ships on the board, or place them at random. The enemy will hunt for them.',
    isDue: ({ hasBegun }) => !hasBegun,
  },
  {
    id: 'tip-firing',
    words: 'Fire at a cell to find the enemy’s ships. After a hit, try the cells beside it.',
    isDue: ({ view: { phase, shots } }) => phase === 'fire' && shots.length === 0,
  },
  {
    id: 'tip-powers',
    words: 'Your crew lends you powers, under the yellow button. Each works once in a battle, and costs no turn.',
    isDue: ({ view: { phase, shots, powers } }) =>
      phase === 'fire' && shots.length > 0 && shots.length < 4 && powers.every(({ isSpent }) => !isSpent),
  },
];

const RAID_TIPS: Tip<Raid>[] = [
  {
    id: 'tip-siege',
    words: 'Choose a card, and tap the shore to land it. Razing half the buildings earns a star.',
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
  {
    id: 'tip-retreat',
    words: 'A star is won. To stop here and keep your stars, press the flag.',
    isDue: ({ view }) => !view.isOver && view.stars === 1,
  },
];

/** By game. A voyage teaches each battle as it is played, in place of the game's how-to. */
export const BATTLE_TIPS: Record<string, Tip[]> = { duel: DUEL_TIPS, fleet: FLEET_TIPS, raid: RAID_TIPS };
