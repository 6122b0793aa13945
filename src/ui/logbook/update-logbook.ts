// Brings a stored logbook up to date with its owner's play.
import { loadConquest, type StoredStars } from '../../storage/conquest.ts';
import { loadLogbook, mergeLogbook, readLogbook, type SavedLogbook } from '../../storage/logbooks.ts';
import { loadFinished, loadMatch, type SavedMatch } from '../../storage/matches.ts';
import { loadPuzzles, type SavedPuzzles } from '../../storage/puzzle-days.ts';
import { transact } from '../../storage/transaction.ts';
import { isCaptain, loadVoyages, type SavedVoyage } from '../../storage/voyages.ts';
import type { Feat } from './feats.ts';
import { earnedFeats, MARKS_VERSION, type Mark } from './marks.ts';
import { matchMarks } from './match-marks.ts';
import { puzzleMarks } from './puzzle-marks.ts';
import { starMarks } from './raid-marks.ts';

/** What a result is shown for: a match by its id, an ended voyage, or a daily puzzle by its date. */
export type Occasion = { match: string } | { voyage: SavedVoyage } | { date: string };

/** Some or all of what is stored of one owner's play. The matches may be anybody's. */
interface Play {
  matches: SavedMatch[];
  voyages?: SavedVoyage[];
  stars?: StoredStars;
  puzzles?: SavedPuzzles;
}

export interface LogbookNews {
  logbook: SavedLogbook;
  /** The feats that the occasion earned. They are given once, however often it is shown. */
  feats: Feat[];
}

async function marksOf({ matches, voyages = [], stars = {}, puzzles }: Play, owner: string | null): Promise<Mark[]> {
  const marks = [
    ...matches.flatMap((match) => matchMarks(match, owner)),
    ...starMarks(stars),
    ...(puzzles ? puzzleMarks(puzzles) : []),
  ];
  if (voyages.length === 0) return marks;
  // Reading a voyage takes all of its content, which a first Duel should not have to load.
  const { voyageMarks } = await import('./voyage-marks.ts');
  return [...marks, ...voyages.flatMap(voyageMarks)];
}

async function loadAllPlay(owner: string | null): Promise<Required<Play>> {
  return {
    matches: await loadFinished(),
    voyages: (await loadVoyages()).filter((voyage) => isCaptain(voyage, owner)),
    stars: (await loadConquest(owner)).stars,
    puzzles: await loadPuzzles(owner),
  };
}

async function loadMatches(ids: string[]): Promise<SavedMatch[]> {
  return (await Promise.all(ids.map(loadMatch))).filter((match) => match !== undefined);
}

async function loadLatestPlay(owner: string | null, occasion: Occasion): Promise<Play> {
  if ('date' in occasion) return { matches: [], puzzles: await loadPuzzles(owner) };
  if ('voyage' in occasion)
    return { matches: await loadMatches(occasion.voyage.matches.map(({ id }) => id)), voyages: [occasion.voyage] };
  const matches = await loadMatches([occasion.match]);
  return { matches, stars: matches.at(0)?.conquest ? (await loadConquest(owner)).stars : undefined };
}

function without<Value>(record: Record<string, Value>, key: string | undefined): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([each]) => each !== key));
}

/** All play but the latest. A voyage under way is left out too, so that its feats wait for its own result. */
async function loadEarlierPlay(owner: string | null, occasion: Occasion, latest: Play): Promise<Play> {
  const { matches, voyages, stars, puzzles } = await loadAllPlay(owner);
  const later = [...latest.matches, ...(latest.voyages ?? []), ...voyages.filter(({ result }) => !result)];
  const leftOut = new Set<string | undefined>(later.map(({ id }) => id));
  return {
    matches: matches.filter(({ id, voyage }) => !leftOut.has(id) && !leftOut.has(voyage)),
    voyages: voyages.filter(({ id }) => !leftOut.has(id)),
    stars: without(stars, latest.matches.at(0)?.conquest),
    puzzles: 'date' in occasion ? { ...puzzles, days: without(puzzles.days, occasion.date) } : puzzles,
  };
}

/** Reads all of the owner's play, so it also finds what ended with no result shown. */
export async function scanLogbook(owner: string | null): Promise<SavedLogbook> {
  const marks = await marksOf(await loadAllPlay(owner), owner);
  return transact((transaction) => mergeLogbook(transaction, owner, { marks, scanned: MARKS_VERSION }));
}

/** Adds an occasion, which must be stored already. Earlier play is read only where the logbook may lack some of it. */
export async function addToLogbook(owner: string | null, occasion: Occasion): Promise<LogbookNews> {
  const latest = await loadLatestPlay(owner, occasion);
  const isScanned = (await loadLogbook(owner)).scanned === MARKS_VERSION;
  const earlier = isScanned ? [] : await marksOf(await loadEarlierPlay(owner, occasion, latest), owner);
  const marks = [...earlier, ...(await marksOf(latest, owner))];
  return transact(async (transaction) => {
    const known = earnedFeats([...(await readLogbook(transaction, owner)).marks, ...earlier]);
    const logbook = await mergeLogbook(transaction, owner, { marks, scanned: MARKS_VERSION });
    return { logbook, feats: earnedFeats(logbook.marks).filter((feat) => !known.includes(feat)) };
  });
}
