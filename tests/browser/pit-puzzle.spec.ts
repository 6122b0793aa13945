import { inspect } from './looking.ts';
import { button, link, tap } from './player.ts';
import { pitSolution } from './puzzling.ts';
import { expect, test } from './site.ts';

test.use({ hasTouch: true });

test('the largest Pit is failed by touch, and then solved by keys', async ({ page }) => {
  const fighters = page.getByRole('row').getByRole('button');
  const chosen = () => fighters.locator('.rank').allTextContents();
  await page.goto('./#/practice/pit/7/1');
  await expect(fighters).toHaveCount(5);
  await inspect(page, 'choosing', { mustFit: true });

  // The bench's own order never wins.
  for (const place of [0, 1, 2, 3]) await tap(fighters.nth(place));
  await button(page, 'Fight').dblclick();
  await expect(button(page, 'Skip to the result')).toBeVisible();
  await button(page, 'Pause').click();
  await expect(page.getByRole('main')).not.toContainText(/wins|falling/);
  await tap(button(page, 'Skip to the result'));
  await expect(page.getByRole('log')).toContainText('The line-up wins!');
  await expect(page.getByText(/dealt only \d+ before falling/)).toBeVisible();
  await inspect(page, 'lost', { mustFit: true });

  await page.goBack();
  await expect.poll(chosen).toEqual(['1st', '2nd', '3rd', '4th', '']);
  await expect(page.getByText(/dealt only \d+ before falling/)).toBeVisible();
  await tap(button(page, 'Clear'));
  for (const place of pitSolution({ seed: 1, level: 6 })) await page.keyboard.press(String(place + 1));
  await button(page, 'Fight').press('Enter');
  await expect(button(page, 'Skip to the result')).toBeVisible();
  await page.keyboard.press('End');
  await expect(page.getByText(/^Solved/)).toBeVisible();

  await page.keyboard.press('Escape');
  await expect(fighters).toHaveCount(5);
  await expect(button(page, 'Fight')).toBeHidden();
  await expect(link(page, /./).first()).toBeVisible();
});
