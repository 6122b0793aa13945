import { describe, expect, test } from 'vitest';
import { createBot, resumeMatch, startVoyage } from '../../src/index.ts';
import { finish } from './playing.ts';

/** Hard makes the choices, up to the first battle. */
function inBattle() {
  const [voyage, captain] = [startVoyage({ seed: 7 }), createBot('voyage', 'hard', 1)];
  while (!voyage.battle()) voyage.choose(captain(voyage.view()));
  return voyage;
}

function playedOut(seed) {
  const [voyage, captain] = [startVoyage({ seed, tier: 1 }), createBot('voyage', 'hard', 1)];
  while (!voyage.outcome()) {
    const battle = voyage.battle();
    if (battle) {
      finish(battle.game, battle.match);
      voyage.settle();
    } else voyage.choose(captain(voyage.view()));
  }
  return voyage;
}

test('a voyage is played to its end from code, and the same seed gives the same end', () => {
  const voyage = playedOut(7);
  const { sea, stop } = voyage.view();
  expect(voyage.outcome()).toEqual({ isWon: expect.any(Boolean), score: expect.any(Number), sea, stop });
  expect([voyage.battle(), createBot('voyage', 'easy')(voyage.view())]).toEqual([null, null]);
  expect(playedOut(7).outcome()).toEqual(voyage.outcome());
});

test('it starts with everything unlocked, and every option may be left out', () => {
  expect(startVoyage().view()).toEqual(startVoyage({ seed: 0, tier: 1, vessel: 'ship' }).view());
  expect(startVoyage().view()).toMatchObject({ step: 'muster', sea: 1, stop: 1, choices: { length: 20 } });
});

test('a view is plain JSON, and the caller’s to change', () => {
  const voyage = inBattle();
  const [view, copy] = [voyage.view(), JSON.parse(JSON.stringify(voyage.view()))];
  view.ships.length = 0;
  view.typeChart.Fire.Grass = 9;
  expect(voyage.view()).toEqual(copy);
});

test('a battle is one ordinary match until it is settled, and its foe makes a legal move', () => {
  const voyage = inBattle();
  const { match, foe } = voyage.battle();
  match.play(0, match.view(0).choices[0]);
  expect(match.play(1, foe(match.view(1))).ok).toBe(true);
  expect(voyage.battle().match).toBe(match);
  expect(resumeMatch(match.record()).view(0)).toEqual(match.view(0));
});

test('a wager is settled at once', () => {
  const atPit = (seed) => {
    const [voyage, captain] = [startVoyage({ seed }), createBot('voyage', 'easy', seed)];
    while (!voyage.outcome() && voyage.view().step !== 'pit') {
      voyage.battle()?.match.play(1, { kind: 'resign' });
      if (voyage.battle()) voyage.settle();
      else voyage.choose(captain(voyage.view()));
    }
    return voyage.outcome() ? atPit(seed + 1) : voyage;
  };
  const voyage = atPit(0);
  const before = voyage.view();
  voyage.choose(createBot('voyage', 'hard')(before));
  expect([voyage.battle(), voyage.view().step]).toEqual([null, 'spoils']);
  expect(voyage.view().gold).toBeGreaterThanOrEqual(before.gold + before.pit.stake);
});

describe('a mistake is named', () => {
  test.each([
    [{ seed: -1 }, 'seed must be a whole number from 0 to 4,294,967,295'],
    [{ seed: '7' }, 'seed must be'],
    [{ tier: 0 }, 'tier must be a whole number from 1 to 8'],
    [{ tier: 9 }, 'tier must be a whole number from 1 to 8'],
    [{ vessel: 'raft' }, 'vessel must be "ship"'],
    [{ hero: 'king' }, 'hero is not a known field'],
    [7, 'The options'],
    [null, 'The options'],
  ])('in the options %j', (options, fault) => expect(() => startVoyage(options)).toThrow(fault));

  test.each([
    [['voyage', 'expert'], 'level must be'],
    [['voyage', 'hard', 1.5], 'seed must be'],
    [['voyages', 'hard'], 'game must be'],
  ])('in the bot %j', (args, fault) => expect(() => createBot(...args)).toThrow(fault));

  test.each([
    [null, 'The choice'],
    [0, 'The choice'],
    [{ kind: 'abandon' }, 'kind must be "sail" or "take" or "wager" or "leave"'],
    [{ kind: 'outcome', outcome: { winner: 0 } }, 'kind must be'],
    [{ kind: 'take', option: 99 }, 'is not on offer'],
    [{ kind: 'sail', lane: 0 }, 'is not on offer'],
  ])('in the choice %j, which changes nothing', (choice, fault) => {
    const voyage = startVoyage();
    expect(() => voyage.choose(choice)).toThrow(fault);
    expect(voyage.view()).toEqual(startVoyage().view());
  });

  test('in the order of calls', () => {
    const voyage = inBattle();
    expect(() => startVoyage().settle()).toThrow('The voyage is not in a battle.');
    expect(() => voyage.choose({ kind: 'leave' })).toThrow('The voyage is in a battle.');
    expect(() => voyage.settle()).toThrow('The battle has not ended.');
    voyage.battle().match.play(0, { kind: 'resign' });
    voyage.settle();
    expect(voyage.outcome()).toMatchObject({ isWon: false, sea: 1, stop: 1 });
    expect(() => voyage.settle()).toThrow('The voyage is not in a battle.');
    expect(() => voyage.choose({ kind: 'leave' })).toThrow('The voyage is over.');
  });
});
