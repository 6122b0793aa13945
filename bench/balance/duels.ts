import type { Level } from '../../src/bots/bot.ts';
import { createDuelBot } from '../../src/bots/duel/duel-bot.ts';
import type { Restriction } from '../../src/bots/duel/search.ts';
import type { Ability } from '../../src/ecs/duel/ability.ts';
import { isReplacing, SEND_IN } from '../../src/ecs/duel/actions.ts';
import { duel } from '../../src/ecs/duel/duel.ts';
import type { Roster } from '../../src/ecs/duel/roster.ts';
import { type DuelRules, drawTeam } from '../../src/ecs/duel/setup.ts';
import { activeOf, speciesOf } from '../../src/ecs/duel/world.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { type Pair, perSeat, type Seat } from '../../src/ecs/seat.ts';
import { isOver, verdictOf } from '../../src/ecs/systems/turn-order.ts';

/** A duel that gets this far is reported as unfinished. The storm should end every duel long before. */
const MOVE_LIMIT = 1000;

/** The last two are Hard with a kind of choice taken away. */
export type Player = Level | 'no-switching' | 'plain-damage';

export interface Pairing {
  players: Pair<Player>;
  budget: number;
  roster: Roster;
  rules: DuelRules;
}

/** Seat 0 is the first of the pairing's players. */
export interface DuelResult {
  /** Duels of one group share their teams. */
  group: number;
  teams: Pair<string[]>;
  first: Seat;
  /** Undefined where it did not finish. */
  winner: Seat | null | undefined;
  turns: number;
  /** As "monster: ability". */
  used: string[];
}

function isPlainDamage({ effects }: Ability): boolean {
  const frills = ['type', 'using', 'pierce', 'doubleIf', 'drain', 'recoil'];
  return effects.every(
    (effect) => effect.kind === 'damage' && effect.target === 'foe' && !frills.some((frill) => frill in effect),
  );
}

/** A restricted player knows of its own restriction, and plans around it. */
function restrictionOf(player: Player, own: Seat): Restriction | undefined {
  if (player === 'no-switching')
    return (world, seat, action) => seat !== own || action < SEND_IN || isReplacing(world, seat);
  if (player !== 'plain-damage') return undefined;
  return (world, seat, action) => {
    if (seat !== own || action >= SEND_IN) return true;
    const { abilities } = speciesOf(world, activeOf(world, seat));
    // A custom roster may have a monster whose plain hits have all run out.
    return isPlainDamage(abilities[action]) || !abilities.some((each) => isPlainDamage(each) && !each.uses);
  };
}

/**
 * This many duels in a row share two teams: each player has each team, moving first and moving second. Between equals,
 * swapping the teams as well as the first move would only repeat a duel.
 */
function groupSize([one, other]: Pair<Player>): number {
  return one === other ? 2 : 4;
}

export function playDuel({ players, budget, roster, rules }: Pairing, index: number): DuelResult {
  const group = Math.floor(index / groupSize(players));
  const random = createRandom(group);
  const drawn = perSeat(() => drawTeam(roster, random));
  const teams = perSeat((seat) => drawn[seat ^ ((index % groupSize(players)) >> 1)]);
  const first = (index & 1) as Seat;
  const world = duel.create({ teams, first, chart: roster.chart, rules }, index, duel.rulesVersion);
  const bots = perSeat((seat) => {
    const player = players[seat];
    return createDuelBot(player === 'easy' || player === 'normal' ? player : 'hard', index, {
      budget,
      allows: restrictionOf(player, seat),
    });
  });

  const used = new Set<string>();
  for (let move = 0; move < MOVE_LIMIT && !isOver(world); move++) {
    const seat = duel.waitingFor(world) ?? 0;
    const command = bots[seat](duel.view(world, seat));
    if (command?.kind === 'ability') {
      const { name, abilities } = speciesOf(world, activeOf(world, seat));
      used.add(`${name}: ${abilities[command.ability].name}`);
    }
    if (!command || !duel.play(world, seat, command).ok)
      throw new Error(`Duel ${index}: ${players[seat]} made no legal move.`);
  }
  return {
    group,
    teams: perSeat((seat) => teams[seat].map(({ id }) => id)),
    first,
    winner: verdictOf(world)?.winner,
    turns: duel.summary(world).turns,
    used: [...used],
  };
}
