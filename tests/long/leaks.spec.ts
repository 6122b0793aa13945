import { playTurns, startBattle } from '../browser/duelling.ts';
import { drawn, useWebGl, watchMemory } from '../browser/graphics.ts';
import { arrive, heading, leaveMatch, link, restore } from '../browser/player.ts';
import { startClassic } from '../browser/raiding.ts';
import { expect, test } from '../browser/site.ts';
import { setSail, takeStep } from '../browser/voyaging.ts';
import { BACKUP, CONQUEST_LINKS, LINKS } from '../storage/fixtures.ts';

test.use({ deviceScaleFactor: 2 });
test.beforeEach(({ page }) => useWebGl(page));

function expectNoMorePictures(before, after) {
  console.log(test.info().title, before, after);
  expect(before.textures, 'WebGL is in use').toBeGreaterThan(0);
  expect(after.textures).toBeLessThanOrEqual(before.textures);
  // A few canvases outlast their screen, emptied.
  expect(after.canvases).toBeLessThanOrEqual(before.canvases + 10);
  expect(after.megabytes).toBeLessThan(before.megabytes + 0.1);
}

test('thirty trips between screens grow neither the heap nor the pictures', async ({ page }) => {
  const measure = await watchMemory(page);
  await restore(page, BACKUP);
  const afterTrips = async (trips) => {
    for (let trip = 0; trip < trips; trip++) {
      for (const address of [LINKS.duel, LINKS.fleet, LINKS.raid, CONQUEST_LINKS.conquest]) {
        await page.evaluate((hash) => location.replace(hash), address);
        await page.locator('canvas').waitFor();
        await page.evaluate(() => location.replace('#/'));
        await heading(page, 'Ahoy').waitFor();
      }
    }
    return measure();
  };
  // The first trips load code and compile it.
  const [before, after] = [await afterTrips(15), await afterTrips(30)];
  expectNoMorePictures(before, after);
  expect(after.heapMegabytes / before.heapMegabytes).toBeLessThan(1.1);
});

test('zooming a raid in and out three times frees its pictures', async ({ page }) => {
  const measure = await watchMemory(page);
  await arrive(page);
  await startClassic(page);
  await page.locator('canvas').waitFor();
  await drawn(page);
  const before = await measure();
  for (const way of '+-+-+-') {
    for (let step = 0; step < 3; step++) {
      await page.keyboard.press(way);
      await drawn(page);
    }
  }
  expectNoMorePictures(before, await measure());
});

test('turning the phone frees the pictures of the sea chart', async ({ page }) => {
  const measure = await watchMemory(page);
  await arrive(page);
  await takeStep(page, await setSail(page, '2'));
  await page.locator('canvas').waitFor();
  await drawn(page);
  const before = await measure();
  for (let turn = 0; turn < 6; turn++) {
    const { width, height } = page.viewportSize();
    await page.setViewportSize({ width: height, height: width });
    await drawn(page);
  }
  expectNoMorePictures(before, await measure());
});

test('the labels and particles of an animated duel are freed', async ({ page }) => {
  const measure = await watchMemory(page);
  await arrive(page, { speed: 'Fast' });
  await startBattle(page);
  await page.locator('canvas').waitFor();
  await leaveMatch(page);
  const before = await measure();
  await link(page, /Ana vs/).click();
  await playTurns(page, 5);
  await leaveMatch(page);
  expectNoMorePictures(before, await measure());
});
