import * as v from 'valibot';
import builtIn from '../../data/monsters.json' with { type: 'json' };
import { TEAM_SIZE } from '../../ecs/duel/roster.ts';
import { otherSeat, type Seat } from '../../ecs/seat.ts';
import type { SavedMatch } from '../../storage/matches.ts';
import { BARS } from './feats.ts';
import { type Mark, marksFor, marksIf } from './marks.ts';
import { levelAgainst, winOf } from './wins.ts';

interface Look {
  id: string;
  sprite?: string;
}

const MONSTERS = new Set(builtIn.monsters.map(({ id }) => id));

const team = v.array(v.object({ id: v.string(), type: v.string(), sprite: v.optional(v.string()) }));
const figures = v.tuple([v.number(), v.number()]);

/** A stored record is not checked until it is replayed, so only one with these parts is read. */
const recordSchema = v.object({
  setup: v.object({ teams: v.tuple([team, team]), patterns: v.optional(v.unknown()) }),
  outcome: v.object({ healthLeft: figures, defeated: figures }),
});

function builtInIds(monsters: Look[]): string[] {
  return monsters.map(({ id }) => id).filter((id) => MONSTERS.has(id));
}

/** Meeting an evolved form counts for its plain form too. */
export function monsterMarks(met: Look[]): Mark[] {
  const evolved = met.filter(({ id, sprite }) => sprite === `${id}-evolved`);
  return [...marksFor('monster', builtInIds(met)), ...marksFor('evolved', builtInIds(evolved))];
}

export function duelMarks(match: SavedMatch, seat: Seat): Mark[] {
  const { record } = match;
  if (!v.is(recordSchema, record)) return [];
  const { teams, patterns } = record.setup;
  const { healthLeft, defeated } = record.outcome;
  const win = winOf(match, seat);
  // A foe that follows patterns plays the same at every level.
  const level = patterns || match.voyage ? undefined : levelAgainst(match, seat);
  const isEvenWin = win === 'skilled' && teams.every(({ length }) => length === TEAM_SIZE);
  const isOneType = new Set(teams[seat].map(({ type }) => type)).size === 1;
  return [
    ...monsterMarks(teams.flat()),
    ...marksFor('won-with', win === 'skilled' ? builtInIds(teams[seat]) : []),
    ...marksIf({
      'duel-won': win,
      'duel-unscathed': isEvenWin && defeated[otherSeat(seat)] === 0,
      'duel-close': isEvenWin && healthLeft[seat] <= BARS.closeHealth,
      'duel-one-type': isEvenWin && isOneType && (level === 'normal' || level === 'hard'),
      'duel-hard': isEvenWin && level === 'hard',
    }),
  ];
}
