import { otherSeat, type Pair } from '../seat.ts';
import type { FleetEvent } from './firing.ts';
import type { BroadsideEvent, PerkEvent } from './hunt/events.ts';
import type { FleetView } from './view.ts';

function describePerk({ effect, amount }: PerkEvent): string {
  if (effect === 'delay') return `every countdown gains ${amount}`;
  if (effect === 'sighting') return amount === 1 ? 'a ship cell is sighted' : 'ship cells are sighted';
  if (effect === 'mend') return `${amount} hull is mended`;
  return effect === 'spread' ? 'the fire spreads' : 'it shields the fleet';
}

function narrateBroadside({ ship, damage, sunk }: BroadsideEvent, { foeNames, names }: FleetView): string {
  const losses = sunk.map((lost) => ` Your ${names[lost]} sinks.`).join('');
  return `The enemy ${foeNames[ship]} fires: ${damage > 0 ? `${damage} damage!` : 'blocked!'}${losses}`;
}

/** An event as a sentence, for the page's log and the terminal alike. */
export function narrate(event: FleetEvent, players: Pair<string>, view: FleetView): string {
  const [player, foe] = [players[event.seat], view.hunt ? 'The enemy' : players[otherSeat(event.seat)]];
  if (event.kind === 'ready') return `${player} is ready.`;
  if (event.kind === 'perk') return `${event.name}: ${describePerk(event)}.`;
  if (event.kind === 'broadside') return narrateBroadside(event, view);
  if (event.kind === 'power') {
    const { name, turns, blocks, found } = event;
    if (blocks)
      return `${player} uses ${name} against the next ${blocks === 1 ? 'broadside' : `${blocks} broadsides`}.`;
    if (turns && view.hunt) return `${player} uses ${name}: every countdown gains ${turns}.`;
    if (turns) return `${player} uses ${name}: ${foe} loses ${turns === 1 ? 'a turn' : `${turns} turns`}.`;
    if (!found) return `${player} uses ${name}!`;
    return `${player} uses ${name}: ${found.sighted.length > 0 ? `ship at ${found.sighted.join(', ')}!` : 'only water.'}`;
  }
  if (!event.wreck && event.ship !== undefined)
    return `${player} fires at ${event.at}: hit on the ${view.foeNames[event.ship]}!`;
  if (!event.wreck) return `${player} fires at ${event.at}: ${event.result === 'hit' ? 'hit!' : 'miss.'}`;
  const { ship, cells } = event.wreck;
  const names = event.seat === view.seat ? view.foeNames : view.names;
  return `${player} fires at ${event.at}: sunk! ${foe} loses the ${names[ship]} (${cells.join(', ')}).`;
}
