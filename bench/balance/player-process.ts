import { studyVillage } from './conquest/study.ts';
import { playDuel } from './duels.ts';
import { playVoyage } from './voyages.ts';

/** Each plays one seeded game of a tournament, from the tournament's terms and the game's number. */
const PLAYS = { playDuel, playVoyage, studyVillage };

export type Plays = typeof PLAYS;

process.on('message', ({ play, terms, indices }: { play: keyof Plays; terms: never; indices: number[] }) =>
  process.send?.(indices.map((index) => PLAYS[play](terms, index))),
);
