import { arrive, button, link } from './player.ts';
import { expect, test } from './site.ts';
import { arrivedAt, currentCaptain, openVoyage } from './voyage-states.ts';
import { confirm, press } from './voyaging.ts';

test('a voyage’s battle has its own tips, warning and way on, and its replay leads back to the voyage', async ({
  page,
}) => {
  await arrive(page);
  const id = await openVoyage(page, arrivedAt('isle'), await currentCaptain(page));
  await press(confirm(page));
  await press(button(page, /^Lead with/));
  const tip = page.getByText('The foe shows its next move');
  await expect(tip).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await button(page, 'Menu').click();
  await button(page, 'Give up').click();
  await expect(page.getByRole('dialog')).toContainText('The match ends now, and your voyage with it.');
  await button(page, 'Yes, give up').click();
  await expect(link(page, 'See how it ended')).toHaveAttribute('href', `#/voyage/${id}`);
  await expect(page.getByText('Ana’s record')).toHaveCount(0);
  await expect(tip).toBeHidden();

  // Opened by its address, the replay has no screen before it.
  await page.goto(await link(page, 'Watch or send it').getAttribute('href'));
  await button(page, 'Back').click();
  await expect(page).toHaveURL(new RegExp(`#/voyage/${id}$`));
});
