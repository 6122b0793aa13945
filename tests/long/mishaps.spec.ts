import { chromium } from '@playwright/test';
import { createRandom } from '../../src/ecs/random.ts';
import { awaitTurn, openOrders, playTurns, result, startBattle } from '../browser/duelling.ts';
import { pressPatiently } from '../browser/patience.ts';
import { arrive, button, downloaded, giveUp, leaveMatch, link, logLines, restore, tamper } from '../browser/player.ts';
import { expect, test } from '../browser/site.ts';
import { BACKUP } from '../storage/fixtures.ts';

const KILLS = 100;

/** Plays as fast as the page allows, and reports each state of the log as it is shown. */
function playAndReport() {
  const report = () =>
    console.debug(JSON.stringify([...document.querySelectorAll('[role=log] p')].map((line) => line.textContent)));
  new MutationObserver(report).observe(document.querySelector('[role=log]'), { childList: true, subtree: true });
  setInterval(() => document.querySelector('.orders :is(.ability, .send-in)[aria-disabled=false]')?.click(), 15);
}

async function exported(page) {
  await page.goto(`${page.url().split('#')[0]}#/players`);
  return JSON.parse(await downloaded(page, button(page, 'Export')));
}

test('killed at 100 random moments, a duel resumes with every move that was shown, and the tallies are right', async ({
  site,
  launchOptions,
}) => {
  const context = await chromium.launchPersistentContext(test.info().outputPath('profile'), launchOptions);
  await pressPatiently(context);
  const random = createRandom(7);
  let page = await context.newPage();
  await arrive(page, { url: site.url });
  await startBattle(page);
  const tally = { wins: 0, losses: 0, draws: 0 };
  for (let kill = 0; kill < KILLS; kill++) {
    let shown = await logLines(page);
    const address = page.url();
    page.on('console', (message) => {
      if (message.type() === 'debug') shown = JSON.parse(message.text());
    });
    await page.evaluate(playAndReport);
    await page.waitForTimeout(random.below(200));
    const devTools = await context.newCDPSession(page);
    await Promise.all([page.waitForEvent('crash'), void devTools.send('Page.crash').catch(() => {})]);
    await page.close();

    page = await context.newPage();
    await page.goto(address);
    const isOver = !(await awaitTurn(page));
    expect(
      (await logLines(page).then((lines) => (isOver ? page.locator('.log p').allTextContents() : lines))).slice(
        0,
        shown.length,
      ),
    ).toEqual(shown);
    if (!isOver) continue;
    tally[{ 'Victory!': 'wins', Defeat: 'losses' }[await result(page).getByRole('heading').innerText()] ?? 'draws']++;
    await link(page, 'Battle again').click();
    await button(page, /^Lead with/).click();
    await awaitTurn(page);
  }
  const { players, matches } = await exported(page);
  console.log(`${KILLS} kills over ${matches.length} duels`, tally);
  expect(players[0].tallies.duel).toEqual(tally);
  expect(matches).toHaveLength(tally.wins + tally.losses + tally.draws + 1);
  expect(matches.length).toBeGreaterThan(3);
  await context.close();
});

test('two tabs that finish different matches at once both count', async ({ page, context }) => {
  await arrive(page);
  await startBattle(page);
  const other = await context.newPage();
  await other.addInitScript(() => crypto.getRandomValues(new Uint32Array(99)));
  await other.goto('./');
  await startBattle(other);
  await Promise.all([page, other].map((tab) => giveUp(tab).then(() => result(tab).waitFor())));
  const { players, matches } = await exported(page);
  expect([players[0].tallies.duel.losses, matches.length]).toEqual([2, 2]);
});

test('with storage full, play goes on, says so, and is saved once there is room', async ({ page, context, site }) => {
  await arrive(page);
  await startBattle(page);
  const fill = (isFull) =>
    page.evaluate((isFull) => {
      window.realPut ??= IDBObjectStore.prototype.put;
      // A full disk takes the write, and then aborts its transaction.
      IDBObjectStore.prototype.put = function (...entry) {
        const request = window.realPut.apply(this, entry);
        if (isFull) request.onsuccess = () => this.transaction.abort();
        return request;
      };
    }, isFull);
  await fill(true);
  await playTurns(page, 2);
  await expect(page.getByText('This browser cannot save')).toBeVisible();
  expect(JSON.parse(await downloaded(page, button(page, 'Export'))).matches[0].record.commands.length).toBeGreaterThan(
    5,
  );
  await fill(false);
  await playTurns(page, 1);
  await expect(page.getByText('Saving works again')).toBeVisible();
  const fresh = await context.newPage();
  await fresh.goto(new URL(page.url(), site.url).href);
  await expect.poll(() => logLines(fresh)).toEqual(await logLines(page));
});

test('a damaged match is set aside, a newer release’s is left untouched, and the rest opens', async ({ page }) => {
  await restore(page, BACKUP);
  await tamper(page, 'unfinished:torn', { format: 1, id: 'torn' });
  await tamper(page, 'unfinished:future', { format: 99, moves: 'unknown' });
  await page.reload();
  await expect(page.getByText('came from a newer release')).toBeVisible();
  expect(await downloaded(page, button(page, 'Download'))).toContain('"torn"');
  await link(page, /Ana vs Guest/).click();
  await openOrders(page).first().click();
  await leaveMatch(page);
  await page.reload();
  await expect(page.getByText('came from a newer release')).toBeVisible();
  await expect(page.getByText('could not be read')).toBeHidden();
});
