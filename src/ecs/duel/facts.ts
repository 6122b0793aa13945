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
  // A battle with no guarding, traits or patterns has none of these.
  const optional = sides
    .flatMap(({ guard, monsters }) => [
      guard,
      ...monsters.flatMap(({ spentTraits, pattern }) => [spentTraits, pattern?.next]),
    ])
    .filter((fact) => fact !== undefined);
  return [turns, world.components.Dice.state[world.matchEntity], teams, ...optional];
}
