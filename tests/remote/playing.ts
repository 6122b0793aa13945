import { expect } from 'vitest';
import { builtInRoster } from '../../src/ecs/duel/roster.ts';
import { Match } from '../../src/ecs/match.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { RULES } from '../../src/games.ts';
import { createBot } from '../../src/index.ts';
import { pick, play } from '../../src/remote/actions.ts';
import { remoteDuel } from '../../src/remote/duel/remote-duel.ts';

export const DUEL = remoteDuel.usualTerms();
export const SMALL_FLEET = { size: 5, ships: [3, 2] };

/** Duel's terms with a roster whose descriptions deflate badly. */
export function largeDuel(count) {
  const [roster, random] = [builtInRoster(), createRandom(count)];
  const monsters = Array.from({ length: count }, (_, index) => ({
    ...roster.monsters[index % roster.monsters.length],
    id: `monster-${index}`,
    description: Array.from({ length: 200 }, () => String.fromCharCode(0x4e00 + random.below(5000))).join(''),
  }));
  return { ...DUEL, roster: { ...roster, monsters } };
}

/** What a bot would do in the device's place. */
export function choiceOf({ progress: { stage, terms, match, seat }, remote }, seed = 0) {
  if (stage === 'pick')
    return pick(
      createRandom(seed, seat)
        .shuffle([...terms.roster.monsters.keys()])
        .slice(0, 3),
    );
  const command = createBot(remote.game as 'duel' | 'fleet', 'normal', seed + seat)(match.view(seat));
  if (!command) throw new Error('The bot has no move.');
  return play(command);
}

export async function move(device, seed = 0) {
  orThrow(await device.act(choiceOf(device, seed)));
}

/** Plays with every letter arriving, until `isDone` or neither side can move. */
export async function playOn({ relay, devices }, isDone = () => false, seed = 0) {
  for (await relay.settle(); !isDone(); await relay.settle()) {
    const mover = devices.find(({ progress }) => progress.isOwnTurn);
    if (!mover) return;
    await move(mover, seed);
  }
}

/** Plays until the device has its first move of the match proper. */
export const playToTurnOf = (pair, device) =>
  playOn(pair, () => device.progress.stage === 'play' && device.progress.isOwnTurn);

/** Both sides hold the same records, and each is what one device makes of the same setup, seed and commands. */
export function expectSameRecords({ devices: [host, guest] }) {
  expect(guest.results).toEqual(host.results);
  for (const round in host.results) {
    const record = host.results[round];
    const match = new Match(RULES[record.game], record.setup, record.seed, record.rulesVersion);
    for (const { seat, command } of record.commands) expect(match.play(seat, command).ok).toBe(true);
    expect(match.record()).toEqual(record);
    expect(record.outcome).not.toBeNull();
  }
}
