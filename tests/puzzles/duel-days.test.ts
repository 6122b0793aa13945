import { expect, test } from 'vitest';
import { checksum } from '../../src/ecs/checksum.ts';
import { specOfDate } from '../../src/puzzles/puzzle.ts';
import { CHANGES, useData } from '../storage/changed-data.ts';

/** People have played these days, so the checksums are never updated. A new kind of puzzle begins at a later date. */
const CHECKSUMS = {
  '2027-03-01': 2175432751,
  '2027-03-02': 1601714221,
  '2027-03-03': 2846880935,
  '2027-03-04': 88072208,
  '2027-03-05': 3817257909,
  '2027-03-06': 1211917790,
  '2027-03-07': 4271227569,
  '2026-12-31': 2344389675,
  '2028-02-29': 3039046428,
  '2027-06-11': 1537688416,
  '2027-08-21': 1380187090,
  '2027-10-17': 753141032,
  '1969-07-20': 2946942782,
  '2099-12-31': 2028239495,
};

test.each([['as it is', undefined], ...Object.entries(CHANGES)])(
  'each date keeps its Duel with the data %s',
  async (_, change) => {
    useData(change);
    const { makeDuelPuzzle } = await import('../../src/puzzles/duel/duel-puzzle.ts');
    const made = Object.keys(CHECKSUMS).map((date) => [date, checksum(makeDuelPuzzle(specOfDate(date)))]);
    expect(Object.fromEntries(made)).toEqual(CHECKSUMS);
  },
);
