import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { duel } from '../../src/ecs/duel/duel.ts';
import { fleet } from '../../src/ecs/fleet/fleet.ts';
import { Match } from '../../src/ecs/match.ts';
import { raid } from '../../src/ecs/raid/raid.ts';
import { resume } from '../../src/ecs/replay.ts';
import { ReplayCursor } from '../../src/ecs/replay-cursor.ts';
import { resumeSnapshot, snapshotOf } from '../../src/storage/snapshot.ts';
import { BACKUP, BACKUP_2, CONQUEST_BACKUP, FORMAT_1_MATCHES, VIEW_DIGESTS } from './fixtures.ts';

const GAMES = { duel, fleet, raid };

const withSortedKeys = (_, value) =>
  Object(value) === value && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

test.each(FORMAT_1_MATCHES)(
  '$record.game match $id shows, at every step, what its release showed',
  ({ id, record }) => {
    const cursor = new ReplayCursor(GAMES[record.game], record);
    const digest = createHash('sha256');
    for (let position = 0; position <= cursor.length; position++) {
      cursor.seek(position);
      digest.update(JSON.stringify([cursor.match.view(0), cursor.match.view(1)], withSortedKeys));
    }
    expect(digest.digest('hex')).toBe(VIEW_DIGESTS[id]);
  },
);

test.each([...BACKUP_2.matches, ...CONQUEST_BACKUP.matches])(
  '$record.game match $id resumes to its checksum',
  (saved) => {
    expect(Match.checksumOf(resume(GAMES[saved.record.game], saved.record).value)).toBe(saved.checksum);
  },
);

/** A Duel in which, from `version` on, every monster starts 5 health down. */
const changedFrom = (version) => ({
  ...duel,
  rulesVersion: duel.rulesVersion + 1,
  create: (setup, seed, rulesVersion) =>
    duel.create(
      rulesVersion >= version
        ? {
            ...setup,
            wounds: [
              [5, 5, 5],
              [5, 5, 5],
            ],
          }
        : setup,
      seed,
      rulesVersion,
    ),
});

describe('after a change of rules behind a new version', () => {
  const changed = changedFrom(duel.rulesVersion + 1);

  test.each(BACKUP.matches.filter(({ record }) => record.game === 'duel'))(
    'match $id keeps its version and its position',
    ({ record }) => {
      const match = resume(changed, record).value;
      const cursor = new ReplayCursor(changed, record);
      cursor.seek(cursor.length);
      expect([match.view(0), cursor.match.view(0)]).toEqual(new Array(2).fill(resume(duel, record).value.view(0)));
      match.play(0, { kind: 'resign' });
      expect(match.record().rulesVersion).toBe(record.rulesVersion);
    },
  );

  test('a new match plays by the new rules', () => {
    const match = Match.start(changed, {}, 1);
    const [{ health, species }] = match.view(0).sides[0].monsters;
    expect([match.record().rulesVersion, species.health - health]).toEqual([changed.rulesVersion, 5]);
  });
});

describe('a saved match', () => {
  const saved = snapshotOf(Match.start(duel, {}, 1));

  test('that resumes to another position is noticed, though its record still plays', () => {
    const careless = changedFrom(1);
    expect([resume(careless, saved.record).ok, resumeSnapshot(duel, saved).ok]).toEqual([true, true]);
    expect(resumeSnapshot(careless, saved).reason).toBe('The match no longer plays to the position that was saved.');
  });

  test('keeps its checksum out of its record, which people may edit', () => {
    expect(resume(duel, { ...saved.record, seed: 2 }).ok).toBe(true);
    expect(resumeSnapshot(duel, { ...saved, record: { ...saved.record, seed: 2 } }).ok).toBe(false);
  });
});
