import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { run, start } from './command.ts';

const SMALL = ['fleet', '--size', '5', '--ships', '2'];
const CLEAR = '\x1b[H\x1b[2J\x1b[3J';

test('two people play through a pipe, and bad lines cost nothing', () => {
  const { stdout, status } = run(
    SMALL,
    ['\ufeffa1 2', 'ready', 'zz', 'e5 2', 'B2,B3', '', 'b2', 'E5', 'B2', 'b 3'].join('\r\n'),
  );
  expect(stdout).toContain('would run off the board');
  expect(stdout).toContain('You have already fired at B2');
  expect(stdout).toContain('Player 1 fires at B3: sunk! Player 2 loses the Tug (B2, B3).');
  expect(stdout).toMatch(/Player 1: 2 shots, 2 hits, 100% accuracy.\n.*\nPlayer 1 wins!\n$/);
  expect(status).toBe(0);
});

test('one person plays a bot to the end', () => {
  const cells = [...'ABCDE'].flatMap((row) => [1, 2, 3, 4, 5].map((column) => row + column));
  expect(run([...SMALL, '--bot', 'Hard', '--seed', '1'], ['random', ...cells].join('\n')).stdout).toMatch(/wins!\n$/);
});

test('the end of input leaves cleanly', () => {
  expect(run(SMALL, 'a1 2')).toMatchObject({
    stdout: expect.stringMatching(/left unfinished.\n$/),
    stderr: '',
    status: 0,
  });
});

test('a fleet that cannot fit is refused', () => {
  expect(run(['fleet', '--size', '5'])).toEqual({
    stdout: '',
    stderr: expect.stringContaining('over half of a 5 × 5 board'),
    status: 1,
  });
});

test.runIf(process.platform === 'linux')('a terminal is wiped at each hand-over, and on Ctrl-C', async () => {
  const { child, printed, prints, ended } = start(SMALL, { inTerminal: true });
  const answer = async (prompt, keys) => {
    await prints(prompt);
    child.stdin.write(keys);
  };
  await answer('Player 1, place', 'C3 2\r');
  await answer('when ready', '\r\r');
  await answer('Player 2, press Enter', '');
  await setTimeout(1000);
  expect(printed.stdout).not.toContain('Player 2, place');
  await answer('Player 2, press Enter', '\r');
  await answer('Player 2, place', '\x1b[A');
  child.stdin.write('\x03');
  expect((await ended).status).toBe(0);
  const [first, second, last] = printed.stdout.split(CLEAR);
  expect(first).toContain('#  #');
  expect(second).not.toMatch(/#|C3/);
  expect(last).toContain('left unfinished');
});
