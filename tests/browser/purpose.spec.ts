import { arrive, button, link } from './player.ts';
import { expect, test } from './site.ts';
import { press, setSail, takeStep } from './voyaging.ts';

test('a voyage’s battle has its own tips, warning and way on, and its replay leads back to the voyage', async ({
  page,
}) => {
  await arrive(page);
  const id = await setSail(page, '2');
  while (!(await takeStep(page, id)).live);
  const orders = link(page, 'To the battle');
  await orders.or(button(page, 'Menu')).waitFor();
  if (await orders.isVisible()) await press(orders);
  await expect(page.getByText('Take turns to use an ability.')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await button(page, 'Menu').click();
  await button(page, 'Give up').click();
  await expect(page.getByRole('dialog')).toContainText('The match ends now, and your voyage with it.');
  await button(page, 'Yes, give up').click();
  await expect(link(page, 'See how it ended')).toHaveAttribute('href', `#/voyage/${id}`);
  await expect(page.getByText('Ana’s record')).toHaveCount(0);
  await expect(page.getByText('Take turns to use an ability.')).toBeHidden();

  // Opened by its address, the replay has no screen before it.
  await page.goto(await link(page, 'Watch or send it').getAttribute('href'));
  await button(page, 'Back').click();
  await expect(page).toHaveURL(new RegExp(`#/voyage/${id}$`));
});
