import type { MatchRecord } from '../record.ts';
import { grouped } from '../schema.ts';
import { type FleetSetup, shipsOf } from './setup.ts';

const MAX_PLACED_CELLS = 2_000_000;
/** Moving a ship takes about as long as this many more cells of it would. */
const CELLS_A_SHIP = 10;

/** The board's size limits the shots, but nothing in the rules limits how often ships are moved before them. */
export function excessWork(setup: FleetSetup, { commands }: MatchRecord): string | undefined {
  let cells = 0;
  for (const { seat, command } of commands) {
    if (command.kind !== 'place' && command.kind !== 'arrange') continue;
    const costs = shipsOf(setup, seat).map(({ length }) => length + CELLS_A_SHIP);
    cells += command.kind === 'place' ? Math.max(...costs) : costs.reduce((total, cost) => total + cost);
  }
  if (cells <= MAX_PLACED_CELLS) return undefined;
  return `moving its ships comes to ${grouped(cells)} cells of work, which is over the limit of ${grouped(MAX_PLACED_CELLS)}`;
}
