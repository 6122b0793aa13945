import { TICKS_A_SECOND } from '../../ecs/raid/figures.ts';
import type { Seat } from '../../ecs/seat.ts';
import type { StoredStars } from '../../storage/conquest.ts';
import type { SavedMatch } from '../../storage/matches.ts';
import { BARS } from './feats.ts';
import { type Mark, marksFor, marksIf, marksUpTo } from './marks.ts';
import { winOf } from './wins.ts';

/** Only the built-in villages give marks, since a village of one's own can be made to fall at once. */
export function raidMarks(match: SavedMatch, seat: Seat): Mark[] {
  const { conquest, bestTicks, record } = match;
  if (winOf(match, seat) !== 'skilled') return [];
  const isRazed = conquest !== undefined && Object(record.outcome).stars === 3;
  const isSwift = record.ticks <= BARS.swiftSeconds * TICKS_A_SECOND;
  return [
    ...marksFor('razed-swiftly', isRazed && isSwift ? [conquest] : []),
    ...marksIf({
      'classic-run': bestTicks,
      'hero-alone': isRazed && record.commands.every(({ command }) => command.kind !== 'deploy'),
    }),
  ];
}

export function starMarks(stars: StoredStars): Mark[] {
  return Object.entries(stars).flatMap(([village, count]) => [
    ...marksUpTo(`star:${village}`, count),
    ...marksFor('conquered', count > 0 ? [village] : []),
    ...marksIf({ razed: count === 3 }),
  ]);
}
