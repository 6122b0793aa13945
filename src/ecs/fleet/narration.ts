import { otherSeat, type Pair } from '../seat.ts';
import type { FleetEvent } from './firing.ts';

/** An event as a sentence, for the page's log and the terminal alike. */
export function narrate(event: FleetEvent, players: Pair<string>, ships: string[]): string {
  const player = players[event.seat];
  if (event.kind === 'ready') return `${player} is ready.`;
  if (!event.wreck) return `${player} fires at ${event.at}: ${event.result === 'hit' ? 'hit!' : 'miss.'}`;
  const { ship, cells } = event.wreck;
  return `${player} fires at ${event.at}: sunk! ${players[otherSeat(event.seat)]} loses the ${ships[ship]} (${cells.join(', ')}).`;
}
