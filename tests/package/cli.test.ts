import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createBot, monsters, resumeMatch, startMatch } from '../../src/index.ts';
import { occupyPort, run } from './command.ts';

const CASES = readFileSync('tests/fixtures/arena-cases.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const { battle, log } = CASES[3];
const clean = JSON.stringify(battle, null, 2);
const printed = (lines) => ({ stdout: `${lines.join('\n')}\n`, stderr: '', status: 0 });
const refused = (message) => ({
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${message}[^\\n]*\\n$`)),
  status: 1,
});

describe('arena', () => {
  test.each([
    ['clean', clean],
    ['with a byte-order mark and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    [
      'with types in any case, and spaced',
      clean.replace('"Fire"', '"fire"').replaceAll('"Water"', '" WATER "').replace('"smart"', '"Smart"'),
    ],
    ['with extra fields', clean.replaceAll('"name"', '"notes": [1], "name"')],
  ])('prints the log of a file that is %s', (_, file) => expect(run(['arena', '-'], file)).toEqual(printed(log)));

  test('keeps names in any script, and markup', () => {
    const rename = (text) => text.replaceAll('GrassGolem', '<b>草 تنين 👩‍🚀</b>');
    expect(run(['arena', '-'], rename(clean))).toEqual(printed(log.map(rename)));
  });

  test('lets no control character out, in a log or in a message', () => {
    const hostile = clean.replace('GrassGolem', '\\u001b[2J\\n\\u009b');
    expect(run(['arena', '-'], hostile)).toEqual(
      printed(log.map((line) => line.replaceAll('GrassGolem', '\ufffd[2J\ufffd\ufffd'))),
    );
    expect(run(['arena', '-'], hostile.replace('120', '0')).stderr.trim()).toMatch(/^\P{Cc}+not 0\.$/u);
  });

  test('--rules overrides the file', () => {
    expect(run(['arena', '-', '--rules', 'basic'], clean).stdout).toContain(
      'FireDragon attacks WaterSerpent for 20 damage. ',
    );
  });

  test('piping into head prints no error', () => {
    const long = { teams: ['A', 'B'].map((name) => ({ name, monsters: [{ name, health: 400_000, attack: 1 }] })) };
    const output = execSync('{ node dist/node/cli.js arena - | head -n 1; } 2>&1', { input: JSON.stringify(long) });
    expect(String(output)).toBe('Battle begins: A vs B\n');
  });

  test.each([
    [['arena', '-'], '{\n "teams": [}', 'not valid JSON at line 2, column 12'],
    [['arena', '-'], clean.replace('120', '1.5'), 'team 1 ."Elements"., monster 3 ."GrassGolem"., health must be'],
    [['arena', '-'], ' '.repeat(33 * 2 ** 20), 'over the limit of 32 MB'],
    [['arena', '-'], clean.replace(/"health": \d+/g, '"health": 1e9'), 'over the limit of 1,000,000 attacks'],
    [['arena', '-', '--rules', 'fair'], clean, '--rules must be "basic" or "types" or "smart"'],
    [['arena', 'nowhere.json'], '', 'there is no such file'],
    [['arena', 'docs'], '', 'it is a folder'],
    [['arena'], '', 'Name one file'],
    [['arena', '--fast'], '', "Unknown option '--fast'. See --help"],
    [['brawl'], '', 'There is no command "brawl"'],
    [['--port', 'x'], '', '--port must be a whole number'],
  ])('%j gives one message, no log, and exit code 1 (%#)', (args, input, message) => {
    expect(run(args, input)).toEqual(refused(message));
  });
});

test.each([[[]], [['arena']], [['fleet']], [['replay']]])('%j has --help', (args) => {
  expect(run([...args, '--help'])).toMatchObject({
    stdout: expect.stringContaining(`Usage: skirmish-isles ${args}`),
    status: 0,
  });
});

test('a busy port is an error', async () => {
  const { port, release } = await occupyPort();
  expect(run(['--port', String(port)])).toEqual(refused(`Port ${port} is busy`));
  await release();
});

describe('the library and replay', () => {
  const match = startMatch(
    'duel',
    { teams: [monsters.slice(0, 3), monsters.slice(9, 12)].map((team) => team.map(({ id }) => id)) },
    42,
  );
  const bot = createBot('duel', 'normal', 7);
  while (!match.outcome()) match.play(match.waitingFor(), bot(match.view(match.waitingFor())));
  const record = match.record();

  test('a record plays to its outcome', () => {
    expect(resumeMatch(record).outcome()).toEqual(match.outcome());
    expect(run(['replay', '-'], JSON.stringify(record))).toEqual(printed([JSON.stringify(match.outcome())]));
  });

  test('an altered outcome fails', () => {
    const altered = { ...record, outcome: { ...record.outcome, turns: 1 } };
    expect(run(['replay', '-'], JSON.stringify(altered))).toEqual(refused('but playing it again gives'));
  });

  test.each([
    [() => startMatch('chess'), 'The game must be "duel"'],
    [() => startMatch('duel', {}, 2 ** 32), 'The seed must be a whole number from 0 to 4,294,967,295'],
    [() => createBot('duel', 'brutal', 1), 'level must be "easy" or "normal" or "hard"'],
    [() => resumeMatch(null), 'The record must be an object'],
    [() => resumeMatch({ ...record, commands: 3 }), 'commands must be a list'],
  ])('bad arguments name the field (%#)', (call, message) => expect(call).toThrow(message));
});
