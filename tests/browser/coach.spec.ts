import { awaitTurn, openDuel, pickTeam, playToTheEnd, result } from './duelling.ts';
import { inspect } from './looking.ts';
import { arrive, button, giveUp, link, logLines, radio } from './player.ts';
import { expect, test } from './site.ts';

test('a duel against Hard has hints, is marked as assisted, and is reviewed', async ({ page }) => {
  await arrive(page);
  await openDuel(page);
  await radio(page, 'Level', 'Hard').click();
  await button(page, 'Pick teams').click();
  await pickTeam(page);
  await button(page, /^Lead with/).click();
  await button(page, 'Hint').click();
  const hinted = await page.locator('.hinted .name').innerText();
  await expect(page.getByText(/^Hint:/)).toContainText(hinted.replace(/^\d\s*/, ''));
  await page.locator('.hinted').click();
  await awaitTurn(page);

  await page.reload();
  await playToTheEnd(page);
  await expect(result(page)).toContainText('Assisted by hints.');
  await button(page, 'Review').click();
  const review = page.getByRole('dialog');
  await expect(review.getByRole('listitem').first()).toContainText(/Ana chose to .* \(\d+%\)\. Better: .* \(\d+%\)/, {
    timeout: 60_000,
  });
  await expect(review.getByRole('img')).toHaveAccessibleName(/^Ana’s winning chances after each turn: (\d+%, ){10}/);
  await inspect(page, 'review');
});

test('Fleet has hints, and a heat map of each shot', async ({ page }) => {
  await arrive(page);
  await link(page, /^Fleet/).click();
  for (const name of ['Place ships', 'Place at random', 'Ready']) await button(page, name).click();
  await page.locator('.target [data-cell="0"]').click();
  for (let shot = 0; shot < 10; shot++) {
    await button(page, 'Hint').click();
    await button(page, /^Fire at/).click();
  }
  await expect.poll(async () => (await logLines(page)).length).toBe(24);
  await giveUp(page);
  await expect(result(page)).toContainText('Assisted by hints.');
  await button(page, 'Review').click();
  // A corner is in 2 of the berths of each ship: about 7% in all, and a little more for those who favour the rim.
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(
    /^Ana fired at A1 \([89]%\)\. The likeliest cell was [EF][56] \(2\d%\)\.$/,
  );
  await page.getByRole('slider').fill('9');
  await inspect(page, 'heat-map');
});
