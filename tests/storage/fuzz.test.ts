import { expect, test } from 'vitest';
import { arena } from '../../src/ecs/arena/arena.ts';
import { logOf } from '../../src/ecs/arena/log.ts';
import { readBattleFile } from '../../src/ecs/arena/setup.ts';
import { createArenaWorld } from '../../src/ecs/arena/world.ts';
import { duel } from '../../src/ecs/duel/duel.ts';
import { readRosterFile } from '../../src/ecs/duel/roster.ts';
import { fleet } from '../../src/ecs/fleet/fleet.ts';
import { packLink } from '../../src/ecs/link.ts';
import { Match } from '../../src/ecs/match.ts';
import { raid } from '../../src/ecs/raid/raid.ts';
import { readVillageFile } from '../../src/ecs/raid/read-village.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { resume } from '../../src/ecs/replay.ts';
import { ReplayCursor } from '../../src/ecs/replay-cursor.ts';
import { createBot, resumeMatch, startMatch } from '../../src/index.ts';
import { readState } from '../../src/series/voyage/read-state.ts';
import { scoreOf } from '../../src/series/voyage/score.ts';
import { after, next } from '../../src/series/voyage/voyage.ts';
import { readSharedFile, readSharedLink } from '../../src/storage/shared-item.ts';
import { newDevice } from './device.ts';
import { BACKUP, BACKUP_3, CONQUEST_BACKUP, OLD_VOYAGE_STATES, VOYAGE_STATES_3, VOYAGES } from './fixtures.ts';
import { damaged, mutated } from './mutations.ts';

const RUNS = import.meta.env.MODE === 'long' ? 5000 : 150;

const fileOf = (sample, random) => new Blob([damaged(JSON.stringify(mutated(sample, random)) ?? '', random)]);

/** Every attempt gives a result or a sentence. Some must give each, or the fuzzing is not reaching the reader. */
async function fuzz(attempt) {
  const seen = new Set();
  for (let seed = 0; seed < RUNS; seed++) {
    const result = await attempt(createRandom(seed));
    if (!result.ok) expect(result.reason, `seed ${seed}`).toMatch(/^[A-Z].+\.$/s);
    seen.add(result.ok);
  }
  expect(seen.size).toBe(2);
}

function playOut(game, options) {
  const [match, bot] = [startMatch(game, options, 1), createBot(game, 'normal', 1)];
  for (let step = 0; step < 200 && !match.outcome(); step++) {
    const command = bot(match.view(match.waitingFor() ?? 0));
    if (command) match.play(match.waitingFor() ?? 0, command);
    match.tick();
  }
}

function watch(item) {
  if (!item.ok || item.value.kind !== 'match') return item;
  const game = [duel, fleet, raid].find(({ name }) => name === item.value.record.game) ?? duel;
  const match = resume(game, item.value.record);
  if (match.ok) new ReplayCursor(game, match.value.record()).seek(Number.POSITIVE_INFINITY);
  return match;
}

/** A battle must be a match whose record plays again. */
function givenUp({ game: name, setup, seed }) {
  const match = new Match({ duel, fleet, raid, arena }[name], setup, seed);
  match.play(0, { kind: 'resign' });
  return resumeMatch(match.record()).outcome();
}

const records = BACKUP.matches.map(({ record }) => record).filter(({ outcome }) => outcome);

test('a record', { timeout: 0 }, () =>
  fuzz(async (random) => watch(await readSharedFile(fileOf(random.pick(records), random)))),
);

test('a link', { timeout: 0 }, () =>
  fuzz(async (random) => {
    const link = await packLink(
      mutated(random.pick([...records, BACKUP.arena, BACKUP.villages[0].village]), random) ?? null,
    );
    return watch(await readSharedLink(damaged(link.value, random)));
  }),
);

test.each([
  ['a roster', BACKUP.roster, readRosterFile, (roster) => playOut('duel', { roster })],
  ['a village', BACKUP.villages[0].village, readVillageFile, (village) => playOut('raid', { village })],
  ['a battle file', BACKUP.arena, readBattleFile, (setup) => logOf(createArenaWorld(setup))],
])('%s', { timeout: 0 }, (_, sample, read, use) =>
  fuzz(async (random) => {
    const result = await read(fileOf(sample, random));
    if (result.ok) use(result.value);
    return result;
  }),
);

test.each([
  ['an earlier format', OLD_VOYAGE_STATES],
  ['format 3', VOYAGE_STATES_3],
])('a voyage of %s, which can then be scored and sailed on', { timeout: 0 }, (_, states) => {
  return fuzz((random) => {
    const voyage = readState(mutated(random.pick(states), random));
    if (!voyage.ok) return voyage;
    expect(scoreOf(voyage.value)).toBeGreaterThanOrEqual(0);
    const { battle, choices = [] } = next(voyage.value) ?? {};
    const actions = battle ? [{ kind: 'outcome', outcome: givenUp(battle) }] : choices;
    expect(actions.length > 0).toBe(voyage.value.step.kind !== 'over');
    for (const action of actions) {
      // Figures that no battle can be made of are found only when that battle comes up.
      const following = readState(after(voyage.value, action));
      if (!following.ok) expect(following.reason).toMatch(/^The voyage’s (duel|fleet|raid)/);
    }
    return voyage;
  });
});

test.each([
  ['a backup', BACKUP],
  ['a backup of voyages', VOYAGES.backup],
  ['a backup of format 3', BACKUP_3],
  ['a backup with stars', CONQUEST_BACKUP],
])('%s, which imports whole and leaves a device that opens', { timeout: 0 }, async (_, sample) => {
  const tab = await newDevice();
  await fuzz(async (random) => {
    await tab.transact(async (transaction) => {
      for (const [key] of await transaction.entries('')) transaction.remove(key);
    });
    const backup = await tab.readBackupFile(fileOf(sample, random));
    if (backup.ok) await tab.importBackup(backup.value);
    const ids = (saved) => new Set(saved.map(({ id }) => id));
    const stored = await tab.exportBackup();
    const { matches = [], voyages = [] } = backup.value ?? {};
    const isLeftBehind = ({ id, voyage, record }) =>
      !record.outcome && stored.voyages.some((each) => each.id === voyage && each.live !== id);
    expect(ids(stored.voyages)).toEqual(ids(voyages));
    expect(ids(stored.matches)).toEqual(ids(matches.filter((match) => !isLeftBehind(match))));
    expect(tab.alerts).toEqual([]);
    return backup;
  });
});
