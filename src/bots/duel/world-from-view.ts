import { ABILITY_SLOTS } from '../../ecs/duel/roster.ts';
import type { DuelView } from '../../ecs/duel/view.ts';
import { createDuelWorld, type DuelWorld, UNLIMITED } from '../../ecs/duel/world.ts';
import { perSeat, SEATS } from '../../ecs/seat.ts';
import { setStatus } from '../../ecs/systems/status.ts';
import { NOBODY } from '../../ecs/world.ts';

/** A world of the bot's own, built from the view alone. It holds neither the match's dice nor a secret lead. */
export function worldFromView({ sides, first, chart, rules, rulesVersion = 1, turns }: DuelView): DuelWorld {
  const teams = perSeat((seat) => sides[seat].monsters.map(({ species }) => species));
  const world = createDuelWorld({ teams, first, chart, rules }, 0, rulesVersion);
  const { Turn, Side, Health, Defence, Fighter, Uses } = world.components;
  Turn.count[world.matchEntity] = turns;
  Turn.seat[world.matchEntity] = (first + turns) % 2;
  for (const seat of SEATS) {
    const { active, replacing, monsters } = sides[seat];
    Side.active[world.sides[seat]] = active === null ? NOBODY : world.teams[seat][active];
    Side.replacing[world.sides[seat]] = Number(replacing);
    for (const [slot, seen] of monsters.entries()) {
      const monster = world.teams[seat][slot];
      Health.current[monster] = seen.health;
      Defence.shield[monster] = seen.shield;
      Fighter.knockedOut[monster] = Number(seen.health === 0);
      Fighter.lostLastTurn[monster] = Number(seen.lostLastTurn);
      for (const ability of ABILITY_SLOTS) Uses[ability][monster] = seen.uses[ability] ?? UNLIMITED;
      for (const { status, turns, strength } of seen.statuses) setStatus(world, monster, status, turns, strength);
    }
  }
  return world;
}
