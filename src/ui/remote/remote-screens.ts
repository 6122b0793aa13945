import type { Component } from 'solid-js';
import type { GameTypes } from '../../ecs/game.ts';
import { gameNamed } from '../games.ts';
import type { Follow } from '../match/match-display.ts';
import type { Session } from '../match/session.ts';

export interface PickerProps<Terms> {
  /** The remote match's id, which is the same for a rematch. */
  id: string;
  name: string;
  terms: Terms;
  onPick(pick: unknown): void;
}

/** What a game shows when it is played between two devices. */
export interface RemoteScreens<T extends GameTypes = GameTypes, Terms = unknown> {
  Match: Component<{ session: Session<T> }>;
  follow: Follow<T>;
  /** For a game in which each side brings something to the match. */
  Picker?: Component<PickerProps<Terms>>;
  /** The host's options, in a few words. Undefined terms have yet to arrive. */
  describe(terms: Terms | undefined): string;
  /** What each side does in secret before the first turn, worded to follow "to". */
  tasks: { pick?: string; opening: string };
}

/** Undefined for a game that only a later release plays between two devices. */
export async function loadRemoteScreens(game: string): Promise<RemoteScreens | undefined> {
  return (await gameNamed(game)?.matches?.loadRemote?.())?.remoteScreens as RemoteScreens | undefined;
}
