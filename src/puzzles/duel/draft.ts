import { type Action, SEND_IN } from '../../ecs/duel/actions.ts';
import type { Species } from '../../ecs/duel/roster.ts';
import type { DuelSetup } from '../../ecs/duel/setup.ts';
import type { Random } from '../../ecs/random.ts';
import { type Pair, perSeat } from '../../ecs/seat.ts';
import type { Figures } from './figures.ts';
import { carries, type Idea, needsLoneLead } from './ideas.ts';
import type { Level } from './levels.ts';

export const LEAST_HEALTH = 10;
/** About what a plain hit takes. */
const HIT = 24;

/** A position, and the first move that is meant to win it. The health of the foe's lead is still to be settled. */
export interface Draft {
  setup: DuelSetup & { wounds: Pair<number[]> };
  key: Action;
}

/** The first moves by which a lead could carry out the idea. */
function keysOf({ abilities }: Species, idea: Idea): Action[] {
  return idea === 'switch' ? [SEND_IN + 1] : [...abilities.keys()].filter((slot) => carries(abilities[slot], idea));
}

/** Leaves one use each of `count` limited abilities, and none of the others. The key move's is always left. */
function drawSpent({ abilities }: Species, count: number, random: Random, key?: Action): number[] {
  const limited = [...abilities.keys()].filter((slot) => abilities[slot].uses !== undefined);
  const others = random.shuffle(limited.filter((slot) => slot !== key));
  const left = [...limited.filter((slot) => slot === key), ...others].slice(0, count);
  return abilities.map(({ uses = 0 }, slot) => uses - Number(left.includes(slot)));
}

/** Leaves at most the health that `hits` plain hits would take. */
function drawWound({ health }: Species, hits: number, random: Random): number {
  return Math.max(0, health - LEAST_HEALTH - random.below(hits * HIT - LEAST_HEALTH));
}

export function drawDraft({ monsters, chart, rules }: Figures, level: Level, idea: Idea, random: Random): Draft {
  const { turns, sizes, abilities } = level;
  const lead = random.pick(monsters.filter((species) => keysOf(species, idea).length > 0));
  const key = random.pick(keysOf(lead, idea));
  const others = random.shuffle(monsters.filter((species) => species !== lead));
  const mates = needsLoneLead(idea) ? [] : others.slice(0, sizes[0] - 1);
  const foes = others.slice(-sizes[1]);
  const teams: Pair<Species[]> = [[lead, ...mates], foes];
  // Seat 0's monsters may outlast the foe's turns, but a foe on the bench must fall with turns to spare.
  const hits: Pair<number> = [turns, turns - 1];
  const wounds = perSeat((seat) => teams[seat].map((species) => drawWound(species, hits[seat], random)));
  const spent: Pair<number[][]> = [
    [drawSpent(lead, abilities.lead, random, key), ...mates.map((mate) => drawSpent(mate, abilities.mate, random))],
    foes.map((foe) => drawSpent(foe, abilities.foe, random)),
  ];
  return {
    setup: { teams, wounds, spent, leads: [0, 0], first: 0, chart, rules, turnLimit: turns, noDice: true },
    key,
  };
}
