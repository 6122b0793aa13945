import { openDuel, TEAM } from './duelling.ts';
import { arrive, button, heading, link, radio, ready } from './player.ts';
import { expect, test } from './site.ts';

const dialog = (page) => page.getByRole('dialog');

/** Waits until the browser's history holds this many entries of the game, up to the current one. */
const expectDepth = (page, depth) =>
  expect.poll(() => page.evaluate(() => navigation.currentEntry.index + 1)).toBe(depth);

async function backTo(page, landmark) {
  await page.goBack();
  await expect(landmark).toBeVisible();
}

test('Back goes through team picking one step at a time, and keeps the picks and the level', async ({ page }) => {
  await arrive(page);
  await openDuel(page);
  await radio(page, 'Level', 'Hard').click();
  await button(page, 'Pick teams').click();
  await button(page, 'Random team').click();
  await button(page, 'Review team').click();
  await expectDepth(page, 4);
  await backTo(page, heading(page, 'Ana, pick three'));
  await button(page, 'How to play').click();
  await backTo(page, button(page, 'Review team'));
  await expect(dialog(page)).toHaveCount(0);
  await backTo(page, button(page, 'Pick teams'));
  await link(page, 'Monsters').click();
  await heading(page, TEAM[0]).waitFor();
  await backTo(page, button(page, 'Pick teams'));
  await backTo(page, heading(page, 'Ahoy'));

  await openDuel(page);
  await expect(radio(page, 'Level', 'Hard')).toBeChecked();
  await button(page, 'Pick teams').click();
  await button(page, 'Review team').click();
  await button(page, 'Confirm team').click();
  await button(page, 'Menu').click();
  await expectDepth(page, 3);
  await page.reload();
  await button(page, /^Lead with/).waitFor();
  await expectDepth(page, 2);
  await button(page, 'Menu').click();
  await link(page, 'Main menu').click();
  await expectDepth(page, 1);
});

test('between two people, Back stops at a curtain, and Forward lifts none', async ({ page }) => {
  await arrive(page);
  await openDuel(page);
  await radio(page, 'Against', /^A friend$/).click();
  await button(page, 'Pick teams').click();
  for (const name of ['I’m Ana', 'Random team', 'Review team', 'Confirm team', 'I’m Guest'])
    await button(page, name).click();
  await heading(page, 'Guest, pick three').waitFor();
  await expectDepth(page, 5);
  await backTo(page, heading(page, 'Pass to Guest'));
  await backTo(page, heading(page, 'Pass to Ana'));
  await page.goForward();
  await expectDepth(page, 3);
  await button(page, 'I’m Ana').click();
  await expect(button(page, /^Take back/)).toHaveCount(3);
});

test('Back leaves Raid a friend one step at a time', async ({ page }) => {
  await arrive(page);
  await link(page, /^Raid/).click();
  await link(page, 'Raid a friend').click();
  for (const name of ['Build villages', 'I’m Ana', 'New village']) await button(page, name).click();
  await button(page, 'How to play').click();
  await backTo(page, button(page, 'Ready for the raid'));
  await backTo(page, heading(page, 'Ana, choose a village'));
  await backTo(page, heading(page, 'Pass to Ana'));
  await backTo(page, button(page, 'Build villages'));
  await backTo(page, button(page, 'Start the run'));
});

test('after a first visit by a link, dialogs close and the Back button leads up', async ({ page }) => {
  await page.goto('#/raid/villages');
  await button(page, 'New village').click();
  await button(page, 'More').click();
  await button(page, 'Delete').click();
  await backTo(page, button(page, 'More'));
  await expect(dialog(page)).toHaveCount(0);
  await button(page, 'Back').click();
  await heading(page, 'Your villages').waitFor();
  await button(page, 'Back').click();
  await heading(page, 'Conquest').waitFor();
  await button(page, 'Back').click();
  await heading(page, 'Welcome aboard!').waitFor();
  await expectDepth(page, 1);
});

test('Records’ player and the place on a large board are kept', async ({ page }) => {
  await arrive(page);
  await link(page, 'Records').click();
  await radio(page, 'Player', 'Everyone').click();
  await backTo(page, heading(page, 'Ahoy'));
  await page.goForward();
  await expect(radio(page, 'Player', 'Everyone')).toBeChecked();

  await page.goto('#/fleet');
  await button(page, 'Own rules').click();
  await page.getByRole('slider').fill('30');
  await backTo(page, page.getByText('30 × 30, 5 ships'));
  await button(page, 'Place ships').click();
  await ready(page.getByRole('grid'));
  const cell = page.getByRole('gridcell', { name: 'T20', exact: true });
  await cell.scrollIntoViewIfNeeded();
  const place = await cell.boundingBox();
  await button(page, 'Menu').click();
  await link(page, 'Main menu').click();
  await link(page, /Ana vs/).click();
  await expect.poll(() => cell.boundingBox()).toEqual(place);
});
