import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellName, readCell } from '../../src/ecs/fleet/cells.ts';
import { randomLayout } from '../../src/ecs/fleet/layouts.ts';
import { readOptions } from '../../src/ecs/fleet/setup.ts';
import { readLine } from '../../src/ecs/fleet/typing.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { createBot, startMatch } from '../../src/index.ts';
import { fleetOptions } from '../contract/games.ts';

/** Plays typed lines, each for the seat to act. Gives the events' results, or the reason for a refusal. */
function tinyFleet(options = {}) {
  const match = startMatch('fleet', { size: 6, ships: [3, 2], ...options }, 1);
  const view = () => match.view(match.waitingFor() ?? 0);
  const type = (line) => {
    const command = readLine(line, view(), createRandom(1));
    const played = command.ok ? match.play(match.waitingFor(), command.value) : command;
    return played.ok ? played.events.map(({ result }) => result).join(' ') : played.reason;
  };
  return { match, view, type, all: (...lines) => lines.map(type) };
}

/** Both sides have a ship on A1 to A3 and one on C1 to C2. */
function atSea(options) {
  const game = tinyFleet(options);
  game.all('A1 3', 'C1 2', 'ready', 'A1 3', 'C1 2', 'ready');
  return game;
}

test('rows run on from Z to AA', () => {
  expect([25, 26, 49].map((row) => cellName(row * 50 + 49, 50))).toEqual(['Z50', 'AA50', 'AX50']);
  expect(readCell(' aa, 1', 50)).toEqual({ ok: true, value: 1300 });
});

describe('setup', () => {
  test.each([
    [{ size: 4 }, 'size must be a whole number from 5 to 50'],
    [{ size: 51 }, 'size must be'],
    [{ ships: [] }, 'ships must list at least 1'],
    [{ size: 50, ships: new Array(31).fill(1) }, 'ships is over the limit of 30'],
    [{ size: 5, ships: [5, 4, 4] }, 'ships cover 13 cells, which is over half of a 5 × 5 board'],
    [{ size: 5, ships: [6] }, 'could not be fitted on a 5 × 5 board'],
    [
      { size: 10, ships: new Array(26).fill(1), touching: false },
      'could not be fitted on a 10 × 10 board without touching',
    ],
    [
      {
        ships: [
          [
            [0, 0],
            [0, 0],
          ],
        ],
      },
      'ship 1 must not name a cell twice',
    ],
    [{ salvo: 'yes' }, 'salvo must be true or false'],
  ])('%j is refused with the reason', (options, reason) =>
    expect(() => startMatch('fleet', options, 1)).toThrow(reason),
  );

  test('a fleet that only just fits can still be placed at random', () => {
    const { type } = tinyFleet({ size: 9, ships: new Array(25).fill(1), touching: false });
    expect(type('random')).toBe('');
  });

  test('random layouts are uniform among the legal ones', () => {
    const setup = readOptions({ size: 5, ships: [5, 5] }).value;
    const counts = new Map();
    for (let seed = 0; seed < 8000; seed++) {
      const key = String(randomLayout(setup, createRandom(seed)).map(({ cells }) => cells));
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    // Two rows or two columns, in either order: 200 draws of each are expected, give or take 14.
    expect(counts.size).toBe(40);
    expect([...counts.values()].filter((count) => Math.abs(count - 200) > 56)).toEqual([]);
  });
});

describe('placing', () => {
  test.each([
    ...['B4 3', 'b4,3', ' B 4  3 ', 'b43', 'B4 3 right', 'b4 3 H', 'B4 B6', 'b6-b4', 'b4b6', 'Ｂ４\u00a0３'].map(
      (line) => [line, 'B4 B5 B6'],
    ),
    ...['b4 3 down', 'B4 3 v', 'b4,3,V', 'b43d', 'B4 down 3', 'B4 to D4'].map((line) => [line, 'B4 C4 D4']),
    ['B4 3 left', 'B4 B3 B2'],
    ['C4 up 3', 'C4 B4 A4'],
  ])('%j covers %s', (line, cells) => {
    const { type, view } = tinyFleet();
    expect(type(line)).toBe('');
    expect(view().own[0].cells.join(' ')).toBe(cells);
  });

  test.each([
    ['B5 3', 'The Gunboat would run off the board. It would fit at A4 3 right.'],
    ['G1 3', '"G1" is off the board, which runs from A1 to F6. Try a cell such as B4.'],
    ['A2 3 down', 'The Gunboat would overlap the Tug at A2. It would fit at A4 3 right.'],
    ['B3 3', 'The Gunboat would touch the Tug at A2. It would fit at A4 3 right.'],
    ['D1 2', 'No ship of size 2 is left to place. Left: 3. For example: A1 3 down'],
    ['D1 E2', 'A ship’s two ends must share a row or a column, such as: B4 B6'],
    ['D1 3 sideways', '"sideways" is not a direction. Use right, down, left or up, such as: B4 3 down'],
    ['D1 -3', expect.stringContaining('cannot be read as a placement')],
    ['ready', 'Place every ship first: the Gunboat is still in dock.'],
  ])('%j is refused with its own message, and changes nothing', (line, reason) => {
    const { type, view } = tinyFleet({ touching: false });
    type('A1 2');
    const before = view();
    expect(type(line)).toEqual(reason);
    expect(view()).toEqual(before);
  });

  test('a bent ship turns clockwise about its cell', () => {
    const { match, view } = tinyFleet({
      ships: [
        [
          [0, 0],
          [0, 1],
          [1, 0],
        ],
      ],
    });
    const cellsFacing = (facing) =>
      match.play(0, { kind: 'place', ship: 0, at: 'C3', facing }).ok && view().own[0].cells.join(' ');
    expect(['right', 'down', 'left', 'up'].map(cellsFacing)).toEqual(['C3 C4 D3', 'C3 D3 C2', 'C3 C2 B3', 'C3 B3 C4']);
  });

  test('a ship can be moved, lifted and shuffled until its owner is ready, and the fleet never grows', () => {
    const { match, all, view } = tinyFleet();
    all('A1 3', 'random', 'random');
    expect(view().own.flatMap(({ cells }) => cells)).toHaveLength(5);
    all('clear', 'A1 3', 'C1 2', 'lift a2', 'A2 3', 'ready');
    expect(match.view(0).own.map(({ at }) => at)).toEqual(['A2', 'C1']);
    expect(match.play(0, { kind: 'place', ship: 0, at: 'E1', facing: 'right' }).ok).toBe(false);
  });
});

describe('firing', () => {
  test('turns alternate, a sinking shows the ship, and the last one wins and reveals all', () => {
    const { all, match } = atSea();
    expect(all('c1', 'F6', 'C2', 'A1')).toEqual(['hit', 'miss', 'sunk', 'hit']);
    expect(match.view(0).shots).toEqual([
      { at: 'C1', result: 'hit' },
      { at: 'C2', result: 'sunk' },
    ]);
    expect(match.view(0).foes).toMatchObject([null, { cells: ['C1', 'C2'], sunk: true }]);
    all('A1', 'F5', 'A2', 'F4', 'A3');
    expect(match.outcome()).toEqual({
      winner: 0,
      resigned: false,
      shots: [5, 4],
      hits: [5, 1],
      afloat: [2, 0],
      sunk: [[], [0, 1]],
    });
    expect(match.view(1).foes.map(({ at }) => at)).toEqual(['A1', 'C1']);
  });

  test('a spent cell, or one off the board, does not cost the turn', () => {
    const { all, match } = atSea();
    expect(all('F6', 'F6', 'f6', 'A7', 'A0', 'A1 A2').slice(2)).toEqual([
      'You have already fired at F6. Choose another cell.',
      expect.stringContaining('off the board'),
      expect.stringContaining('off the board'),
      'Fire at one cell, not 2.',
    ]);
    expect(match.waitingFor()).toBe(0);
  });

  test('where ships may not touch, the water around a wreck is marked', () => {
    const { all, match } = atSea({ touching: false });
    expect(all('C1', 'F6', 'C2', 'F5', 'D3').at(-1)).toContain('D3 is known to be only water');
    expect(match.view(0).water.sort()).toEqual(['B1', 'B2', 'B3', 'C3', 'D1', 'D2', 'D3']);
  });

  test('a hit can earn another shot', () => {
    const { type, match } = atSea({ extraShot: true });
    expect(['C1', 'C2', 'F6'].map((line) => [type(line), match.waitingFor()])).toEqual([
      ['hit', 0],
      ['sunk', 0],
      ['miss', 1],
    ]);
  });

  test('a salvo has a shot for each ship afloat', () => {
    const { all, view } = atSea({ salvo: true });
    expect(all('C1', 'C1 c1', 'C1, C2')).toEqual([
      'Fire at 2 cells, not 1.',
      expect.stringContaining('twice'),
      'hit sunk',
    ]);
    expect(view().volley).toBe(1);
  });

  test('a salvo shrinks to the cells that remain', () => {
    const { all, view } = tinyFleet({ size: 5, ships: [1, 1], salvo: true });
    all('E5 1', 'E4 1', 'ready', 'E5 1', 'E4 1', 'ready');
    for (let cell = 0; cell < 24; cell += 2)
      all(...new Array(cell < 22 ? 2 : 1).fill(`${cellName(cell, 5)} ${cellName(cell + 1, 5)}`));
    all('E3');
    expect(view()).toMatchObject({ seat: 0, volley: 1 });
  });
});

test('any typed line is either a command or a refusal that changes nothing', () => {
  const words = fc.constantFrom(
    'a',
    'B',
    'aa',
    '1',
    '2',
    '3',
    '10',
    '0',
    ' ',
    ',',
    '-',
    'down',
    'v',
    'ready',
    'random',
    'lift',
    'clear',
  );
  const line = fc.oneof(
    fc.array(words, { maxLength: 6 }).map((parts) => parts.join('')),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.property(fc.boolean(), fc.array(line, { minLength: 20, maxLength: 40 }), (isAtSea, lines) => {
    const { match, type } = isAtSea ? atSea() : tinyFleet();
    for (const typed of lines) {
      const before = [match.record(), match.view(0), match.view(1)];
      const answer = type(typed);
      if (match.record().commands.length > before[0].commands.length) continue;
      expect(answer).toMatch(/\w+ \w+/);
      expect([match.record(), match.view(0), match.view(1)]).toEqual(before);
    }
  });
  fc.assert(property, { seed: 4 });
});

describe('the computer', () => {
  function playOut(options, levels, seed) {
    const match = startMatch('fleet', options, seed);
    const bots = levels.map((level) => createBot('fleet', level, seed));
    for (let seat = 0; seat !== null; seat = match.waitingFor()) {
      const played = match.play(seat, bots[seat](match.view(seat)));
      if (!played.ok) throw new Error(played.reason);
    }
    return match.outcome();
  }

  test.each(['easy', 'normal', 'hard'])(
    '%s finishes under every mix of options and shapes, and is never refused',
    (level) => {
      const property = fc.property(fleetOptions, fc.nat(), (options, seed) => {
        expect(playOut(options, [level, level], seed).afloat).toContain(0);
      });
      fc.assert(property, { seed: 5, numRuns: 120 });
    },
  );

  test('Hard finishes a 50 × 50 salvo match of thirty ships', () => {
    const ships = Array.from({ length: 30 }, (_, ship) => 8 + (ship % 3) * 10);
    expect(playOut({ size: 50, ships, salvo: true }, ['easy', 'hard'], 1).winner).toBe(1);
  });

  test('each level beats the one below it more often than not', () => {
    const winsOf = (levels) =>
      Array.from({ length: 60 }, (_, seed) => playOut({}, levels, seed).winner).filter((winner) => winner === 1).length;
    expect(winsOf(['easy', 'normal'])).toBeGreaterThan(30);
    expect(winsOf(['normal', 'hard'])).toBeGreaterThan(30);
  });

  test.each(['easy', 'normal', 'hard'])('%s finishes what it hits, and remembers no other match', (level) => {
    const { all, view } = atSea();
    all('A2', 'F6', 'A3', 'F5');
    const bot = createBot('fleet', level, 1);
    const shot = bot(view());
    expect(['A1', 'A4']).toContain(shot.at[0]);
    playOut({}, [level, level], 1);
    expect(bot(view())).toEqual(shot);
  });
});
