import { ROSTER, VESSELS } from '../../src/series/voyage/content/content.ts';
import { EDITION } from '../../src/series/voyage/content/edition.ts';
import { FIGURES } from '../../src/series/voyage/content/figures.ts';
import { dailySeed } from '../../src/series/voyage/seeds.ts';
import { DAILY_UNLOCKS } from '../../src/series/voyage/start.ts';
import { inspect } from './looking.ts';
import { arrive, button, link, radio, ready } from './player.ts';
import { expect, test } from './site.ts';
import { inPort, storeVoyage, won } from './voyage-states.ts';
import { confirm, offers, press, savedVoyage, startedVoyage, stopsInReach } from './voyaging.ts';

const WON_SHIP = VESSELS.find(({ feat }) => feat === 'win');
const ship = (page, { name }) => page.getByRole('radio', { name, exact: true });
const tier = (page) => page.getByRole('slider');

async function start(page) {
  await page.locator('[type=submit][form=new-voyage]').click();
  return savedVoyage(page, await startedVoyage(page));
}

/** Opens the lobby as a Guest who has won on a tier. */
async function returnVictorious(page, wonOn, query = '') {
  await page.goto('./');
  await button(page, 'Play as Guest').click();
  await link(page, /^Voyage/).waitFor();
  await storeVoyage(page, won(wonOn));
  await page.goto(`#/voyage${query}`);
}

test('a newcomer has one ship and one tier, and cannot take a harder tier from a link', async ({ page }) => {
  await arrive(page);
  await page.goto(`#/voyage?seed=7&tier=3&edition=${EDITION}`);
  await expect(page.getByText('That link’s tier is not open yet.')).toBeVisible();
  await expect(tier(page)).toHaveCount(0);
  await ship(page, WON_SHIP).click();
  await expect(page.getByText('Win a voyage to open it.')).toBeVisible();
  await inspect(page, 'lobby');
  await button(page, 'Not open yet').click({ force: true });
  await ship(page, VESSELS[0]).click();
  expect((await start(page)).state).toEqual(inPort(7));
});

test('what a Guest has opened is in the next lobby and muster, and goes to the first name alone', async ({ page }) => {
  await returnVictorious(page, 1);
  await ship(page, WON_SHIP).click();
  const { id, captain, state } = await start(page);
  expect([captain.kind, state.vessel.id]).toEqual(['guest', WON_SHIP.id]);
  expect(state.lockedRelics.length).toBeLessThan(inPort().lockedRelics.length);
  await expect(offers(page)).toHaveCount(ROSTER.monsters.length);
  await inspect(page, 'muster-of-all');
  await offers(page).last().click();
  await press(confirm(page));
  await stopsInReach(page).first().waitFor();
  expect((await savedVoyage(page, id)).state.crew).toEqual([state.step.options.at(-1).changes[0].mate]);

  // The device's first name takes what Guest played.
  for (const [name, action] of [
    ['Ana', 'Start another'],
    ['Ben', 'Not open yet'],
  ]) {
    await page.goto('#/players');
    await page.getByLabel('New player').fill(name);
    await button(page, 'Add').click();
    await radio(page, 'Playing as', name).click();
    await page.goto('#/voyage');
    await ship(page, WON_SHIP).click();
    await expect(button(page, action)).toBeVisible();
  }
});

test('today’s voyage is the same whatever has been opened', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2031, 4, 6, 12));
  await returnVictorious(page, 1);
  await ship(page, WON_SHIP).click();
  await radio(page, 'Chart', 'Today’s').click();
  await expect(ship(page, WON_SHIP)).toHaveCount(0);
  expect((await start(page)).state).toEqual(inPort(dailySeed('2031-05-06'), { unlocks: DAILY_UNLOCKS }));
  await expect(offers(page)).toHaveCount(3);
});

test('a win opens the next tier, whose hardships are named in the lobby and aboard', async ({ page }) => {
  const top = FIGURES.tiers.length;
  const hardships = FIGURES.tiers.flatMap(({ hardship }) => hardship?.name ?? []);
  await returnVictorious(page, top - 1, `?tier=${top - 1}`);
  await expect(tier(page)).toHaveAttribute('max', String(top));
  await expect(page.locator('form').getByRole('listitem')).toContainText(hardships.slice(0, -1));
  await button(page, 'A harder tier').click();
  await expect(page.locator('form').getByRole('listitem')).toContainText(hardships);
  await inspect(page, 'top-tier');
  expect(await start(page)).toMatchObject({ tier: top, tierName: FIGURES.tiers.at(-1).name });
  await page.locator('.aboard').click();
  await expect(page.getByRole('dialog').locator('.offer')).toContainText(hardships);
});

test('a newcomer who follows a link meets no form, and sails only on a second press, or by keys', async ({ page }) => {
  await page.goto(`#/voyage?seed=2&tier=1&edition=${EDITION}`);
  await expect(page.getByLabel('Seed, or')).toHaveValue('2');
  await expect(page.getByText('another edition')).toHaveCount(0);
  const { id, state } = await start(page);
  await ready(button(page, /^Take/));
  for (const key of ['2', 'Enter']) await page.keyboard.press(key);
  await ready(button(page, /^Sail to/));
  await page.locator('.place[aria-pressed=true]').click();
  expect(await savedVoyage(page, id)).toMatchObject({ captain: { kind: 'guest' }, stops: 0 });
  const lanes = state.chart[0].length;
  for (const key of [String(lanes), 'Enter']) await page.keyboard.press(key);
  await expect.poll(async () => (await savedVoyage(page, id)).state.route).toEqual([lanes - 1]);
});

test('a link from another edition says that its chart will differ, followed or pasted', async ({ page }) => {
  const warning = page.getByRole('alert').filter({ hasText: 'another edition' });
  await page.goto('#/voyage?seed=5&tier=1&edition=other');
  await expect(warning).toBeVisible();
  await page.getByLabel('Seed, or').fill('6');
  await expect(warning).toHaveCount(0);
  // The first release's links name no edition.
  await page.getByLabel('Seed, or').fill('https://example.com/#/voyage?seed=8&tier=1');
  await expect(warning).toBeVisible();
  expect((await start(page)).state.seed).toBe(8);
});

test('a link names the chart, and a seed that is none is refused', async ({ page }) => {
  await arrive(page);
  await link(page, 'Open a link').click();
  await page.getByRole('textbox').fill('Score 1,025.\nhttps://example.com/#/voyage?seed=123456&tier=1');
  await button(page, 'Open the link').click();
  await expect(page.getByLabel('Seed, or')).toHaveValue('123456');
  await page.getByLabel('Seed, or').fill('<b>x</b>');
  await button(page, 'Set sail').click();
  await expect(page.getByText(/^A seed is a whole number/)).toContainText('<b>x</b>');
});
