import { inspect } from './looking.ts';
import { arrive, button, heading, link, ready } from './player.ts';
import { expect, test } from './site.ts';
import { press, savedVoyage, setSail, takeStep } from './voyaging.ts';

test('a voyage is put down at its first reward, taken up with the same offer, and given up', async ({ page }) => {
  await arrive(page);
  await link(page, /^Voyage/).click();
  await button(page, 'Set sail').waitFor();
  await inspect(page, 'voyage-lobby');
  await button(page, 'Back').click();

  const id = await setSail(page, ' Seed: 2 ');
  let saved = await takeStep(page, id);
  while (saved.state.step.recruits?.length !== 0) saved = await takeStep(page, id);
  const offer = () => page.getByRole('group', { name: 'On offer' }).getByRole('button').allTextContents();
  await expect.poll(offer).toHaveLength(3);
  const offered = await offer();

  await page.goto('./');
  await heading(page, 'Ahoy').waitFor();
  await inspect(page, 'voyage-home');
  await page.locator(`a[href$="${id}"]`).first().click();
  await expect.poll(offer).toEqual(offered);
  await takeStep(page, id);
  await page.locator('.aboard').click();
  await inspect(page, 'voyage-hold');
  await page.keyboard.press('Escape');

  await button(page, 'Give up the voyage').click();
  await press(button(page, 'Yes, give up'));
  await expect(page.getByText('You turned for home.')).toBeVisible();
  await inspect(page, 'voyage-lost');
  await page.goto('./');
  await expect(link(page, /^Voyage/)).toContainText('0 wins · 1 loss');
  await page.goto('#/records?game=voyage');
  await inspect(page, 'voyage-records');
});

test('a newcomer who follows a link is welcomed, and sails only on a second press, or by keys', async ({ page }) => {
  await page.goto('#/voyage?seed=2');
  await page.getByLabel('What’s your name?').fill('Ana');
  await button(page, 'Set sail').click();
  await expect(page.getByLabel('Seed, or')).toHaveValue('2');
  await button(page, 'Set sail').click();
  await ready(button(page, /^Take/));
  for (const key of ['2', 'Enter']) await page.keyboard.press(key);
  await ready(button(page, /^Sail to/));
  await page.locator('.place[aria-pressed=true]').click();
  const id = page.url().split('/').at(-1);
  expect(await savedVoyage(page, id)).toMatchObject({ captain: { name: 'Ana' }, stops: 0 });
  for (const key of ['3', 'Enter']) await page.keyboard.press(key);
  await expect.poll(async () => (await savedVoyage(page, id)).state.route).toEqual([2]);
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
