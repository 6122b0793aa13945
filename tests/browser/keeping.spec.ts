import { BACKUP } from '../storage/fixtures.ts';
import { exportedVillage } from './building.ts';
import { playTurns, startBattle } from './duelling.ts';
import { inspect } from './looking.ts';
import { arrive, button, giveUp, heading, link, logLines, radio, upload } from './player.ts';
import { startClassic } from './raiding.ts';
import { expect, test } from './site.ts';

async function openArena(page) {
  await arrive(page);
  await link(page, /^Arena/).click();
}

const firstTeamName = (page) => page.locator('.team-name input').first();

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

test('moves are saved after the browser has closed the database without a word', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      window.database = this;
      return transaction.apply(this, given);
    };
  });
  await arrive(page);
  await startBattle(page);
  await page.evaluate(() => window.database.close());
  await playTurns(page, 2);
  const log = await logLines(page);
  await page.reload();
  await expect.poll(() => logLines(page)).toEqual(log);
});

test('on a slow device, an order that a raid has shown outlives the page', async ({ page, context }) => {
  await arrive(page);
  await startClassic(page);
  // The gates show once the isle is painted, which under the throttle could take most of the wait below.
  await button(page, 'Gate 1').waitFor();
  await page.keyboard.press('Space');
  const url = page.url();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 20 });
  for (const key of '111') await page.keyboard.press(key);
  await button(page, 'Barbarians, 3 left').waitFor({ timeout: 60_000 });
  await page.close();
  const next = await context.newPage();
  await next.goto(url);
  await expect(button(next, 'Barbarians, 3 left')).toBeVisible();
});

/** Keeps later writes waiting until `release` is called in the page. Holds are released in the order they were made. */
function holdWrites() {
  return new Promise((resolve) => {
    indexedDB.open('skirmish-isles').onsuccess = ({ target }) => {
      const store = target.result.transaction('entries', 'readwrite').objectStore('entries');
      const hold = {};
      window.holds = [...(window.holds ?? []), hold];
      window.release = () => window.holds.shift();
      const keepBusy = () => window.holds.includes(hold) && store.get('').addEventListener('success', keepBusy);
      keepBusy();
      resolve();
    };
  });
}

test('a raid shows no order that still waits to be saved behind another', async ({ page }) => {
  await arrive(page);
  await startClassic(page);
  await page.evaluate(holdWrites);
  await page.keyboard.press('1');
  await page.evaluate(holdWrites);
  for (const key of '11') await page.keyboard.press(key);
  await page.evaluate(() => window.release());
  await expect(button(page, 'Barbarians, 5 left')).toBeVisible();
  await page.evaluate(() => window.release());
  await expect(button(page, 'Barbarians, 3 left')).toBeVisible();
});

test('two tabs in the village editor follow each other', async ({ page }) => {
  await arrive(page);
  await page.goto('#/raid/villages');
  await button(page, 'New village').click();
  const other = await secondTab(page);
  const build = async (tab, keys) => {
    await tab.getByRole('application').focus();
    for (const key of keys) await tab.keyboard.press(key);
  };
  await build(other, [...new Array(5).fill('ArrowDown'), 'Enter']);
  await page.getByText('changed in another tab').waitFor();
  await build(page, [...new Array(2).fill('ArrowUp'), 'Enter']);
  await other.getByText('changed in another tab').waitFor();
  const { structures } = await exportedVillage(other);
  expect(structures.filter(({ kind }) => kind === 'wall')).toHaveLength(2);
});

test('a player’s Arena teams outlast an example that is fought', async ({ page }) => {
  await openArena(page);
  await firstTeamName(page).fill('Mine');
  await button(page, 'Examples').click();
  await page.locator('.example').first().click();
  await button(page, 'Fight').click();
  await page.getByRole('log').waitFor();
  await page.goto('./');
  await link(page, /^Arena/).click();
  await button(page, 'Examples').click();
  await button(page, /^Mine vs/).waitFor();
  await inspect(page, 'arena-earlier');
  await button(page, /^Mine vs/).click();
  await expect(firstTeamName(page)).toHaveValue('Mine');
});

test('an edit to thousands of monsters is kept, and a figure is changed digit by digit', async ({ page }) => {
  await openArena(page);
  const team = (name) => ({ name, monsters: new Array(1500).fill({ name: 'Imp', health: 100, attack: 5 }) });
  await upload(page, button(page, 'Open'), JSON.stringify({ teams: [team('Reds'), team('Blues')] }));
  await expect(page.getByRole('status')).toContainText('Loaded');
  const other = await secondTab(page);
  await page.getByLabel('Health').first().focus();
  for (const key of ['Home', 'Delete', '2']) await page.keyboard.press(key);
  await expect(page.getByLabel('Health').first()).toHaveValue('200');
  await expect(other.getByLabel('Health').first()).toHaveValue('200');
  await page.reload();
  await expect(page.getByLabel('Health').first()).toHaveValue('200');
});

test('a newcomer’s kept village stays secret, and becomes theirs once they give a name', async ({ page }) => {
  const { village } = BACKUP.villages[0];
  await page.goto('#/raid/villages');
  await upload(page, button(page, 'Import'), JSON.stringify(village));
  await button(page, new RegExp(`^${village.name}`)).waitFor();
  await page.reload();
  await button(page, new RegExp(`^${village.name}`)).click();
  await expect(page.getByRole('dialog')).toContainText('Opening it shows where its traps are');
  await inspect(page, 'village-secret');
  await button(page, 'Keep it secret').click();
  await expect(page.getByText('records are missing')).toHaveCount(0);

  await arrive(page);
  await page.goto('#/raid/villages');
  await expect(button(page, new RegExp(`^${village.name}`))).toBeVisible();
});

test('a player added in a lobby becomes the current one', async ({ page }) => {
  await arrive(page);
  await link(page, /^Duel/).click();
  await button(page, 'Player').click();
  await page.getByLabel('Name').fill('Ben');
  await button(page, 'Add').click();
  await expect(radio(page, 'You', 'Ben')).toBeChecked();
  await page.goto('./');
  await expect(heading(page, 'Ahoy, Ben!')).toBeVisible();
});

test('Records follows a match that ends in another tab', async ({ page }) => {
  await arrive(page);
  const other = await secondTab(page);
  await other.goto('#/records?game=duel');
  await expect(other.getByRole('definition').first()).toHaveText('–');
  await startBattle(page);
  await giveUp(page);
  await expect(link(other, /^Ana vs/)).toBeVisible();
  await expect(other.getByRole('definition').first()).toHaveText('1 loss');
});
