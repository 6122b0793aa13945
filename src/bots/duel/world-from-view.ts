import { actionOf } from '../../ecs/duel/commands.ts';
import { PATTERN_SEAT } from '../../ecs/duel/pattern.ts';
import { ABILITY_SLOTS } from '../../ecs/duel/roster.ts';
import type { DuelView } from '../../ecs/duel/view.ts';
import { activeOf, createDuelWorld, type DuelWorld, UNLIMITED } from '../../ecs/duel/world.ts';
import { perSeat, SEATS } from '../../ecs/seat.ts';
import { setStatus } from '../../ecs/systems/status.ts';
import { NOBODY } from '../../ecs/world.ts';

/** A world of the bot's own, built from the view alone. It holds neither the match's dice nor a secret lead. */
export function worldFromView(view: DuelView): DuelWorld {
  const { sides, first, chart, rules, rulesVersion = 1, turns, intent, turnLimit } = view;
  const teams = perSeat((seat) => sides[seat].monsters.map(({ species }) => species));
  const patterns = sides[PATTERN_SEAT].monsters.flatMap(({ pattern }) => (pattern ? [pattern.steps] : []));
  const world = createDuelWorld(
    { teams, first, chart, rules, ...(patterns.length > 0 && { patterns }), ...(turnLimit && { turnLimit }) },
    0,
    rulesVersion,
  );
  const { Turn, Side, Health, Defence, Fighter, Intent, Uses } = world.components;
  Turn.count[world.matchEntity] = turns;
  Turn.seat[world.matchEntity] = (first + turns) % 2;
  for (const seat of SEATS) {
    const { active, replacing, monsters, guard = 0 } = sides[seat];
    Side.active[world.sides[seat]] = active === null ? NOBODY : world.teams[seat][active];
    Side.replacing[world.sides[seat]] = Number(replacing);
    Side.guard[world.sides[seat]] = guard;
    for (const [slot, seen] of monsters.entries()) {
      const monster = world.teams[seat][slot];
      Health.current[monster] = seen.health;
      Defence.shield[monster] = seen.shield;
      Fighter.knockedOut[monster] = Number(seen.health === 0);
      Fighter.lostLastTurn[monster] = Number(seen.lostLastTurn);
      Fighter.patternStep[monster] = seen.pattern?.next ?? 0;
      for (const trait of seen.spentTraits ?? []) Fighter.spentTraits[monster] |= 1 << trait;
      for (const ability of ABILITY_SLOTS) Uses[ability][monster] = seen.uses[ability] ?? UNLIMITED;
      for (const { status, turns, strength } of seen.statuses) setStatus(world, monster, status, turns, strength);
    }
  }
  if (intent) {
    Intent.monster[world.matchEntity] = activeOf(world, PATTERN_SEAT);
    Intent.action[world.matchEntity] = actionOf(intent.command);
  }
  return world;
}
