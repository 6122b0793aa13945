import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { chromium, devices } from '@playwright/test';
import { playToTheEnd, playTurns, startBattle } from './duelling.ts';
import { useWebGl } from './graphics.ts';
import { arrive, button, heading, leaveMatch, link, logLines } from './player.ts';
import { expect, serveSite, test } from './site.ts';
import { setSail, takeStep } from './voyaging.ts';

/** The game's files are fetched one at a time, which takes long on a busy machine. */
const DOWNLOAD = { timeout: 60_000 };
const readyOffline = (page) => page.getByText('Ready to play offline').waitFor(DOWNLOAD);

test.describe('under a sub-path', () => {
  test.use({ sitePath: '/games/isles/' });

  test('after one visit, a whole battle plays with the server stopped', async ({ page, site }) => {
    await page.goto('./');
    await readyOffline(page);
    site.stop();
    await expect(fetch(site.url)).rejects.toThrow();
    await arrive(page);
    await startBattle(page);
    await playToTheEnd(page);
    expect(await page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual(['loaded', 'loaded']);
  });

  test('the browser finds nothing against installing it', async ({ site, launchOptions }) => {
    const context = await chromium.launchPersistentContext(test.info().outputPath('profile'), launchOptions);
    const page = await context.newPage();
    await page.goto(site.url);
    await readyOffline(page);
    const devTools = await context.newCDPSession(page);
    expect(await devTools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    const { data, errors, manifest } = await devTools.send('Page.getAppManifest');
    expect(data).toContain('"maskable"');
    expect(errors).toEqual([]);
    expect(manifest.shortcuts.map(({ url }) => url)).toEqual(
      ['today', 'voyage', 'duel', 'open'].map((route) => `${site.url}#/${route}`),
    );
    await context.close();
  });
});

async function serveCopy(path) {
  const folder = test.info().outputPath('site');
  await cp('dist/web', folder, { recursive: true });
  return { folder, site: await serveSite(folder, path) };
}

/** Gives every script a new name, as a build of changed code does, and takes the old ones off the server. */
async function deployNextRelease(folder) {
  const scripts = (await readdir(`${folder}/assets`)).filter((name) => name.endsWith('.js'));
  const renamed = (text) => scripts.reduce((sofar, name) => sofar.replaceAll(name, `next-${name}`), text);
  for (const path of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    const text = renamed(await readFile(`${folder}/${path}`, 'utf8'));
    await rm(`${folder}/${path}`);
    await writeFile(`${folder}/${renamed(path)}`, text.replace(/(url:"index\.html",revision:")/, '$1next-'));
  }
}

test('an update waits for the player, reloads only their tab, and keeps the match', async ({ page, context }) => {
  const { folder, site } = await serveCopy();
  await arrive(page, { url: site.url });
  await readyOffline(page);
  const bystander = await context.newPage();
  await bystander.goto(site.url);
  await startBattle(page);

  await deployNextRelease(folder);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await button(page, 'Update').waitFor(DOWNLOAD);
  await playTurns(page, 2);
  await link(bystander, 'Records').click();
  await expect(heading(bystander, 'Records')).toBeVisible();
  const log = await logLines(page);
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await expect.poll(() => logLines(page)).toEqual(log);
  await expect(page.locator('script[src*="next-"]')).toBeAttached();
  await playTurns(page, 1);
  await expect(bystander.getByText('updated in another tab')).toBeVisible();

  // The other tab plays on with the old release's screens, scene and worker, which the server no longer has.
  site.stop();
  await button(bystander, 'Back').click();
  await link(bystander, /Ana vs/).click();
  await playTurns(bystander, 2);
  await expect(bystander.locator('canvas')).toBeVisible();
  await expect(bystander.locator('script[src*="next-"]')).not.toBeAttached();
});

test('a game left open finds an update, and keeps no old files when it is the only tab', async ({ page }) => {
  const { folder, site } = await serveCopy();
  await page.clock.install();
  await page.goto(site.url);
  await readyOffline(page);
  await deployNextRelease(folder);
  await page.clock.fastForward('31:00');
  await button(page, 'Update').waitFor(DOWNLOAD);
  // A request that comes as the old worker stops starts it again.
  await button(page, 'Update').evaluate((update) =>
    update.addEventListener('click', () => {
      for (let delay = 0; delay < 300; delay += 10) setTimeout(() => fetch('icon.svg').catch(() => {}), delay);
    }),
  );
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await expect(page.locator('script[src*="next-"]')).toBeAttached();
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  site.stop();
});

test('other pages in the folder are left alone, and the game opens offline at each of its addresses', async ({
  page,
}) => {
  const { folder, site } = await serveCopy('/games/');
  await writeFile(`${folder}/about.html`, '<link rel="icon" href="icon.svg"><h1>About this site</h1>');
  await page.goto(site.url);
  await readyOffline(page);
  const about = await page.goto(`${site.url}about.html`);
  expect(about.fromServiceWorker()).toBe(false);
  await expect(heading(page, 'About this site')).toBeVisible();
  site.stop();
  for (const address of ['', 'index.html', '?from=chat', 'index.html?a=1&b#/']) {
    await page.goto(site.url + address);
    await expect(button(page, 'Set sail')).toBeVisible();
  }
});

test('the home screen needs at most 40 KB of gzipped JavaScript, and no Excalibur', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Play as Guest').click();
  await link(page, /^Duel/).hover();
  await readyOffline(page);
  const paths = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  // Music and effects are fetched after a tap, and the screen does not wait for them.
  const scripts = await Promise.all(
    paths
      .filter((path) => path.endsWith('.js') && !path.includes('/audio-'))
      .map((path) => readFile(`dist/web${path}`)),
  );
  const bytes = scripts.reduce((total, script) => total + gzipSync(script).length, 0);
  console.log(`The home screen loads ${bytes} bytes of gzipped JavaScript.`);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThanOrEqual(40_000);
  expect(scripts.join()).not.toMatch(/excalibur/i);
});

test('everything that is needed offline is at most 950 KB gzipped', async () => {
  const entries = await readdir('dist/web', { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile() && !entry.parentPath.endsWith('screenshots'))
    .map(({ parentPath, name }) => readFile(`${parentPath}/${name}`));
  const bytes = (await Promise.all(files)).reduce((total, file) => total + gzipSync(file).length, 0);
  console.log(`The whole game is ${bytes} bytes gzipped.`);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(950_000);
});

test('a menu at rest draws no frames, also after a battle', async ({ page }) => {
  await page.addInitScript(() => {
    const { requestAnimationFrame } = window;
    window.frameCount = 0;
    window.requestAnimationFrame = (draw) => {
      window.frameCount++;
      return requestAnimationFrame(draw);
    };
  });
  const activity = () =>
    page.evaluate(async () => {
      const before = window.frameCount;
      await new Promise((resolve) => setTimeout(resolve, 400));
      return (
        window.frameCount - before + document.getAnimations().filter(({ playState }) => playState === 'running').length
      );
    });
  await arrive(page, { speed: 'Normal' });
  await startBattle(page);
  await page.locator('canvas').waitFor();
  expect(await page.evaluate(() => window.frameCount)).toBeGreaterThan(0);
  await leaveMatch(page);
  const games = ['voyage', 'duel', 'arena', 'arena/puzzles', 'fleet', 'raid'];
  for (const menu of ['', ...games, 'today', 'logbook', 'records', 'players', 'settings']) {
    await page.goto(`#/${menu}`);
    await page.locator('h1').waitFor();
    await expect.poll(activity, { message: `#/${menu} comes to rest` }).toBe(0);
  }
  await page.goto('#/');
  await takeStep(page, await setSail(page, '2'));
  await page.locator('.sea-chart canvas').waitFor();
  await expect.poll(activity, { message: 'The sea chart comes to rest' }).toBe(0);
});

test('the content security policy is in force', async ({ page, faults }) => {
  await page.goto('./');
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(faults.splice(0).join()).toContain('Content Security Policy');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent });

  test('Install gives instructions', async ({ page }) => {
    await arrive(page);
    await button(page, 'Install').click();
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
  });
});

test.describe('with a graphics card', () => {
  test('the scene is drawn with WebGL, and comes back after its context is lost', async ({ page }) => {
    await useWebGl(page);
    await arrive(page);
    await startBattle(page);
    const canvas = page.locator('canvas');
    const spot = () => page.locator('.spot').first().screenshot();
    await expect.poll(async () => (await spot()).length).toBeGreaterThan(10_000);
    const before = await spot();
    await canvas.evaluate((element) => {
      element.dataset.lost = '';
      element.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    });
    await expect(canvas).not.toHaveAttribute('data-lost');
    await expect.poll(async () => before.equals(await spot())).toBe(true);
  });
});
