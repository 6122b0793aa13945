import { BACKUP } from '../storage/fixtures.ts';
import { openDuel, pickTeam, TEAM } from './duelling.ts';
import { arrive, button, heading, leaveMatch, link, radio, ready, restore, upload } from './player.ts';
import { expect, test } from './site.ts';
import { setSail } from './voyaging.ts';

test('a lead that is not yet confirmed outlasts the main menu, and Back closes the bench', async ({ page }) => {
  await arrive(page);
  await openDuel(page);
  await button(page, 'Pick teams').click();
  await pickTeam(page);
  await ready(button(page, /^Lead with/));
  await page.keyboard.press('3');
  await leaveMatch(page);
  await link(page, /Ana vs/).click();
  await button(page, `Lead with ${TEAM[2]}`).click();

  await ready(button(page, /Switch$/));
  await button(page, /Switch$/).click();
  await button(page, /Stay in$/).waitFor();
  await page.goBack();
  await expect(button(page, /Switch$/)).toBeVisible();
});

test('a voyage’s recruit and next stop stay chosen while the player is away', async ({ page }) => {
  await arrive(page);
  const id = await setSail(page, '2');
  for (const control of [button(page, /^Take/), button(page, /^Sail to/)]) {
    await ready(control);
    const first = await control.textContent();
    await page.keyboard.press('2');
    await expect(control).not.toHaveText(first);
    const chosen = await control.textContent();
    await page.goBack();
    await page.locator(`a[href$="${id}"]`).first().click();
    await expect(control).toHaveText(chosen);
    await control.click();
  }
});

test('house rules outlast a look at a usual board', async ({ page }) => {
  await arrive(page);
  await page.goto('#/fleet');
  await button(page, 'Own rules').click();
  await page.getByRole('slider').fill('30');
  await page.goBack();
  await radio(page, /^Board/, 'Quick').click();
  await expect(page.getByText('30 × 30')).toHaveCount(0);
  await radio(page, /^Board/, 'Yours').click();
  await expect(page.getByText('30 × 30, 5 ships')).toBeVisible();
});

test('a roster that was put out of use can be had back', async ({ page }) => {
  await arrive(page);
  await page.goto('#/duel/roster');
  await upload(page, button(page, 'Load'), JSON.stringify(BACKUP.roster));
  await heading(page, 'Your own roster').waitFor();
  await expect(button(page, 'Undo')).toHaveCount(0);
  await button(page, 'Use the built-in roster').click();
  await button(page, 'Undo').click();
  await heading(page, 'Your own roster').waitFor();
  await page.reload();
  await expect(heading(page, 'Your own roster')).toBeVisible();
});

test('Back from a replay returns to its row in Records', async ({ page }) => {
  await restore(page, BACKUP);
  await link(page, 'Records').click();
  const row = page.locator('a[href*="/replay/"]').last();
  await row.click();
  await page.getByRole('slider').waitFor();
  await page.goBack();
  await expect(row).toBeFocused();
});
