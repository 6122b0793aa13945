// Plays a voyage's battles as real matches.
import { playOut } from '../../bench/balance/voyages.ts';
import { pitOutcome } from '../../src/ecs/arena/pit.ts';
import { Match } from '../../src/ecs/match.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { BOTS, RULES } from '../../src/games.ts';
import { next } from '../../src/series/voyage/voyage.ts';

/** Easy plays both seats to the end. Returns the outcome, which is null if the match is stuck. */
export function finish(game, match) {
  playOut(match, [BOTS[game]('easy', 1), BOTS[game]('easy', 2)]);
  return match.outcome();
}

export function outcomeOf({ game, setup, seed }) {
  return game === 'arena' ? pitOutcome(setup) : finish(game, new Match(RULES[game], setup, seed));
}

/** The outcome of the voyage's battle, or a choice by chance. Null once it is over. */
export function easyAction(voyage) {
  const { battle, choices } = next(voyage) ?? {};
  if (battle) return { kind: 'outcome', outcome: outcomeOf(battle) };
  return choices ? createRandom(voyage.seed, voyage.route.length, choices.length).pick(choices) : null;
}
