import { editorCells, exportedVillage } from './building.ts';
import { result } from './duelling.ts';
import { inspect } from './looking.ts';
import { arrive, button, heading, link, radio, upload } from './player.ts';
import { playOut } from './raiding.ts';
import { expect, test } from './site.ts';

const report = (page) => page.getByRole('status').last();

async function playAs(page, name) {
  await page.goto('#/players');
  await radio(page, 'Playing as', name).click();
  await page.goto('#/');
  await heading(page, `Ahoy, ${name}!`).waitFor();
}

async function newVillage(page) {
  await arrive(page);
  await page.goto('#/raid/villages');
  await button(page, 'New village').click();
  const { pointOf } = await editorCells(page);
  const place = async (tool, ...spots) => {
    await button(page, tool).click();
    for (const spot of spots) await page.mouse.click(...Object.values(pointOf(...spot)));
  };
  const draw = async (first, ...others) => {
    await page.mouse.move(...Object.values(pointOf(...first)));
    await page.mouse.down();
    for (const spot of others) await page.mouse.move(...Object.values(pointOf(...spot)), { steps: 2 });
    await page.mouse.up();
  };
  return { place, draw };
}

test('a village is built, moved to another isle, exported and imported', async ({ page }) => {
  const { place, draw } = await newVillage(page);
  await draw([9, 6], [9, 15]);
  await place('Ballista', [3, 10], [20, 16], [13, 11]);
  await expect(report(page)).toContainText('overlaps the town hall');
  await button(page, 'Undo').click();
  await page.getByRole('application').focus();
  for (const key of ['v', ...new Array(5).fill('ArrowDown'), 'Enter', '7', 'ArrowLeft', 'Enter'])
    await page.keyboard.press(key);
  await expect(page.getByText('168 gold left')).toBeVisible();
  await inspect(page, 'village-editor', { mustFit: true });

  await button(page, 'More').click();
  await page.getByLabel('Name').fill('<b>Fort</b>');
  await radio(page, 'Land', 'Ash').click();
  await radio(page, 'A star is for razing the', 'Vault').click();
  await radio(page, 'Size', 'Small').click();
  await expect(report(page)).toContainText('would not fit a small isle');
  await expect(radio(page, 'Size', 'Medium')).toBeChecked();
  await radio(page, 'Size', 'Large').click();
  await inspect(page, 'isle');
  await button(page, 'Close').click();
  const village = await exportedVillage(page);
  expect(village).toMatchObject({ format: 2, name: '<b>Fort</b>', land: 'ash', aim: 'vault', rules: { budget: 320 } });
  expect(village.structures.slice(-3)).toEqual([
    { kind: 'ballista', row: 8, column: 19 },
    { kind: 'vault', row: 23, column: 20 },
    { kind: 'trap', row: 23, column: 19 },
  ]);
  await button(page, 'More').click();
  await button(page, 'Delete').click();
  await button(page, 'Yes, delete').click();

  const withMore = (...more) => JSON.stringify({ ...village, structures: [...village.structures, ...more] });
  const ballistas = Array.from({ length: 9 }, (_, index) => ({ kind: 'ballista', row: 3, column: 3 + index }));
  await upload(page, button(page, 'Import'), withMore(...ballistas));
  await expect(report(page)).toContainText('it costs 322, which is over the budget of 320');
  await upload(page, button(page, 'Import'), withMore({ kind: 'catapult', row: 3, column: 3 }));
  await expect(report(page)).toContainText('catapult');
  await upload(page, button(page, 'Import'), withMore());
  await button(page, /^<b>Fort<\/b>/).waitFor();
  await inspect(page, 'villages');
  await button(page, /^<b>Fort<\/b>/).click();
  await button(page, 'Open it in the editor').click();
  await button(page, 'Let the computer raid it').click();
  await expect(report(page)).toContainText('The computer took ★★★', { timeout: 60_000 });
});

test('a friend raids a sent village and sends the replay back, and its builder sees the breach', async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => {
      window.shared = url;
    };
  });
  const shared = async () => (await page.waitForFunction(() => window.shared)).jsonValue();
  const { draw } = await newVillage(page);
  await draw([11, 9], [11, 13], [16, 13], [16, 9], [11, 9]);
  await button(page, 'Send to a friend').click();
  await button(page, 'Share').click();
  const villageLink = await shared();
  await button(page, 'Close').click();

  await page.goto('#/players');
  await page.getByLabel('New player').fill('Ben');
  await button(page, 'Add').click();
  await playAs(page, 'Ben');
  await page.goto(villageLink);
  await button(page, 'Raid it').click();
  await button(page, 'Raid!').click();
  await page.getByRole('timer').waitFor();
  for (const key of [...'111f']) await page.keyboard.press(key);
  await playOut(page);
  await expect(result(page)).toContainText('Village razed!');
  await page.evaluate(() => delete window.shared);
  await button(page, 'Send the replay back').click();
  const replayLink = await shared();

  await playAs(page, 'Ana');
  await page.goto(replayLink);
  await expect(heading(page, 'Ben vs Ana’s isle')).toBeVisible();
  await expect(page.getByText('The walls gave way in 1 place.')).toBeVisible();
  await inspect(page, 'builders-report', { mustFit: true });
  await link(page, 'See where').click();
  await expect(report(page)).toHaveText('The walls gave way in 1 place.');
  await page.screenshot({ path: test.info().outputPath('breaches.png') });
});
