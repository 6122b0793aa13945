import { type Refusal, refuse } from '../result.ts';
import { heal, isAlive } from '../systems/damage.ts';
import { FACINGS } from '../systems/movement.ts';
import { setStatus } from '../systems/status.ts';
import type { RaidCommand } from './commands.ts';
import { isOnBorder, type Spell } from './figures.ts';
import { BLOWS } from './hero.ts';
import { reservesOf, takeFromReserve } from './reserves.ts';
import { endRaid } from './score.ts';
import { inHalves, type RaidWorld, STILL, spawnUnit } from './world.ts';

/** Rage adds this percent to a unit's damage and speed. */
const RAGE = 100;

function deploy(world: RaidWorld, { troop, gate, at }: RaidCommand & { kind: 'deploy' }): Refusal | undefined {
  const spot = gate ? world.setup.figures.gates[gate - 1] : at;
  if (!spot || (gate && at)) return refuse('Give either a gate, from 1 to 3, or a cell of the border.');
  if (!gate && world.setup.rules === 'classic') return refuse('In Classic, troops enter only by the gates.');
  if (!gate && !isOnBorder(...spot)) return refuse('Troops enter on the border.');
  if (!(troop in reservesOf(world))) return refuse(`This raid’s army has no ${troop}s.`);
  if (!takeFromReserve(world, troop)) return refuse(`No ${troop}s are left.`);
  spawnUnit(world, troop, spot);
  world.events.push({ kind: 'deployed', troop, at: [...spot] });
  return undefined;
}

function cast(world: RaidWorld, spell: Spell): Refusal | undefined {
  const { Attack, Health } = world.components;
  const { rageLimit, healPercent, timeLimit } = world.setup.figures;
  if (!takeFromReserve(world, spell)) return refuse('That spell has been cast already.');
  for (const unit of world.units.filter((each) => isAlive(world, each))) {
    if (spell === 'heal') heal(world, unit, Math.floor((Health.current[unit] * (healPercent - 100)) / 100));
    else if (2 * Attack.power[unit] <= inHalves(rageLimit)) setStatus(world, unit, 'attack', timeLimit, RAGE);
  }
  world.events.push({ kind: 'spell', spell });
  return undefined;
}

/** A blow is struck on the next tick, or as soon after it as the last beat has passed. */
function orderBlow(world: RaidWorld, blow: 'attack' | 'special'): Refusal | undefined {
  const { Orders } = world.components;
  if (blow === 'special' && world.setup.hero === 'queen' && !world.setup.figures.eagleArrow)
    return refuse('The Queen has her Eagle Arrow only in Siege.');
  if (blow === 'special' && Orders.cooldown[world.hero] > 0) return refuse('The special is not ready yet.');
  Orders.blow[world.hero] = Math.max(Orders.blow[world.hero], BLOWS[blow]);
  return undefined;
}

export function applyCommand(world: RaidWorld, command: RaidCommand): Refusal | undefined {
  if (command.kind === 'deploy') return deploy(world, command);
  if (command.kind === 'spell') return cast(world, command.spell);
  if (command.kind === 'retreat') {
    if (world.setup.rules === 'classic') return refuse('Only a Siege can be ended early.');
    endRaid(world);
    return undefined;
  }
  if (!isAlive(world, world.hero)) return refuse('The hero has fallen.');
  if (command.kind !== 'move') return orderBlow(world, command.kind);
  world.components.Orders.heading[world.hero] = command.facing ? FACINGS.indexOf(command.facing) : STILL;
  return undefined;
}
