import type { MatchRecord } from '../record.ts';
import { grouped } from '../schema.ts';
import { type FleetSetup, shipsOf } from './setup.ts';

const MAX_PLACED_CELLS = 2_000_000;
/** Moving a ship takes about as long as this many more cells of it would. */
const CELLS_A_SHIP = 10;

const MAX_NOTES = 10_000;

/** Notes cost no turn, so nothing in the rules limits them. */
function excessNotes({ commands }: MatchRecord): string | undefined {
  const notes = commands.filter(({ command }) => command.kind === 'note').length;
  return notes > MAX_NOTES ? `its ${grouped(notes)} notes are over the limit of ${grouped(MAX_NOTES)}` : undefined;
}

/** The board's size limits the shots, but nothing in the rules limits how often ships are moved before them. */
export function excessWork(setup: FleetSetup, record: MatchRecord): string | undefined {
  if (setup.hunt) return excessNotes(record);
  let cells = 0;
  for (const { seat, command } of record.commands) {
    if (command.kind !== 'place' && command.kind !== 'arrange') continue;
    const costs = shipsOf(setup, seat).map(({ length }) => length + CELLS_A_SHIP);
    cells += command.kind === 'place' ? Math.max(...costs) : costs.reduce((total, cost) => total + cost);
  }
  if (cells <= MAX_PLACED_CELLS) return undefined;
  return `moving its ships comes to ${grouped(cells)} cells of work, which is over the limit of ${grouped(MAX_PLACED_CELLS)}`;
}
