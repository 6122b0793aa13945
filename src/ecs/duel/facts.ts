import { viewDuel } from './view.ts';
import type { DuelWorld } from './world.ts';

export function duelFacts(world: DuelWorld): unknown {
  const { turns, sides } = viewDuel(world, 0);
  const teams = sides.map(({ active, replacing, monsters }) => [
    active,
    replacing,
    monsters.map(({ health, shield, uses, statuses }) => [
      health,
      shield,
      uses,
      statuses.map(({ status, turns, strength }) => `${status} ${turns} ${strength}`).sort(),
    ]),
  ]);
  return [turns, world.components.Dice.state[world.matchEntity], teams];
}
