import { type Component, createContext, useContext } from 'solid-js';
import type { Verdict } from '../../ecs/game.ts';
import type { ThemeName } from '../../scenes/audio/themes.ts';
import type { Place } from '../../scenes/battle/battle-scene.ts';
import { type FollowUp, loadMatch, type SavedMatch } from '../../storage/matches.ts';
import { gameNamed, ownerOf } from '../games.ts';
import { remotePath } from './seats.ts';
import type { Tip } from './tips.ts';

/** What a match is played for, as far as its screens need to know: what to say, and where to go next. */
export interface MatchPurpose {
  /** The warning that is shown before a player gives up. */
  giveUpWarning: string;
  tips?: Tip[];
  hidesHints?: boolean;
  /** The menu's way out, and what becomes of the match then. By default it is the main menu, and Continue. */
  wayOut?: { label: string; href: string; note: string };
  /** The result's own words. They take the place of the game's, of its figures, and of the link to a replay. */
  describeEnd?(verdict: Verdict): { title: string; summary: string };
  /** The first turn shows only what is needed to make it. */
  startsPlain?: boolean;
  /** Whether the result shows each player's wins and losses. */
  showsTallies: boolean;
  /** The way on from the result. It takes the place of the game's own offer to play again. */
  nextStep?(): { label: string; href: string };
  /** A person's win then shows no result, and leads to the next step by itself. */
  goesStraightOn?: boolean;
  /** The way on for a series with news to tell, or with several ways on. */
  WayOn?: Component<{ verdict: Verdict; onReview?: () => void }>;
  /** A control of its own in the match's top bar. */
  BarTool?: Component;
  /** Where this gives a reason, the result shows it in place of a replay and a review. */
  whyNoReplay?(): string | undefined;
  /** Where a Duel is fought. Left out, the match's seed chooses. */
  place?: Place;
  /** The music. Left out, the match's seed chooses. */
  theme?: ThemeName;
  /** Stores what the match's end changes, in the same transaction as that end. */
  alsoStore?: FollowUp['alsoStore'];
  /** Where Back leads from the match's replay, and where a player goes if another tab ends the series. */
  exit: string;
}

export function plainPurpose({ countsAs, seats, record }: SavedMatch): MatchPurpose {
  const counts = countsAs !== 'nothing' && seats.some(({ kind }) => kind === 'player');
  return {
    giveUpWarning: counts ? 'The match ends now, and counts as a loss.' : 'The match ends now.',
    showsTallies: counts,
    exit: `/records?game=${record.game}`,
  };
}

/** In the order of Duel's places, which the seed also chooses, so that the music suits the place. */
const SEA_THEMES: ThemeName[] = ['beach', 'marsh', 'ash'];

export function themeOfMatch({ record }: SavedMatch, { theme }: MatchPurpose): ThemeName {
  return theme ?? SEA_THEMES[record.seed % SEA_THEMES.length];
}

export interface MatchWithPurpose {
  saved: SavedMatch;
  purpose: MatchPurpose;
}

/** Loads a stored match, and the code of the series that it is played for. */
export async function loadWithPurpose(id: string): Promise<MatchWithPurpose | undefined> {
  const saved = await loadMatch(id);
  if (!saved) return undefined;
  const series = await ownerOf(saved)?.series?.loadPurpose();
  if (series) return { saved, purpose: await series.purposeOf(saved) };
  const game = await gameNamed(saved.record.game)?.matches?.loadPurpose?.();
  const { remote } = saved;
  const nextStep = remote ? () => ({ label: 'Play again', href: remotePath(remote) }) : undefined;
  return { saved, purpose: { ...plainPurpose(saved), nextStep, ...game?.purposeOf(saved) } };
}

export const PurposeContext = createContext<MatchPurpose>();

export function usePurpose(): MatchPurpose {
  const purpose = useContext(PurposeContext);
  if (!purpose) throw new Error('A match’s screens must be given a purpose.');
  return purpose;
}
