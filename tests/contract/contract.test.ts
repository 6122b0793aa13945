import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Match } from '../../src/ecs/match.ts';
import { resume } from '../../src/ecs/replay.ts';
import { ReplayCursor } from '../../src/ecs/replay-cursor.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { GAMES } from './games.ts';

const STEP_LIMIT = 20_000;
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const everything = (match) => [match.record(), match.view(0), match.view(1), match.waitingFor()];

describe.each(GAMES)('$title', ({ game, options, createBot, levels, nearCommands, secrets, runs = 25 }) => {
  const level = fc.constantFrom(...levels);
  const situations = fc.record({ options, seed: fc.nat(), levels: fc.tuple(level, level), steps: fc.nat(40) });

  /** Bots play up to `steps` steps. Returns the events. */
  function playOn(match, { seed, levels }, steps = STEP_LIMIT) {
    const events = [];
    for (let step = 0; step < steps && !match.outcome(); step++) {
      const seat = match.waitingFor() ?? 0;
      const command = createBot(levels[seat], seed)(match.view(seat));
      if (command) {
        const played = match.play(seat, command);
        expect(played).toMatchObject({ ok: true });
        events.push(...played.events);
      }
      events.push(...match.tick());
    }
    return events;
  }

  function forEachMatch(check, extra = fc.constant(null)) {
    const property = fc.property(situations, extra, (situation, extraValue) => {
      const begin = () => {
        const match = Match.start(game, situation.options, situation.seed);
        playOn(match, situation, situation.steps);
        return match;
      };
      check(begin, situation, extraValue);
    });
    fc.assert(property, { seed: 2026, numRuns: runs });
  }

  test('bot games finish, and then nothing more can happen', () => {
    forEachMatch((begin, situation) => {
      const match = begin();
      playOn(match, situation);
      const before = everything(match);
      expect([0, 1, null]).toContain(match.outcome().winner);
      expect(match.play(0, { kind: 'resign' })).toEqual({ ok: false, reason: 'The match is over.' });
      expect(match.tick()).toEqual([]);
      expect(everything(match)).toEqual(before);
      expect(match.waitingFor()).toBeNull();
    });
  });

  test('resuming at any point equals playing on', () => {
    forEachMatch((begin, situation) => {
      const match = begin();
      const resumed = orThrow(resume(game, throughJson(match.record())));
      expect(everything(resumed)).toEqual(everything(match));
      expect(playOn(resumed, situation)).toEqual(playOn(match, situation));
      expect(everything(orThrow(resume(game, throughJson(match.record()))))).toEqual(everything(match));
    });
  });

  test('a refused command changes nothing, and no command throws', () => {
    const attempts = fc.array(fc.tuple(fc.constantFrom(0, 1, 2, null), fc.oneof(nearCommands, fc.anything())), {
      minLength: 10,
      maxLength: 20,
    });
    forEachMatch((begin, situation, attempted) => {
      const [match, untroubled] = [begin(), begin()];
      for (const [seat, command] of attempted) {
        const played = match.play(seat, command);
        if (played.ok) untroubled.play(seat, command);
        else expect(played.reason).toMatch(/\w/);
      }
      expect(everything(match)).toEqual(everything(untroubled));
      expect(playOn(match, situation, 20)).toEqual(playOn(untroubled, situation, 20));
    }, attempts);
  });

  test('views and records are plain JSON, and reading or changing them changes nothing', () => {
    const vandalise = (value) => {
      for (const key of Object.keys(Object(value) === value ? value : {})) {
        vandalise(value[key]);
        value[key] = 0;
      }
    };
    forEachMatch((begin, situation) => {
      const [match, unread] = [begin(), begin()];
      expect(throughJson(everything(match))).toStrictEqual(everything(match));
      vandalise(everything(match));
      expect(playOn(match, situation, 20)).toEqual(playOn(unread, situation, 20));
      expect(match.record()).toEqual(unread.record());
    });
  });

  test('either seat may resign at any time', () => {
    forEachMatch(
      (begin, _, seat) => {
        const match = begin();
        fc.pre(!match.outcome());
        expect(match.play(seat, { kind: 'resign' }).ok).toBe(true);
        expect(match.outcome()).toMatchObject({ winner: 1 - seat, resigned: true });
        expect(orThrow(resume(game, match.record())).outcome()).toEqual(match.outcome());
      },
      fc.constantFrom(0, 1),
    );
  });

  test('a replay reaches the same positions whether it is played or sought, and ends as the match did', () => {
    forEachMatch((begin, situation, share) => {
      const match = begin();
      playOn(match, situation, situation.steps);
      match.play(1, { kind: 'resign' });
      const cursor = new ReplayCursor(game, match.record());
      const position = Math.floor((share * cursor.length) / 100);
      while (cursor.position < position) cursor.step();
      const played = [everything(cursor.match), [...cursor.history]];
      cursor.seek(cursor.length);
      expect(everything(cursor.match)).toEqual(everything(match));
      cursor.seek(position);
      expect([everything(cursor.match), cursor.history]).toEqual(played);
    }, fc.nat(100));
  });

  test('a record that disagrees with the rules is refused, by its field', () => {
    forEachMatch((begin, situation) => {
      const match = begin();
      playOn(match, situation);
      const record = match.record();
      const reasonWith = (change) => resume(game, { ...record, ...change }).reason;
      expect(reasonWith({ outcome: { ...record.outcome, winner: record.outcome.winner === 0 ? 1 : 0 } })).toMatch(
        /outcome/,
      );
      expect(reasonWith({ commands: [{ tick: 0, seat: 0, command: { kind: 'dance' } }] })).toMatch(/command 1/);
      expect(reasonWith({ rulesVersion: 999 })).toMatch(/newer release/);
      expect(reasonWith({ setup: null })).toMatch(/setup/);
      expect(reasonWith({ seed: -1 })).toMatch(/seed/);
    });
  });

  test.runIf(secrets)('changing one seat’s secret leaves the other’s view and events identical', () => {
    forEachMatch((_, { options, seed }) => {
      const [one, other] = secrets(options, seed).map(({ keeper, options, commands, ownSeed = seed }) => {
        const match = Match.start(game, options, ownSeed);
        const events = commands.flatMap((command) => match.play(0, command).events);
        return {
          own: match.view(keeper),
          seen: [match.view(1 - keeper), match.redact([...events, ...match.tick()], 1 - keeper)],
        };
      });
      expect(one.own).not.toEqual(other.own);
      expect(one.seen).toEqual(other.seen);
    });
  });
});
