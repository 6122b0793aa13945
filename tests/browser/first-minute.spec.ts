import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { openOrders, result } from './duelling.ts';
import { inspect } from './looking.ts';
import { button, giveUp, heading, link, stored, tap } from './player.ts';
import { expect, test } from './site.ts';

/** The words that a sighted player is shown. Figures and symbols are not words. */
function visibleWords() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const words = [];
  while (texts.nextNode()) {
    const { parentElement, data } = texts.currentNode;
    if (parentElement.checkVisibility({ visibilityProperty: true }) && !parentElement.closest('.visually-hidden'))
      words.push(...(data.match(/\p{L}[\p{L}’]*/gu) ?? []));
  }
  return words;
}

const movesStored = async (page) => {
  const { record } = await stored(page, `unfinished:${page.url().split('/').at(-1)}`);
  return record.commands.filter(({ seat, command }) => seat === 0 && command.kind === 'ability').length;
};

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('two taps make a move, with under 60 words read and at most 350 KB fetched', async ({ page }) => {
    const paths = new Set<string>();
    // A page's own requests, and its workers', but not the service worker's precache.
    page.on('request', (request) => request.url().startsWith('http') && paths.add(new URL(request.url()).pathname));
    await page.goto('./');
    await page.getByText('Ready to play offline').waitFor();
    const words = await page.evaluate(visibleWords);
    await tap(button(page, 'Play'));
    await openOrders(page).first().waitFor();
    await page.locator('canvas').waitFor();
    await page.waitForLoadState('networkidle');
    words.push(...(await page.evaluate(visibleWords)));
    const files = await Promise.all(
      [...paths].map((path) => readFile(`dist/web${path === '/' ? '/index.html' : path}`)),
    );
    await tap(button(page, /Squirt/));
    await expect.poll(() => movesStored(page)).toBe(1);

    const bytes = files.reduce((total, file) => total + gzipSync(file).length, 0);
    console.log(`The first move needs ${bytes} bytes gzipped, in ${files.length} files, and ${words.length} words.`);
    expect([...paths].join()).toMatch(/stage-.*\.js/);
    expect(bytes).toBeLessThanOrEqual(350_000);
    expect(words.length, words.join(' ')).toBeLessThan(60);
  });
});

test('following the tips wins the first Duel, whose win goes to a name and leads to a voyage', async ({ page }) => {
  await page.goto('./');
  await inspect(page, 'first-screen', { mustFit: true });
  await button(page, 'Play').dblclick();
  const follow = async (tip, ...presses) => {
    await expect(page.getByText(tip)).toBeVisible();
    for (const name of presses) await button(page, name).click();
  };
  await openOrders(page).first().waitFor();
  await inspect(page, 'first-turn', { mustFit: true });
  await follow('Tap Squirt!', /Squirt/);
  await follow('the foe shows its next move', /Squirt/);
  await page.getByText('Switch to Wickmoth!').waitFor();
  await page.reload();
  await follow('Switch to Wickmoth!', /Switch$/, /^2\s*Wickmoth/);
  await follow('Set it burning', /Drip Wax/);
  await inspect(page, 'first-duel', { mustFit: true });
  await follow('Now Fan Flames does double!', /Fan Flames/);
  await expect(result(page)).toContainText('Victory!');
  await inspect(page, 'first-result');

  await button(page, 'Keep this win under your name').click();
  await page.getByLabel('What’s your name?').fill('Ana');
  await button(page, 'Keep it').click();
  await link(page, 'New feat').click();
  await expect(page.locator('.standing')).toContainText(/^Ana1 of \d+ feats/);
  await page.goBack();
  await link(page, 'Start a voyage').click();
  await button(page, 'Set sail').click();
  await page.waitForURL(/voyage\/./);
  await page.goto('./');
  await expect(heading(page, 'Ahoy, Ana!')).toBeVisible();
  await expect(link(page, /^Duel/)).toContainText('1 win · 0 losses');
  await expect(page.getByRole('region', { name: 'Continue' }).getByRole('link')).toHaveText([/^Ana’s voyage/]);
  await inspect(page, 'home');
});

test('no form and no page of rules comes first, from any link', async ({ page }) => {
  const puzzles = ['today', 'today/2026-12-01/duel', 'practice/hunt/1/7', 'arena/puzzles'];
  await page.clock.setFixedTime(new Date(2027, 0, 13));
  for (const path of ['duel', 'fleet', 'raid', 'raid/conquest', 'arena', 'voyage', 'voyage?seed=7', ...puzzles]) {
    await page.goto('about:blank');
    await page.goto(`./#/${path}`);
    await page.locator('main').getByRole('heading', { level: 1 }).waitFor();
    await page.waitForLoadState('networkidle');
    await expect(page.getByRole('dialog'), path).toHaveCount(0);
    await expect(page.getByLabel('What’s your name?'), path).toHaveCount(0);
  }
});

test('after a first visit by a link, home shows what waits above the welcome, and a name takes it', async ({
  page,
}) => {
  await page.goto('./#/today');
  await link(page, /^Hunt/).click();
  await page.getByRole('gridcell').first().click();
  await expect.poll(() => stored(page, 'puzzles:')).toBeDefined();
  await page.goto('./#/voyage');
  await button(page, 'Set sail').click();
  await page.waitForURL(/voyage\/./);
  await page.goto('./');
  await expect(link(page, /^Guest’s voyage/)).toBeVisible();
  await expect(link(page, /^Today’s puzzles/)).toBeVisible();
  await inspect(page, 'welcome-after-link');
  await page.getByLabel('What’s your name?').fill('Ana');
  await button(page, 'Set sail').click();
  await expect(link(page, /^Ana’s voyage/)).toBeVisible();
});

test('Play takes a name that was typed, and the tips end with the match', async ({ page }) => {
  await page.goto('./');
  await page.getByLabel('What’s your name?').fill('x'.repeat(21));
  await button(page, 'Play').click();
  await expect(page.locator('.name-form .problem')).toContainText('20');
  await page.getByLabel('What’s your name?').fill('Dee');
  await button(page, 'Play').click();
  await expect(heading(page, 'Dee’s turn')).toBeVisible();
  await page.getByText('Tap Squirt!').waitFor();
  await giveUp(page);
  await result(page).waitFor();
  await expect(page.getByText('Tap Squirt!')).toHaveCount(0);
  await link(page, 'All games').click();
  await expect(heading(page, 'Ahoy, Dee!')).toBeVisible();
});
