import { readFile } from 'node:fs/promises';
import { FIGURES } from '../../src/series/voyage/content/figures.ts';
import { scoreOf } from '../../src/series/voyage/score.ts';
import { stopOf } from '../../src/series/voyage/state.ts';
import { inspect } from './looking.ts';
import { arrive, button, heading, link } from './player.ts';
import { expect, test } from './site.ts';
import { atTheLastBoss, currentCaptain, doomed, openVoyage, withFeebleFoes, won } from './voyage-states.ts';
import { dialog, press, savedVoyage, setSail, startedVoyage, takeStep } from './voyaging.ts';

test.beforeEach(({ page }) => arrive(page));

const ending = (page) => page.getByRole('region', { name: 'Result' });

async function expectTally(page, tally) {
  await page.goto('./');
  await expect(link(page, /^Voyage/)).toContainText(tally);
}

test('a voyage that is given up counts as a loss, and is in the records', async ({ page }) => {
  await takeStep(page, await setSail(page, 2));
  await button(page, 'Give up the voyage').click();
  await press(button(page, 'Yes, give up'));
  await expect(ending(page)).toContainText('You turned for home.');
  await expectTally(page, '0 wins · 1 loss');
  await page.goto('#/records?game=voyage');
  await expect(link(page, /^Ana: \d+ points/)).toBeVisible();
  await inspect(page, 'records');
});

test('a lost voyage says who beat the crew, and its battle can be watched', async ({ page }) => {
  const voyage = doomed();
  const { state } = await takeStep(page, await openVoyage(page, voyage, await currentCaptain(page)));
  const [{ name, health }] = state.step.victors;
  await expect(heading(page, 'The voyage is lost')).toBeVisible();
  await expect(ending(page)).toContainText(`${name}, with ${health} health left`);
  await expect(ending(page)).toContainText('Next:');
  await inspect(page, 'lost');
  await link(page, `Watch battle 1 at ${stopOf(voyage).name}`).click();
  await expect(heading(page, `Ana vs ${stopOf(voyage).name}`)).toBeVisible();
  await expectTally(page, '0 wins · 1 loss');
});

test('the last boss’s fall has a scene of its own, says what is opened, and leads to the next tier', async ({
  page,
}) => {
  const id = await openVoyage(page, withFeebleFoes(atTheLastBoss()), await currentCaptain(page));
  const { result, state } = await takeStep(page, id);
  await expect(heading(page, 'The isles are free!')).toBeVisible();
  await expect(ending(page)).toContainText(`${result.score.toLocaleString('en')} points`);
  for (const words of [FIGURES.tiers[1].name, 'Opened:', state.crew[0].species.name])
    await expect(ending(page).locator('.voyage-news')).toContainText(words);
  await inspect(page, 'won');
  await press(link(page, 'New voyage'));
  await expect(page.getByRole('slider')).toHaveAccessibleName(`Tier 2: ${FIGURES.tiers[1].name}`);
  await expectTally(page, '1 win · 0 losses');
});

test('an ending is shared as a picture, with a link to the same chart', async ({ page }) => {
  const voyage = won();
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => Object.assign(window, { sent: [text, files[0].type] });
  });
  await openVoyage(page, voyage);
  await button(page, 'Share').click();
  await expect
    .poll(() =>
      dialog(page)
        .getByRole('img')
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(500);
  await inspect(page, 'sharing');
  const text = await dialog(page).getByRole('textbox').inputValue();
  expect(text).toContain(scoreOf(voyage).toLocaleString('en'));
  await button(dialog(page), 'Share').click();
  await expect.poll(() => page.evaluate(() => window.sent)).toEqual([text, 'image/png']);

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the picture').click()]);
  await download.saveAs(test.info().outputPath('picture.png'));
  expect((await readFile(await download.path())).toString('latin1', 1, 4)).toBe('PNG');

  await page.goto(text.split('\n').at(-1));
  await expect(page.getByLabel('Seed, or')).toHaveValue(String(voyage.seed));
  await expect(page.getByText('another edition')).toHaveCount(0);
  await button(page, 'Set sail').click();
  const { state } = await savedVoyage(page, await startedVoyage(page));
  const names = ({ chart }) => chart.flat().map(({ name }) => name);
  expect(names(state)).toEqual(names(voyage));
});
