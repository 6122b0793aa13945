import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot, startMatch } from '../../src/index.ts';
import { poweredFleetOptions } from '../contract/games.ts';

const ROW = [-1, 0, 1].map((across) => [0, across]);
const POWERS = [
  { name: 'Blaze', effect: 'fire', pattern: ROW },
  { name: 'Sonar', effect: 'scan', pattern: ROW },
  { name: 'Net', effect: 'snare', turns: 2 },
];
const [BLAZE, SONAR, NET] = POWERS.keys();

/** Seat 0 has ships on A1 to A3 and C1 to C2, and seat 1 has one of two cells, from `hiddenAt`. */
function atSea(options = {}, hiddenAt = 'A1') {
  const match = startMatch('fleet', { size: 6, ships: [3, 2], secondShips: [2], powers: [POWERS, []], ...options }, 1);
  const play = (command) => {
    const played = match.play(match.waitingFor(), command);
    return played.ok ? played.events : played.reason;
  };
  for (const cells of [['A1', 'C1'], [hiddenAt]]) {
    play({ kind: 'arrange', ships: cells.map((at) => ({ at })) });
    play({ kind: 'ready' });
  }
  return { match, use: (power, at) => play({ kind: 'power', power, at }), fire: (...at) => play({ kind: 'fire', at }) };
}

const shotsIn = (events) => events.filter(({ kind }) => kind === 'shot').map(({ at, result }) => `${at} ${result}`);

test.each([
  [{ size: 5, ships: [2], secondShips: [6] }, 'secondShips could not be fitted on a 5 × 5 board'],
  [{ secondShips: [] }, 'must list at least 1'],
  [{ powers: [[{ name: 'Net', effect: 'snare', turns: 0 }], []] }, 'turns must be a whole number from 1'],
  [{ powers: [[], [{ name: 'Blaze', effect: 'fire' }]] }, 'pattern is missing'],
  [{ powers: [[{ name: 'Jig', effect: 'dance' }], []] }, 'effect must be'],
  [{ powers: [new Array(11).fill(POWERS[NET]), []] }, 'over the limit of 10'],
])('a setup is refused with the reason (%#)', (options, reason) =>
  expect(() => startMatch('fleet', options, 1)).toThrow(reason),
);

describe('two different fleets', () => {
  test('each side is shown its own, and the shapes of the other', () => {
    const { match } = atSea();
    const sizes = ({ ships, foeShips }) => [ships, foeShips].map((fleet) => fleet.map(({ length }) => length));
    expect(sizes(match.view(0))).toEqual([[3, 2], [2]]);
    expect(sizes(match.view(1))).toEqual([[2], [3, 2]]);
  });

  test('the summary says which ships each side lost', () => {
    const { match, fire } = atSea();
    for (const cell of ['F6', 'C1', 'A1', 'C2', 'A2']) fire(cell);
    expect(match.outcome()).toMatchObject({ winner: 0, afloat: [1, 0], sunk: [[1], [0]] });
  });
});

describe('a power', () => {
  test('that fires shoots its pattern, and keeps the turn', () => {
    const { use, match } = atSea();
    expect(shotsIn(use(BLAZE, 'a3'))).toEqual(['A2 hit', 'A3 miss', 'A4 miss']);
    expect(match.waitingFor()).toBe(0);
  });

  test('stops at the edge, and spares the cells that are known', () => {
    expect(shotsIn(atSea().use(BLAZE, 'B1'))).toEqual(['B1 miss', 'B2 miss']);
    const { use, fire } = atSea();
    fire('E1');
    fire('F6');
    use(SONAR, 'E4');
    expect(shotsIn(use(BLAZE, 'E2'))).toEqual(['E2 miss']);
  });

  test('that sinks the last ship wins', () => {
    const { use, match } = atSea();
    use(BLAZE, 'A2');
    expect(match.outcome()).toMatchObject({ winner: 0, shots: [3, 0], hits: [2, 0] });
  });

  test('that scans marks ship and water, harms nothing, and keeps the turn', () => {
    const { use, fire, match } = atSea();
    const found = { sighted: ['A2'], water: ['A3', 'A4'] };
    expect(use(SONAR, 'A3')).toEqual([{ kind: 'power', seat: 0, power: SONAR, name: 'Sonar', found }]);
    expect(match.view(0)).toMatchObject({ ...found, shots: [], foes: [null], isToAct: true });
    expect(fire('A3')).toBe('A3 is known to be only water. Choose another cell.');
    expect(shotsIn(fire('A2'))).toEqual(['A2 hit']);
    expect(match.view(0).sighted).toEqual([]);
  });

  test('that snares costs the other side its turns', () => {
    const { use, fire, match } = atSea();
    expect(use(NET)).toMatchObject([{ kind: 'power', turns: 2 }]);
    expect(['F1', 'F2', 'F3', 'F4'].map((cell) => fire(cell) && match.waitingFor())).toEqual([0, 0, 1, 0]);
  });

  test('that snares is not used up by the extra shot of a hit', () => {
    const { use, fire, match } = atSea({ extraShot: true });
    use(NET);
    expect(['A1', 'F1', 'F2', 'F3'].map((cell) => fire(cell) && match.waitingFor())).toEqual([0, 0, 0, 1]);
  });

  test.each([BLAZE, SONAR, NET])('is used once in a battle, and spends no other (%i)', (power) => {
    const { use, match } = atSea({ powers: [POWERS, POWERS] });
    const spent = (seat) => match.view(seat).powers.flatMap(({ isSpent }, index) => (isSpent ? [index] : []));
    use(power, 'E2');
    expect(use(power, 'F2')).toBe(`${POWERS[power].name} has been used already.`);
    expect([spent(0), spent(1)]).toEqual([[power], []]);
  });

  test.each([
    [3, 'A1', 'You have no power 3.'],
    [-1, 'A1', 'power must be a whole number from 0 to 9'],
    [BLAZE, 'G1', 'off the board'],
    [BLAZE, undefined, 'is not a cell'],
    [BLAZE, 'E2', 'Blaze would find nothing new there.'],
  ])('%i at %s is refused, and nothing is spent', (power, at, reason) => {
    const { use, match } = atSea();
    use(SONAR, 'E2');
    const before = match.view(0);
    expect(use(power, at)).toContain(reason);
    expect(match.view(0)).toEqual(before);
  });

  test('is refused before both fleets are ready, out of turn, and to a side that has none', () => {
    const snare = { kind: 'power', power: NET };
    expect(startMatch('fleet', { powers: [POWERS, []] }, 1).play(0, snare).reason).toBe(
      'Both fleets must be ready first.',
    );
    const { match, fire } = atSea();
    fire('F6');
    expect(match.play(0, snare).reason).toBe('It is the other side’s turn.');
    expect(match.play(1, snare).reason).toBe('You have no power 2.');
  });

  test('is not shown to the other side before it is used', () => {
    expect(atSea().match.view(1)).toEqual(atSea({ powers: [[], []] }).match.view(1));
  });

  test('tells nothing of the cells outside its pattern', () => {
    const [one, other] = ['A2', 'E5'].map((hiddenAt) => {
      const { use, match } = atSea({}, hiddenAt);
      return { seen: [use(SONAR, 'B2'), use(BLAZE, 'D5'), use(NET), match.view(0)], hidden: match.view(1).own };
    });
    expect(one.hidden).not.toEqual(other.hidden);
    expect(one.seen).toEqual(other.seen);
  });
});

describe('the computer', () => {
  function playOut(options, level, seed) {
    const [match, bot] = [startMatch('fleet', options, seed), createBot('fleet', level, seed)];
    for (let seat = 0; seat !== null; seat = match.waitingFor()) {
      const played = match.play(seat, bot(match.view(seat)));
      if (!played.ok) throw new Error(played.reason);
    }
    return match;
  }

  test.each(['easy', 'normal', 'hard'])(
    '%s finishes under every mix of fleets and powers, and is never refused',
    (level) => {
      const property = fc.property(poweredFleetOptions, fc.nat(), (options, seed) => {
        expect(playOut(options, level, seed).outcome().afloat).toContain(0);
      });
      fc.assert(property, { seed: 6, numRuns: 25 });
    },
  );

  test.each([
    ['easy', false],
    ['normal', true],
    ['hard', true],
  ])('%s uses its powers: %s', (level, isSpent) => {
    expect(playOut({ powers: [POWERS, []] }, level, 1).view(0).powers).toMatchObject(POWERS.map(() => ({ isSpent })));
  });

  test.each(['normal', 'hard'])('%s fires at what a scan has sighted', (level) => {
    const { use, match } = atSea({}, 'D4');
    use(NET);
    use(SONAR, 'D3');
    expect(createBot('fleet', level, 1)(match.view(0))).toEqual({ kind: 'fire', at: ['D4'] });
  });
});
