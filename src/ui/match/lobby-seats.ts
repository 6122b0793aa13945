import type { Signal } from 'solid-js';
import { type Pair, perSeat } from '../../ecs/seat.ts';
import type { Contestant } from '../../storage/matches.ts';
import { createRemembered } from '../navigation/remembered.ts';
import { currentPlayer, playerWithId } from '../state/overview.ts';
import { idOf, usualSeats } from './seat-picker.tsx';
import { isPerson, person, reseated } from './seats.ts';

/** A lobby's seats and level, as the current player last left them. */
export function createLobbySeats(lobby: string, against?: 'computer' | 'friend'): Signal<Pair<Contestant>> {
  const [seats, setSeats] = createRemembered(`${lobby} seats`, usualSeats(against), () => currentPlayer()?.id);
  // A player may have been renamed or removed since.
  setSeats((kept) =>
    reseated(perSeat((seat) => (isPerson(kept[seat]) ? person(playerWithId(idOf(kept[seat]))) : kept[seat]))),
  );
  return [seats, setSeats];
}
