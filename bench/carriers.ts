// Plays a match between two messengers in this process, and notes what each carrier was given.
import { mock } from 'node:test';
import type { Bot, Level } from '../src/bots/bot.ts';
import { TEAM_SIZE } from '../src/ecs/duel/roster.ts';
import type { GameTypes } from '../src/ecs/game.ts';
import { createRandom, type Random } from '../src/ecs/random.ts';
import { orThrow } from '../src/ecs/result.ts';
import { otherSeat, perSeat, SEATS, type Seat } from '../src/ecs/seat.ts';
import { type Action, pick, play } from '../src/remote/actions.ts';
import type { DuelTerms } from '../src/remote/duel/remote-duel.ts';
import { randomText } from '../src/remote/hashes.ts';
import { invitationPath, invite, join, readInvitation } from '../src/remote/invitation.ts';
import { readLetterLink } from '../src/remote/letter-link.ts';
import { createMessenger, type Messenger } from '../src/remote/messenger.ts';
import type { RemoteGame } from '../src/remote/remote-game.ts';
import type { Progress } from '../src/remote/round.ts';

export type Carrier = 'relay' | 'links' | 'direct';

/** What was sent, by carrier. `from` is the writer's side. */
export type Traffic = Record<Carrier, { from: Seat; text: string }[]>;

export interface PlayedGame<T extends GameTypes> {
  game: RemoteGame;
  createBot(level: Level, seed: number): Bot<T>;
}

/** Seeds the salts that an action draws, from which a Duel's dice come. */
function seeded(action: Action, random: Random): Action {
  return (remote) => {
    const draws = mock.method(crypto, 'getRandomValues', (bytes: Uint8Array) => bytes.map(() => random.below(256)));
    const result = action(remote);
    draws.mock.restore();
    return result;
  };
}

function choose<T extends GameTypes>({ stage, terms, match, seat }: Progress, bot: Bot<T>, random: Random): Action {
  if (stage === 'pick')
    return pick(random.shuffle([...(terms as DuelTerms).roster.monsters.keys()]).slice(0, TEAM_SIZE));
  const command = match && bot(match.view(seat));
  if (!command) throw new Error('The bot has no move.');
  return play(command);
}

/** Normal plays both sides, and a seed gives the same match on every carrier. */
export async function playOn<T extends GameTypes>(
  carrier: Carrier,
  { game, createBot }: PlayedGame<T>,
  seed: number,
): Promise<Traffic> {
  const traffic: Traffic = { relay: [], links: [], direct: [] };
  const relay = carrier === 'links' ? null : 'http://127.0.0.1:4747';
  const hosted = orThrow(await invite(game, game.usualTerms(), relay, {}));
  const stored = [hosted, join(orThrow(await readInvitation(await invitationPath(hosted))), {})];
  const bots = perSeat((side) => createBot('normal', 2 * seed + side));
  const moves = [0, 0];

  function carry(by: Carrier, from: Seat, text: string): void {
    traffic[by].push({ from, text });
    sides[otherSeat(from)].take(text, by === 'direct');
  }

  const sides: Messenger[] = perSeat((side) =>
    createMessenger({
      remote: stored[side],
      async update(change) {
        stored[side] = change(stored[side]);
        return stored[side];
      },
      relay: relay ? { post: async (_, part) => carry('relay', side, part) } : undefined,
      onChange() {},
    }),
  );

  /** Lets every letter and reply arrive. People are too slow for a move to share a letter with the answer before it. */
  async function settle(): Promise<void> {
    for (let sent = -1; sent < traffic.relay.length + traffic.direct.length; ) {
      sent = traffic.relay.length + traffic.direct.length;
      for (const side of sides) await side.flush();
    }
  }

  async function sendLink(from: Seat): Promise<void> {
    if (stored[from].own.length === stored[otherSeat(from)].friends.length && stored[0].friendKey) return;
    const text = orThrow(await sides[from].link());
    traffic.links.push({ from, text });
    for (const part of orThrow(await readLetterLink(text)).parts) await sides[otherSeat(from)].take(part);
  }

  await sides[1].send();
  await settle();
  for (const side of carrier === 'direct' ? SEATS : []) {
    const screen = randomText();
    function send(parts: string[]): boolean {
      for (const part of parts) carry('direct', side, part);
      return true;
    }
    sides[side].useDirect({ send, signal: () => ({ screen }), hear() {} });
  }
  const isOver = (side: Messenger): boolean => side.state().progress.ending?.kind === 'played';
  for (let side: Seat = 1; !sides.every(isOver); side = otherSeat(side)) {
    while (sides[side].state().progress.isOwnTurn) {
      const random = createRandom(seed, side, moves[side]++);
      orThrow(await sides[side].act(seeded(choose(sides[side].state().progress, bots[side], random), random)));
      await settle();
    }
    if (carrier === 'links') await sendLink(side);
  }
  for (const side of sides) side.close();
  return traffic;
}
