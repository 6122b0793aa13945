import { accept, type Result, refuse } from '../../ecs/result.ts';
import { readLetterLink } from '../../remote/letter-link.ts';
import type { Reception } from '../../remote/letters.ts';
import { dismiss, notify } from '../shell/notices.tsx';
import { openConnection } from './exchange.ts';

const ELSEWHERE =
  'This link is for a match that is not here. If you made the link, it is for your friend to open. If you play in the installed game or another browser, paste it there, under “Open a link”.';
const DAMAGED = 'The link is damaged, or is not from your friend in this match. Ask for it again.';

/** For each letter that leaves the match as it was, and that the match's own screen would not explain. */
const NO_NEWS: Partial<Record<Reception['kind'], string>> = {
  old: 'That link holds nothing new: its move has arrived before.',
  early:
    'That link follows a move that has not arrived. Send your own link, and your friend’s next one will hold both.',
  stranger: 'That link is from someone else who has your invitation. This match already has its two players.',
};

/** Takes in a move that a friend sent by hand, and gives the id of its match. */
export async function takeMoveLink(pasted: string): Promise<Result<string>> {
  const link = await readLetterLink(pasted);
  if (!link.ok) return link;
  const connection = await openConnection(link.value.to);
  if (!connection) return refuse(ELSEWHERE);
  const receptions = await Promise.all(link.value.parts.map((part) => connection.messenger.take(part)));
  const kind = receptions.at(-1)?.kind ?? 'unreadable';
  if (kind === 'unreadable') return refuse(DAMAGED);
  const message = NO_NEWS[kind];
  if (message) notify({ topic: 'move-link', message });
  else dismiss('move-link');
  return accept(connection.id);
}
