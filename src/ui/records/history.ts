import type { SavedMatch } from '../../storage/matches.ts';
import type { Player } from '../../storage/players.ts';
import type { Standing } from './standing.ts';

/** A row of the list of past play. */
export interface Listing {
  href: string;
  title: string;
  details: (string | false | undefined)[];
}

export interface PastPlay {
  title: string;
  /** Oldest first. There may be thousands, so a row is worded only when it is shown. */
  rows: (() => Listing)[];
  /** The rows include one that hints helped with. */
  hasAssisted: boolean;
  /** Lines that explain how the rows count. */
  notes: string[];
}

export type Figure = [title: string, value: string];

export interface PlayerSummary {
  standing: Standing;
  /** The heading over the names in `standing.headToHead`. */
  rivalTitle: string;
  bestTitle: string;
  /** The player's best, in words. Undefined until there is one. */
  best: string | undefined;
  /** How far the player has come in the game's campaign or challenges, as titles and figures. */
  progress?: { title: string; figures: Figure[] };
}

/** What a game shows in Records. */
export interface History {
  /** With no player, everyone's. */
  pastPlay(player: Player | undefined): PastPlay;
  summary(player: Player): PlayerSummary;
}

/** It is given the game's own finished matches, oldest first, and loads whatever else it needs. */
export type LoadHistory = (matches: SavedMatch[]) => History | Promise<History>;
