import { roundOf } from '../../remote/remote-match.ts';
import { seatsOf } from '../../storage/save-remote.ts';
import type { ContinueRow } from '../game-descriptor.ts';
import { gameNamed } from '../games.ts';
import { remotePath, seatNames } from '../match/seats.ts';
import { players } from '../state/overview.ts';
import type { Connection } from './connection.ts';
import { isRematchOpen, needsAttention, STATUS_LABELS, statusOf } from './status.ts';

/** What the match wants of the player. Undefined where it wants nothing. */
function callOf(connection: Connection): string | undefined {
  const { remote, progress } = connection.state();
  const { ending, isOwnTurn, seat } = progress;
  const status = statusOf(connection);
  if (ending) {
    if (isRematchOpen(remote)) return 'Rematch?';
    if (ending.kind === 'dropped' && ending.by === seat) return undefined;
    if (remote.shownRounds <= roundOf(remote)) return 'Match over';
    return status === 'not-sent' && !remote.halt ? STATUS_LABELS[status] : undefined;
  }
  if (remote.relay && !connection.relay) return 'Paused';
  if (isOwnTurn && status !== 'invited') return 'Your move';
  return needsAttention(status) ? STATUS_LABELS[status] : undefined;
}

/** Undefined for a match that is over and done with. */
export function continueRowOf(connection: Connection): ContinueRow | undefined {
  const { remote, progress } = connection.state();
  const call = callOf(connection);
  if (progress.ending && !call) return undefined;
  const status = statusOf(connection);
  const waiting =
    status === 'invited' ? 'nobody has joined yet' : `their move (yours: ${STATUS_LABELS[status].toLowerCase()})`;
  return {
    href: remotePath(remote.id),
    who: seatNames(seatsOf(remote, roundOf(remote), players())).join(' vs '),
    what: [gameNamed(remote.game)?.title ?? 'A newer game', ...(call ? [] : [waiting])].join(', '),
    updated: new Date(remote.updated).toISOString(),
    call,
  };
}
