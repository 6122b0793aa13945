import { describe, expect, test } from 'vitest';
import { createDuelBot } from '../../src/bots/duel/duel-bot.ts';
import { duel } from '../../src/ecs/duel/duel.ts';
import { Match } from '../../src/ecs/match.ts';
import { read } from '../../src/ecs/schema.ts';
import { HIT, knowing, MOVE, SMASH, tinyDuel } from './tiny-duel.ts';

const healthsIn = ({ view }) => view().sides.map(({ monsters }) => monsters.map(({ health }) => health));
const setupOf = (options) => tinyDuel(options).match.record().setup;

describe('a small team', () => {
  test('loses with its last monster', () => {
    const battle = tinyDuel({ sizes: [2, 1] });
    battle.use(HIT, HIT, SMASH);
    expect(battle.match.outcome()).toMatchObject({ winner: 0, defeated: [1, 0], healths: [[80, 100], [0]] });
  });

  test('cannot lead with, switch to or send in a monster that it lacks', () => {
    const reason = 'The team has no such monster.';
    const unled = new Match(duel, setupOf({ sizes: [1, 3] }), 1);
    expect(unled.play(0, { kind: 'lead', monster: 1 })).toEqual({ ok: false, reason });
    const battle = tinyDuel({ sizes: [2, 2] });
    expect(() => battle.switchTo(2)).toThrow(reason);
    battle.use(SMASH);
    expect(() => battle.replaceWith(2)).toThrow(reason);
  });

  test.each(['easy', 'normal', 'hard'])('is played to the end by %s, at every size', (level) => {
    for (const sizes of [
      [1, 1],
      [1, 3],
      [3, 1],
      [2, 3],
      [2, 2],
    ]) {
      const [match, bot] = [new Match(duel, setupOf({ sizes }), 1), createDuelBot(level, 1, { budget: 100 })];
      for (let seat = 0; seat !== null; seat = match.waitingFor())
        expect(match.play(seat, bot(match.view(seat)))).toMatchObject({ ok: true });
      expect(match.outcome().healths.map(({ length }) => length)).toEqual(sizes);
    }
  });
});

describe('wounds', () => {
  test('come off the starting health, by seat and slot, and leave at least 1', () => {
    expect(healthsIn(tinyDuel({ wounds: [[30, 0, 100], [999]] }))).toEqual([
      [70, 100, 1],
      [1, 100, 100],
    ]);
  });

  test('can be healed, up to full health', () => {
    const battle = tinyDuel({ wounds: [[30], []], Ash: knowing({ kind: 'heal', percent: 50 }) });
    expect(battle.use(MOVE)).toEqual(['Ash heals 30, 100 left']);
  });
});

test.each([
  [({ teams }) => ({ teams: [[], teams[1]] }), 'must list at least 1'],
  [({ teams }) => ({ teams: [teams[0], teams.flat().slice(0, 4)] }), 'over the limit of 3'],
  [() => ({ wounds: [[-1], []] }), 'must be a whole number from 0'],
  [() => ({ wounds: [[], [0, 0, 0, 0]] }), 'over the limit of 3'],
])('a setup is refused with the reason (%#)', (change, reason) => {
  const setup = setupOf();
  expect(read(duel.schemas.setup, { ...setup, ...change(setup) }, 'The setup').reason).toContain(reason);
});
