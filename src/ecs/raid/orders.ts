import { type Refusal, refuse } from '../result.ts';
import { isAlive } from '../systems/damage.ts';
import { FACINGS } from '../systems/movement.ts';
import type { Entity } from '../world.ts';
import { castAimedSpell } from './aimed-spells.ts';
import type { RaidCommand } from './commands.ts';
import { STILL } from './components.ts';
import { callOffErrand, sendHero } from './errands.ts';
import { isOnBorder } from './grid.ts';
import { BLOWS } from './hero.ts';
import { hasSpecial } from './hero-blows.ts';
import { heroes } from './queries.ts';
import { reservesOf, takeFromReserve } from './reserves.ts';
import { endRaid } from './score.ts';
import { spawnTroop } from './spawning.ts';
import { castSpell } from './spells.ts';
import { type RaidWorld, unitKind } from './world.ts';

function deploy(world: RaidWorld, { troop, gate, at }: RaidCommand & { kind: 'deploy' }): Refusal | undefined {
  const spot = gate ? world.setup.figures.gates[gate - 1] : at;
  if (!spot || (gate && at)) return refuse('Give either a gate, from 1 to 3, or a cell of the border.');
  if (!gate && world.setup.rules === 'classic') return refuse('In Classic, troops enter only by the gates.');
  if (!gate && !isOnBorder(world.setup.figures.outline, ...spot)) return refuse('Troops enter on the border.');
  if (!(troop in reservesOf(world))) return refuse(`This raid’s army has no ${troop}s.`);
  if (!takeFromReserve(world, troop)) return refuse(`No ${troop}s are left.`);
  spawnTroop(world, troop, spot);
  world.events.push({ kind: 'deployed', troop, at: [...spot] });
  return undefined;
}

function cast(world: RaidWorld, { spell, at }: RaidCommand & { kind: 'spell' }): Refusal | undefined {
  if (!takeFromReserve(world, spell)) return refuse('That spell has been cast already.');
  const { aimedSpells } = world.setup.figures;
  if (aimedSpells) castAimedSpell(world, spell, aimedSpells, at);
  else castSpell(world, spell);
  return undefined;
}

/** A blow is struck on the next tick, or as soon after it as the last beat has passed. */
function orderBlow(world: RaidWorld, hero: Entity, blow: 'attack' | 'special'): Refusal | undefined {
  const { Orders } = world.components;
  if (blow === 'special' && !hasSpecial(world.setup.figures, unitKind(world, hero)))
    return refuse('The Queen has her Eagle Arrow only in Siege.');
  if (blow === 'special' && Orders.cooldown[hero] > 0) return refuse('The special is not ready yet.');
  Orders.blow[hero] = Math.max(Orders.blow[hero], BLOWS[blow]);
  return undefined;
}

export function applyCommand(world: RaidWorld, command: RaidCommand): Refusal | undefined {
  if (command.kind === 'deploy') return deploy(world, command);
  if (command.kind === 'spell') return cast(world, command);
  if (command.kind === 'retreat') {
    if (world.setup.rules === 'classic') return refuse('Only a Siege can be ended early.');
    endRaid(world);
    return undefined;
  }
  const hero = heroes(world).find((each) => isAlive(world, each));
  if (hero === undefined) return refuse('The hero has fallen.');
  if (command.kind === 'send') {
    if (world.setup.rules === 'classic') return refuse('In Classic, the hero is steered by moves.');
    sendHero(world, hero, command.to);
    return undefined;
  }
  if (command.kind !== 'move') return orderBlow(world, hero, command.kind);
  callOffErrand(world, hero);
  world.components.Orders.heading[hero] = command.facing ? FACINGS.indexOf(command.facing) : STILL;
  return undefined;
}
