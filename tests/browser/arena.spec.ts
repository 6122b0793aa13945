import { readFileSync } from 'node:fs';
import { FILE_CHART } from '../../src/ecs/type-chart.ts';
import { inspect } from './looking.ts';
import { arrive, button, downloaded, link, logLines, radio, upload } from './player.ts';
import { expect, test } from './site.ts';

const { battle, log } = JSON.parse(readFileSync('tests/fixtures/arena-cases.jsonl', 'utf8').split('\n')[3]);

async function openArena(page, speed = 'Instant') {
  await arrive(page, { speed });
  await link(page, /^Arena/).click();
}

async function openFile(page, contents) {
  await upload(page, button(page, 'Open'), JSON.stringify(contents));
  await expect(page.getByRole('status')).toContainText('Loaded');
}

const monsterRow = (page, team, place) =>
  page.getByRole('region', { name: team }).getByRole('group', { name: `Monster ${place}` });

test('a file is fought to its exact log, which can be stepped, copied and downloaded', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openArena(page, 'Fast');
  await openFile(page, battle);
  await button(page, 'Fight').click();
  await button(page, 'Pause').click();
  await page.keyboard.press('Home');
  await expect.poll(() => logLines(page)).toEqual(log.slice(0, 1));
  await button(page, 'Step').click();
  await expect.poll(() => logLines(page)).toEqual(log.slice(0, 2));
  await expect(button(page, /^Smart/)).toContainText('Who wins?');
  await button(page, 'Speed ×2').click();
  await button(page, 'Play').click();
  await expect.poll(() => logLines(page)).toEqual(log);

  await expect(button(page, /^Smart/)).toContainText(/wins\d+ attacks/);

  // A phone has the log's tools in its menu, and a large screen in its bar.
  await button(page, 'Menu').click();
  expect(await downloaded(page, button(page, 'Download the log'))).toBe(`${log.join('\n')}\n`);
  await page.setViewportSize({ width: 1440, height: 900 });
  await button(page, 'Copy the log').click();
  await page.getByText('The log is copied.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${log.join('\n')}\n`);

  await button(page, /^Basic/).click();
  await expect(page.getByRole('log')).toContainText('FireDragon attacks WaterSerpent for 20 damage. ');
  await page.goBack();
  expect(JSON.parse(await downloaded(page, button(page, 'Save')))).toEqual({ ...battle, chart: FILE_CHART });
});

test('teams are built on screen, checked by place, and kept over a reload', async ({ page }) => {
  await openArena(page);
  const first = page.getByRole('region', { name: 'First team' });
  for (let left = 3; left > 0; left--) await button(first, 'Remove').first().click();
  await button(page, 'Fight').click();
  await expect(page.getByRole('status')).toContainText('team 1 ("Reds"), monsters must list at least 1');

  await button(first, 'From Duel').click();
  await button(page, /^Wickmoth/).click();
  await button(first, 'New').click();
  const imp = monsterRow(page, 'First team', 2);
  await imp.getByLabel('Name').fill('<b>Imp</b>');
  await imp.getByLabel('Type').selectOption('Grass');
  await imp.getByLabel('Attack').fill('2.5');
  await button(page, 'Fight').click();
  await expect(page.getByRole('status')).toContainText('monster 2 ("<b>Imp</b>"), attack must be a whole number');
  await imp.getByLabel('Attack').fill(' 1,000 ');
  await button(imp, 'Move up').click();
  await radio(page, 'Rules', 'Types').click();
  await button(page, 'Fight').click();
  await page.getByRole('log').waitFor();

  await page.reload();
  await button(page, 'Fight').click();
  await expect(page.getByRole('log')).toContainText('<b>Imp</b> attacks Anchorjaw for 2000 damage (Super effective!).');
});

test('a huge battle shows progress, can be cancelled, and keeps the page small', async ({ page }) => {
  const monsters = Array.from({ length: 100_000 }, (_, place) => ({
    name: `M${place}`,
    health: 45,
    attack: 10,
    type: 'Fire',
  }));
  await openArena(page);
  await openFile(page, {
    teams: [
      { name: 'A', monsters },
      { name: 'B', monsters },
    ],
  });
  await button(page, 'Fight').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.getByRole('log')).toBeHidden();

  await button(page, 'Fight').click();
  await expect(page.getByRole('log')).toContainText('Battle ends: A wins!', { timeout: 60_000 });
  await expect(button(page, /^Smart/)).toContainText('999,999 attacks');
  expect(await page.locator('*').count()).toBeLessThan(1000);
});

test.describe('without a service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a fight says so when the worker cannot be loaded, and works once it can', async ({ page }) => {
    await openArena(page);
    await page.route('**/worker-*.js', (route) => route.abort(), { times: 1 });
    await button(page, 'Fight').click();
    await expect(page.getByText('That did not work: Part of the game could not be loaded.')).toBeVisible();
    await button(page, 'Fight').click();
    await expect(page.getByRole('log')).toContainText('Battle ends');
  });
});

test('Arena’s screens fit and are accessible', async ({ page }) => {
  await openArena(page);
  await inspect(page, 'arena-editor');
  await button(page, 'From Duel').first().click();
  await button(page, /^Wickmoth/).waitFor();
  await inspect(page, 'arena-recruits');
  await button(page, 'Close').click();
  await button(page, 'Examples').click();
  await inspect(page, 'arena-examples');
  await button(page, /^Three ways/).click();
  await button(page, 'Fight').click();
  await page.getByRole('log').waitFor();
  await inspect(page, 'arena-watch', { mustFit: true });
});
