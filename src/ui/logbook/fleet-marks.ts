import * as v from 'valibot';
import challenges from '../../data/hunts.json' with { type: 'json' };
import type { Seat } from '../../ecs/seat.ts';
import type { SavedMatch } from '../../storage/matches.ts';
import { CLASSIC, isOnBoard } from '../fleet/usual-boards.ts';
import { BARS } from './feats.ts';
import { type Mark, marksFor, marksIf } from './marks.ts';
import { levelAgainst, winOf } from './wins.ts';

const figures = v.tuple([v.number(), v.number()]);

/** A stored outcome is not checked until its match is replayed, so only one with these parts is read. */
const outcomeSchema = v.object({
  shots: figures,
  hits: figures,
  afloat: figures,
  hunt: v.optional(v.object({ silenced: v.number() })),
});

export function fleetMarks(match: SavedMatch, seat: Seat): Mark[] {
  const { outcome, setup } = match.record;
  const win = winOf(match, seat);
  if (!win || !v.is(outcomeSchema, outcome)) return [];
  const { shots, hits, afloat, hunt } = outcome;
  if (hunt) {
    if (win !== 'skilled') return [];
    const challenge = Object.keys(challenges).filter((id) => id === Object(match.series).challenge);
    return [
      ...marksFor('hunt-won', challenge),
      ...marksIf({
        'hunt-no-miss': shots[seat] === hits[seat],
        'hunt-silent': hunt.silenced === Object(setup).hunt?.guns?.length,
      }),
    ];
  }
  // A fleet of one's own can be sunk in one shot.
  const isClassicWin = win === 'skilled' && isOnBoard(CLASSIC, setup);
  return marksIf({
    'fleet-won': true,
    'fleet-unsunk': isClassicWin && afloat[seat] === CLASSIC.ships.length,
    'fleet-sharp': isClassicWin && shots[seat] <= BARS.sharpShots,
    'fleet-hard': isClassicWin && levelAgainst(match, seat) === 'hard',
  });
}
