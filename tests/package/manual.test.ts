import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRoster } from '../../src/ecs/duel/roster.ts';
import { readVillage } from '../../src/ecs/raid/read-village.ts';
import { read } from '../../src/ecs/schema.ts';
import { relicSchema } from '../../src/series/voyage/relic.ts';
import { readSharedItem } from '../../src/storage/shared-item.ts';
import { run } from './command.ts';

const PAGES = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];

/** The fenced blocks in a language, each with its page. */
const examples = (language) =>
  PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/^```(\w*)\n(.*?)^```/gms)]
      .filter((block) => block[1] === language)
      .map((block) => ({ page, code: block[2] })),
  );

/** A page with a JSON example needs its reader here. */
const READERS = {
  'docs/arena.md': readSharedItem,
  'docs/rosters.md': readRoster,
  'docs/villages.md': readVillage,
  'docs/voyage-content.md': (relic) => read(relicSchema, relic, 'The relic'),
};

test.each(examples('json'))('the game reads the JSON in $page (%#)', ({ page, code }) => {
  const { ok, reason } = READERS[page](JSON.parse(code));
  expect(ok, reason).toBe(true);
});

test.each(examples('js'))('the program in $page runs as it stands (%#)', ({ code }) => {
  // Inside the checkout, the package's own name leads to its build.
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module'], { input: code, encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('Arena’s example gives the log that is printed under it', () => {
  const [battle, log] = ['json', ''].map((language) => examples(language).find(({ page }) => page === 'docs/arena.md'));
  expect(run(['arena', '-'], battle.code).stdout).toBe(log.code);
});
