// The two ways into a match with a friend on another device.
import type { FleetSetup } from '../ecs/fleet/setup.ts';
import { hasRoute, JOIN_ROUTE } from '../ecs/link.ts';
import type { Random } from '../ecs/random.ts';
import { orThrow } from '../ecs/result.ts';
import { remoteFleet } from '../remote/fleet/remote-fleet.ts';
import { invitationPath, invite, join, readInvitation } from '../remote/invitation.ts';
import { HOST, type RemoteMatch } from '../remote/remote-match.ts';
import { DEFAULT_ORIGIN } from './addresses.ts';
import { openConsole } from './console.ts';
import { FriendFleet } from './friend-fleet.ts';
import { createRelayedMatch } from './relayed-match.ts';

async function playThrough(relay: string, remote: RemoteMatch, random: Random): Promise<void> {
  const terminal = openConsole();
  const relayed = createRelayedMatch(remote, relay, (line) => terminal.say(line, process.stderr));
  try {
    await Promise.race([relayed.connect(), terminal.interruption]);
    if (terminal.isInterrupted()) return;
    if (remote.side === HOST) {
      terminal.say(`${DEFAULT_ORIGIN}/#${await invitationPath(remote)}`);
      terminal.say('Send that link to one friend, for the game or for: skirmish-isles fleet --join LINK');
    }
    terminal.say(`The relay at ${relay} sees your network address and when you move, but cannot read the moves.`);
    await new FriendFleet(relayed, terminal, random).play();
    await relayed.flush();
  } finally {
    relayed.close();
    terminal.close();
  }
}

export async function inviteFriend(setup: FleetSetup, relay: string, random: Random): Promise<void> {
  return playThrough(relay, orThrow(await invite(remoteFleet, setup, relay, {})), random);
}

export async function joinFriend(link: string, random: Random): Promise<void> {
  if (!hasRoute(link, JOIN_ROUTE)) throw new Error('That is not an invitation. Give --join the whole link, in quotes.');
  const invitation = orThrow(await readInvitation(link));
  if (invitation.game !== remoteFleet.rules.name)
    throw new Error('That invitation is to a Duel, and a terminal plays only Fleet. Open it in the game.');
  if (!invitation.relay)
    throw new Error('That match is played by links alone, and a terminal needs a relay. Open it in the game.');
  return playThrough(invitation.relay, join(invitation, {}), random);
}
