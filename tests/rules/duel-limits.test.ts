import { describe, expect, test } from 'vitest';
import { duel } from '../../src/ecs/duel/duel.ts';
import { read } from '../../src/ecs/schema.ts';
import { createBot, startMatch } from '../../src/index.ts';
import { HIT, knowing, MOVE, SMASH, tinyDuel, WAIT } from './tiny-duel.ts';

const blow = (power, more) => ({ kind: 'damage', power, ...more });
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

describe('a turn limit', () => {
  test.each([0, 1])('counts only seat 0’s turns, and ends with its last, when seat %i moves first', (first) => {
    const battle = tinyDuel({ turnLimit: 2, first });
    if (first === 1) battle.use(HIT);
    expect(battle.view()).toMatchObject({ turnLimit: 2, turnsLeft: 2 });
    battle.use(HIT);
    expect(battle.view().turnsLeft).toBe(1);
    battle.use(HIT);
    expect(battle.view().turnsLeft).toBe(1);
    expect(battle.use(HIT)).toEqual(['Xeno hit for 20, 60 left', 'Ash out-of-turns']);
    expect(battle.match.outcome()).toMatchObject({ winner: 1, resigned: false });
  });

  test('is met by a win on the last turn, and a replacement costs none', () => {
    const battle = tinyDuel({ turnLimit: 2, sizes: [2, 1] });
    battle.use(WAIT, SMASH);
    battle.replaceWith(1);
    battle.use(SMASH);
    expect(battle.match.outcome().winner).toBe(0);
  });

  test('makes a draw a loss', () => {
    const winnerWith = (turnLimit) => {
      const battle = tinyDuel({ turnLimit, sizes: [1, 1], Ash: knowing(blow(100, { recoil: 100 })) });
      battle.use(MOVE);
      return battle.match.outcome().winner;
    };
    expect([undefined, 3].map(winnerWith)).toEqual([null, 1]);
  });

  test('is an option of startMatch, and is in no other view', () => {
    expect(startMatch('duel', { turnLimit: 9, noDice: true }).view(1)).toMatchObject({ turnsLeft: 9, noDice: true });
    expect(JSON.stringify(startMatch('duel').view(0))).not.toMatch(/turnLimit|turnsLeft|noDice/);
    expect(() => startMatch('duel', { turnLimit: 0 })).toThrow(/turnLimit/);
  });
});

describe('with no dice', () => {
  const Ash = {
    move: { accuracy: 10, effects: [blow(5), blow(7, { chance: 10 }), { kind: 'paralysis', turns: 3, percent: 10 }] },
    traits: [{ name: 'Knack', when: 'turn-ends', once: true, effects: [blow(1, { chance: 10 })] }],
  };

  test('every chance is certain, whatever the seed', () => {
    for (const seed of SEEDS) {
      const battle = tinyDuel({ noDice: true, seed, Ash });
      expect(battle.use(MOVE, HIT, WAIT, HIT, WAIT, HIT)).toEqual([
        ...['Xeno hit for 5, 95 left', 'Xeno hit for 7, 88 left', 'Xeno paralysis for 3'],
        ...['Ash trait', 'Xeno hit for 1, 87 left'],
        ...['Xeno lost-turn', 'Ash hit for 20, 80 left', 'Xeno lost-turn', 'Xeno paralysis ends'],
      ]);
    }
  });

  test('the view counts each blow, and names no odds', () => {
    const [own] = tinyDuel({ noDice: true, Ash }).view().sides;
    expect(own.previews[MOVE].damage).toBe(12);
    expect(JSON.stringify(own)).not.toMatch(/accuracy|chance/);
  });
});

describe('a start in mid-battle', () => {
  test('has the leads out and the uses gone', () => {
    const limited = { move: { uses: 3, effects: [blow(1)] } };
    const { view } = tinyDuel({ leads: [1, 2], spent: [[[1], [9, 9]], []], Ash: limited, Birch: limited });
    expect(view()).toMatchObject({ phase: 'battle', seat: 0, turns: 0, sides: [{ active: 1 }, { active: 2 }] });
    expect(view().sides[0].monsters.map(({ uses }) => uses[MOVE])).toEqual([2, 0, null]);
    expect(view().choices.flatMap(({ ability }) => ability ?? [])).toEqual([HIT, WAIT, SMASH]);
  });

  test('cannot lead with a monster that the team lacks', () => {
    const { setup } = tinyDuel({ sizes: [3, 2] }).match.record();
    expect(read(duel.schemas.setup, { ...setup, leads: [2, 2] }, 'The setup').reason).toMatch(/lead.*in its team/);
  });
});

describe('Hard’s defence against a limit, whatever its seed', () => {
  const replyTo = (options) => {
    const battle = tinyDuel({ noDice: true, sizes: [1, 1], ...options });
    battle.use(HIT);
    return [...new Set(SEEDS.map((seed) => createBot('duel', 'hard', seed)(battle.view()).ability))];
  };
  const abilities = (...moves) => ({ abilities: moves.map((effect) => ({ name: 'Move', effects: [effect] })) });
  const Ash = abilities(blow(1), blow(20), blow(1), blow(1));
  const heal = (percent) => ({ kind: 'heal', percent });

  test('knocks out at once where it can', () => {
    expect(replyTo({ turnLimit: 4, Ash, Xeno: abilities(heal(50), blow(60), blow(100), blow(1)) })).toEqual([2]);
  });

  test('runs out the turns by the widest margin', () => {
    const Xeno = abilities(blow(5), heal(10), heal(30), blow(1));
    expect(replyTo({ turnLimit: 2, wounds: [[], [65]], Ash, Xeno })).toEqual([2]);
  });

  test('holds out longest where it must lose', () => {
    const Xeno = abilities(blow(30), blow(1), blow(1), heal(5));
    expect(replyTo({ turnLimit: 4, wounds: [[], [62]], Ash, Xeno })).toEqual([3]);
  });
});
