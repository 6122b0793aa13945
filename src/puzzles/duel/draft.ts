import { type Action, SEND_IN } from '../../ecs/duel/actions.ts';
import type { Species } from '../../ecs/duel/roster.ts';
import type { DuelSetup } from '../../ecs/duel/setup.ts';
import type { Random } from '../../ecs/random.ts';
import { type Pair, perSeat } from '../../ecs/seat.ts';
import type { Figures } from './figures.ts';
import { carries, type Idea } from './ideas.ts';
import type { Level } from './levels.ts';

export const LEAST_HEALTH = 10;
/** About what a plain hit takes. */
const HIT = 24;

/** A position, and the first move that is meant to win it. The health of the foe's lead is still to be settled. */
export interface Draft {
  setup: DuelSetup & { wounds: Pair<number[]> };
  key: Action;
}

/** Leaves one use each of `count` limited abilities, with `kept` among them, and none of the others. */
function drawSpent({ abilities }: Species, count: number, random: Random, kept?: number): number[] {
  const limited = [...abilities.keys()].filter((slot) => abilities[slot].uses !== undefined);
  const others = random.shuffle(limited.filter((slot) => slot !== kept));
  const left = (kept === undefined ? others : [kept, ...others]).slice(0, count);
  return abilities.map(({ uses = 0 }, slot) => uses - Number(left.includes(slot)));
}

/** Leaves at most the health that `hits` plain hits would take. */
function drawWound({ health }: Species, hits: number, random: Random): number {
  return Math.max(0, health - LEAST_HEALTH - random.below(hits * HIT - LEAST_HEALTH));
}

export function drawDraft({ monsters, chart, rules }: Figures, level: Level, idea: Idea, random: Random): Draft {
  const keysOf = ({ abilities }: Species): Action[] =>
    idea === 'switch' ? [SEND_IN + 1] : [...abilities.keys()].filter((slot) => carries(abilities[slot], idea));
  const lead = random.pick(monsters.filter((species) => keysOf(species).length > 0));
  const key = random.pick(keysOf(lead));
  const others = random.shuffle(monsters.filter((species) => species !== lead));
  const teams: Pair<Species[]> = [[lead, ...others.slice(0, level.sizes[0] - 1)], others.slice(-level.sizes[1])];
  const hits: Pair<number> = [level.turns - 1, level.turns - 1];
  const wounds = perSeat((seat) => teams[seat].map((species) => drawWound(species, hits[seat], random)));
  const spent = perSeat((seat) =>
    teams[seat].map((species) =>
      drawSpent(species, level.abilities[seat], random, species === lead && key < SEND_IN ? key : undefined),
    ),
  );
  return {
    setup: { teams, wounds, spent, leads: [0, 0], first: 0, chart, rules, turnLimit: level.turns, noDice: true },
    key,
  };
}
