import { otherSeat, type Pair } from '../seat.ts';
import type { FleetEvent } from './firing.ts';
import type { FleetView } from './view.ts';

/** An event as a sentence, for the page's log and the terminal alike. */
export function narrate(event: FleetEvent, players: Pair<string>, view: FleetView): string {
  const [player, foe] = [players[event.seat], players[otherSeat(event.seat)]];
  if (event.kind === 'ready') return `${player} is ready.`;
  if (event.kind === 'power') {
    const { name, turns, found } = event;
    if (turns) return `${player} uses ${name}: ${foe} loses ${turns === 1 ? 'a turn' : `${turns} turns`}.`;
    if (!found) return `${player} uses ${name}!`;
    return `${player} uses ${name}: ${found.sighted.length > 0 ? `ship at ${found.sighted.join(', ')}!` : 'only water.'}`;
  }
  if (!event.wreck) return `${player} fires at ${event.at}: ${event.result === 'hit' ? 'hit!' : 'miss.'}`;
  const { ship, cells } = event.wreck;
  const names = event.seat === view.seat ? view.foeNames : view.names;
  return `${player} fires at ${event.at}: sunk! ${foe} loses the ${names[ship]} (${cells.join(', ')}).`;
}
