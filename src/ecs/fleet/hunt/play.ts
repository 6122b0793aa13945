import type { Played } from '../../game.ts';
import { refuse } from '../../result.ts';
import { declareWinner } from '../../systems/turn-order.ts';
import { type Cell, cellName, readCell } from '../cells.ts';
import type { FleetCommand } from '../commands.ts';
import { checkVolley, type FleetEvent, shoot } from '../firing.ts';
import { isMarked, markNote } from '../marks.ts';
import { usePower } from '../powers.ts';
import { afloatOf, type FleetWorld } from '../world.ts';
import { runGuns } from './guns.ts';
import { rewardSinking } from './perks.ts';
import { ENEMY, HUNTER } from './sides.ts';
import { spreadFire } from './sure-hits.ts';

/** Adds what follows from the sinkings among these events, whatever caused them. */
function withSinkings(world: FleetWorld, events: FleetEvent[]): FleetEvent[] {
  const rewards = events.flatMap((event) => (event.kind === 'shot' && event.wreck ? rewardSinking(world) : []));
  if (afloatOf(world, ENEMY) === 0) declareWinner(world, HUNTER);
  return [...events, ...rewards];
}

function fire(world: FleetWorld, typed: string[]): Played<FleetEvent> {
  const cells = checkVolley(world, HUNTER, typed);
  if (!cells.ok) return cells;
  const [cell] = cells.value;
  const shot = shoot(world, HUNTER, cell);
  const events = withSinkings(world, [shot, ...spreadFire(world, cell)]);
  if (!world.setup.hunt?.puzzle) events.push(...runGuns(world));
  else if (shot.result === 'miss') declareWinner(world, ENEMY);
  return { ok: true, events };
}

function note(world: FleetWorld, typed: string[], isWater: boolean): Played<FleetEvent> {
  const { size } = world.setup;
  const cells: Cell[] = [];
  for (const each of typed) {
    const cell = readCell(each, size);
    if (!cell.ok) return cell;
    if (isMarked(world, ENEMY, cell.value)) return refuse(`${cellName(cell.value, size)} is known already.`);
    cells.push(cell.value);
  }
  for (const cell of cells) markNote(world, ENEMY, cell, isWater);
  return { ok: true, events: [] };
}

/** The turn never passes in a Hunt, so every command is the player's. */
export function playHunt(world: FleetWorld, command: FleetCommand): Played<FleetEvent> {
  if (command.kind === 'fire') return fire(world, command.at);
  if (command.kind === 'note') return note(world, command.at, command.isWater);
  if (command.kind !== 'power') return refuse('A Hunt has no placing. Fire at a cell, such as B4.');
  const played = usePower(world, HUNTER, command.power, command.at);
  return played.ok ? { ok: true, events: withSinkings(world, played.events) } : played;
}
