import type { Component } from 'solid-js';
import type { SavedMatch } from '../storage/matches.ts';
import type { Overview } from '../storage/overview.ts';
import type { SharedItem } from '../storage/shared-item.ts';
import type { MatchPurpose } from './match/purpose.ts';
import type { LoadHistory } from './records/history.ts';

/** How a game looks on the home screen. */
export interface GameCard {
  blurb: string;
  sprite: string;
  /** CSS colours, for the card's face and its lower edge. */
  base: string;
  shade: string;
  /** The card has a row to itself. */
  isFeatured?: boolean;
}

/** Unfinished play, as the home screen lists it under Continue. */
export interface ContinueRow {
  href: string;
  who: string;
  what: string;
  /** In ISO 8601. */
  updated: string;
  /** What it wants of the player, such as "Your move". Such rows come first. */
  call?: string;
}

/** What a game supplies if it is played in stored matches of its own. */
export interface MatchScreens {
  /** Shown at `/<name>/match/:id`. */
  Screen: Component;
  /** The adapter is a `ReplayAdapter` for the game's own types. */
  loadReplay(): Promise<{ replayAdapter: unknown }>;
  /** For a game that two devices can play. The screens are `RemoteScreens` for the game's own types. */
  loadRemote?(): Promise<{ remoteScreens: unknown }>;
  /** For a game with modes of its own, in which a match does not simply count as won or lost. */
  loadPurpose?(): Promise<{ purposeOf(match: SavedMatch): Partial<MatchPurpose> }>;
}

/** What a game supplies if it has ordinary matches, of any game, played on its behalf. */
export interface SeriesDescriptor {
  includes(match: SavedMatch): boolean;
  loadPurpose(): Promise<{ purposeOf(match: SavedMatch): Promise<MatchPurpose> }>;
  /** These take the place of the rows of its matches. */
  continueRows(overview: Overview): ContinueRow[];
  /** Marks each of its matches in Records. */
  matchLabel: string;
  /** Tells Records' reader how those matches count. */
  recordsNote: string;
}

export type SharedItemOf<Kind extends SharedItem['kind']> = Extract<SharedItem, { kind: Kind }>;

/**
 * All that the shared screens know of a game. Every descriptor is part of the home screen's download, so it reaches
 * screens and rules only through `import()`.
 */
export interface GameDescriptor {
  /** As in records, tallies and addresses. The game's card leads to `/<name>`. */
  name: string;
  title: string;
  card: GameCard;
  /** Screens, by their paths. */
  routes: Record<string, Component>;
  matches?: MatchScreens;
  series?: SeriesDescriptor;
  /** Left out where wins and losses are not counted. */
  loadRecords?(): Promise<{ loadHistory: LoadHistory }>;
  /** The screen for each kind of this game's links and files. Matches need none: they open in the replay viewer. */
  sharedItemScreens?: { [Kind in SharedItem['kind']]?: Component<{ item: SharedItemOf<Kind> }> };
  /** Matches a pasted link that is a plain address within this game. Its first group is the path. */
  linkPattern?: RegExp;
}
