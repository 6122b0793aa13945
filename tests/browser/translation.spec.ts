import { BACKUP } from '../storage/fixtures.ts';
import { awaitTurn, openOrders, playToTheEnd, playTurns, result, startBattle } from './duelling.ts';
import { arrive, button, link, ready, restore } from './player.ts';
import { prompt, startClassic } from './raiding.ts';
import { expect, test } from './site.ts';
import { translate } from './translator.ts';
import { setSail } from './voyaging.ts';

/** Expects a part of the page to be wholly translated, and to say what it says after a reload, in English. */
async function expectTrue(page, selector) {
  const words = () => page.locator(selector).allTextContents();
  await expect.poll(async () => (await words()).join()).toMatch(/^[^a-z]+$/);
  const shown = await words();
  await page.reload();
  await expect.poll(async () => (await words()).map((text) => text.toUpperCase())).toEqual(shown);
}

for (const browser of ['Chrome', 'Firefox']) {
  test(`translated by ${browser}, a duel shows the true health, orders, log and result`, async ({ page }) => {
    await arrive(page);
    await startBattle(page);
    await translate(page, browser);
    await expect(page.locator('.owner').first()).toHaveText(/^[A-Z ]+$/);
    await button(page, /Switch/i).click();
    await openOrders(page).first().click();
    await playTurns(page, 4);
    await awaitTurn(page);
    await expectTrue(page, 'h1, .team-card, .orders, .log');
    await translate(page, browser);
    await playToTheEnd(page);
    await expect(result(page)).toContainText('THE BATTLE TOOK');
    await expectTrue(page, '.result');
  });
}

test('translated, Fleet shows the true ships, turn and log', async ({ page }) => {
  await arrive(page);
  await translate(page, 'Chrome');
  await link(page, /^Fleet/i).click();
  for (const name of [/^Place ships/i, /^Place at random/i, /^Ready/i]) await button(page, name).click();
  const board = page.locator('.target [role=grid]');
  for (let shot = 0; shot < 6; shot++) {
    await ready(board);
    await board
      .getByRole('gridcell')
      .nth(shot * 11)
      .click();
    await expect(page.locator('.log p').nth(2 * shot + 1)).toBeAttached();
  }
  await ready(board);
  await expectTrue(page, 'h1, .ship-list, .log, .tools');
});

test('translated, a raid shows the true clock, health and troops', async ({ page }) => {
  await arrive(page);
  await translate(page, 'Chrome');
  await startClassic(page);
  for (const key of '1124') await page.keyboard.press(key);
  await expect(page.getByRole('timer')).toHaveText(/^4:5[0-8]$/);
  await button(page, 'Pause').click();
  await expect(prompt(page)).toHaveText(/^PAUSED/);
  await expectTrue(page, '.raid-status, .cards, .prompt');
});

test('translated, a voyage shows the true crew and briefing', async ({ page }) => {
  await arrive(page);
  await setSail(page, '2');
  await translate(page, 'Chrome');
  await ready(button(page, /^TAKE/));
  await page.locator('.candidates button').last().click();
  await button(page, /^TAKE/).click();
  await ready(button(page, /^SAIL TO/));
  await page.locator('[data-standing="in reach"]').last().click();
  await page.locator('[data-standing="in reach"]').first().click();
  await expectTrue(page, 'h1, .aboard, .briefing h2, .garrison');
});

test('translated, Records shows the true figures of each game', async ({ page }) => {
  await restore(page, BACKUP);
  await link(page, 'Records').click();
  for (const game of [/Fleet/i, /Raid/i, /Duel/i]) {
    await page.locator('.figures').last().waitFor();
    await translate(page, 'Chrome');
    await page.getByRole('radio', { name: game }).click();
    await expect(page.getByRole('radio', { name: game })).toBeChecked();
    await expectTrue(page, '.figures, .rivals, .past-matches');
  }
});
