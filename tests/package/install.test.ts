import { exec } from 'node:child_process';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { afterAll, beforeAll, expect, test } from 'vitest';
import playwrightConfig from '../../playwright.config.ts';
import { whileServing } from './command.ts';

const INSTALL_TIMEOUT = 600_000;
const GENERATED = ['node_modules', 'dist', 'test-results', '.git'];

// As a user's shell has it, without the settings that the npm running these tests passes down.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV$)/.test(name)));
const shell = async (command, cwd) => (await promisify(exec)(command, { cwd, env })).stdout;

let scratch;
let clone;
beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'skirmish-isles-'));
  clone = join(scratch, 'clone');
  await cp('.', clone, { recursive: true, filter: (path) => !GENERATED.includes(path) });
  await shell(
    'git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm Test',
    clone,
  );
});
afterAll(() => rm(scratch, { recursive: true, force: true }), INSTALL_TIMEOUT);

async function tarball() {
  return join(clone, (await shell('npm pack --prefer-offline', clone)).trim().split('\n').at(-1));
}

test.each([
  ['a tarball', tarball],
  ['a git URL', () => `git+${pathToFileURL(clone)}`],
])(
  'installed from %s, it serves the game, fights a battle and imports',
  async (name, source) => {
    const project = join(scratch, name);
    await mkdir(project);
    await writeFile(join(project, 'package.json'), '{ "type": "module" }');
    await shell(`npm install --prefer-offline "${await source()}"`, project);

    const { battle, log } = JSON.parse((await readFile('tests/fixtures/arena-cases.jsonl', 'utf8')).split('\n')[0]);
    await writeFile(join(project, 'battle.json'), JSON.stringify(battle));
    expect(await shell('npx --no skirmish-isles arena battle.json', project)).toBe(`${log.join('\n')}\n`);

    // The manual's own example, run and type-checked as a reader would.
    const [, example] = (await readFile('docs/bots.md', 'utf8')).match(/```js\n(.*?)```/s);
    await writeFile(join(project, 'bot.js'), example);
    expect(await shell('node bot.js', project)).toMatch(/^Won \d+ of 100/);
    await shell(
      `"${resolve('node_modules/.bin/tsc')}" --noEmit --strict --allowJs --checkJs --module nodenext bot.js`,
      project,
    );

    await whileServing(['npx', '--no', '--', 'skirmish-isles'], project, async (url) => {
      const browser = await chromium.launch(playwrightConfig.use.launchOptions);
      const page = await browser.newPage();
      await page.goto(`${url}#/arena`);
      for (const button of ['Fight', 'To the end']) await page.getByRole('button', { name: button }).click();
      expect(await page.getByRole('log').textContent()).toContain('Battle ends');
      await browser.close();
    });
  },
  INSTALL_TIMEOUT,
);
