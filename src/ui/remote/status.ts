import { entriesOfRound, findEntry } from '../../remote/entries.ts';
import { type Delivery, deliveryOf } from '../../remote/messenger.ts';
import type { RelayTrouble } from '../../remote/relay-client.ts';
import { friendName, isRematchOffered, type RemoteMatch, roundOf } from '../../remote/remote-match.ts';
import { now } from './clock.ts';
import type { Connection } from './connection.ts';
import { relayName } from './relay-choice.ts';

/** What the player is told of their letters. `by-link` is for their own turn, when there is nothing to send yet. */
export type Status = Delivery | 'invited' | 'offline' | 'by-link';

export const STATUS_LABELS: Record<Status, string> = {
  invited: 'Invite',
  sending: 'Sending',
  sent: 'Sent',
  received: 'Received',
  'not-sent': 'Not sent',
  expired: 'Expired',
  offline: 'Offline',
  'by-link': 'By link',
};

export function statusOf({ state, relay }: Connection): Status {
  const { remote, progress } = state();
  if (!remote.friendKey) return 'invited';
  if (progress.isOwnTurn && !remote.relay) return 'by-link';
  const delivery = deliveryOf(state(), now());
  if (delivery === 'not-sent') return delivery;
  if (relay?.trouble() && !progress.ending) return 'offline';
  // The friend has moved since the player's last move. Only an answer can be on its way.
  return progress.isOwnTurn && progress.stage === 'play' ? 'received' : delivery;
}

/** Whether the match will stall unless the player does something about it. */
export function needsAttention(status: Status): boolean {
  return status === 'not-sent' || status === 'expired' || status === 'offline';
}

/** An offer that has been withdrawn is no longer open. */
export function isRematchOpen(remote: RemoteMatch): boolean {
  return isRematchOffered(remote) && !findEntry(entriesOfRound(remote.friends, roundOf(remote) + 1), 'leave');
}

const TROUBLES: Record<RelayTrouble, string> = {
  unreachable: 'cannot be reached',
  busy: 'is busy, or today’s messages from your network are used up',
  refusing: 'refuses the game’s requests',
};

/** Says in a sentence why the relay is of no use just now. Empty where it works. */
export function explainTrouble({ state, relay }: Connection): string {
  const { remote, trouble = relay?.trouble() } = state();
  return remote.relay && trouble
    ? `The relay at ${relayName(remote.relay)} ${TROUBLES[trouble]}. The game keeps trying.`
    : '';
}

export function explainStatus(connection: Connection): string {
  const { remote } = connection.state();
  const friend = friendName(remote);
  const words: Record<Status, string> = {
    invited: 'Nobody has joined yet.',
    sending: 'Your move is on its way.',
    sent: remote.relay
      ? `Sent. ${friend} gets it on opening the game within 12 hours. The link works at any time.`
      : `Sent by link. ${friend} answers with a link of their own.`,
    received: `Received. ${friend} has all your moves.`,
    'not-sent': remote.relay
      ? `Not sent. ${explainTrouble(connection)} Meanwhile you can send this link.`
      : `Not sent yet. ${friend} needs this link to go on.`,
    expired: `Expired. ${friend} did not pick up your move within 12 hours. It is posted again whenever you open the game, but this link is surer.`,
    offline: `${explainTrouble(connection)} Meanwhile you can play by links.`,
    'by-link': 'Make your move, and then send its link.',
  };
  return words[statusOf(connection)];
}
