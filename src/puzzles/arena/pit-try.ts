import { type Attack, attacks } from '../../ecs/arena/fight.ts';
import { ORDINALS, pitSetup } from '../../ecs/arena/pit.ts';
import type { ArenaSetup } from '../../ecs/arena/setup.ts';
import { createArenaWorld } from '../../ecs/arena/world.ts';
import type { PitPuzzle } from './pit-puzzle.ts';

export interface PitTry {
  battle: ArenaSetup;
  isSolved: boolean;
  /** How the fight went, in a line. */
  verdict: string;
}

/** Names the fighter who did least for its strength, and what was left of the line-up. It tells nothing of other orders. */
function describeLoss({ teams: [own, foes] }: ArenaSetup, blows: Attack[]): string {
  const dealt = blows.filter(({ seat }) => seat === 0);
  const healths = foes.monsters.map(
    ({ health }, place) => dealt.findLast(({ defender }) => defender === place)?.health ?? health,
  );
  const standing = foes.monsters.filter((_, place) => healths[place] > 0);
  const left = healths.reduce((sum, health) => sum + health);
  const survivors = standing.length === 1 ? standing[0].name : `${standing.length} of theirs`;

  const shares = own.monsters.map(({ attack }, place) =>
    dealt.reduce((sum, { attacker, damage }) => sum + (attacker === place ? damage / attack : 0), 0),
  );
  const weakest = shares.indexOf(Math.min(...shares));
  const damage = dealt.reduce((sum, blow) => sum + (blow.attacker === weakest ? blow.damage : 0), 0);
  const fatal = blows.findLast(({ seat, defender }) => seat === 1 && defender === weakest);
  const victor = foes.monsters[fatal?.attacker ?? 0].name;
  return `Your ${ORDINALS[weakest]}, ${own.monsters[weakest].name}, dealt only ${damage} before falling to ${victor}. That left ${survivors} standing, with ${left} health.`;
}

/** `order` lists places on the bench, from first to last. */
export function tryPit(puzzle: PitPuzzle, order: number[]): PitTry {
  const battle = pitSetup(puzzle, order, puzzle.chart);
  const blows = [...attacks(createArenaWorld(battle))];
  // Every blow in a puzzle does damage, so there is no draw and the winner strikes last.
  const isSolved = blows.at(-1)?.seat === 0;
  return { battle, isSolved, verdict: isSolved ? 'Solved: the whole line-up fell.' : describeLoss(battle, blows) };
}
