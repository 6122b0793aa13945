import { editorCells, exportedVillage } from './building.ts';
import { awaitTurn, openDuel, openOrders, result, startBattle } from './duelling.ts';
import { centreOf, doubleTap, pause, tapPoints, tapTimes } from './fingers.ts';
import { arrive, askToGiveUp, button, giveUp, heading, link, logLines, radio, ready } from './player.ts';
import { expect, test } from './site.ts';
import { arrivedAt, openVoyage } from './voyage-states.ts';
import { confirm, offers, savedVoyage, setSail } from './voyaging.ts';

test.use({ hasTouch: true, isMobile: true });

const dialog = (page) => page.getByRole('dialog');

async function openGame(page, name) {
  await arrive(page);
  await link(page, name).click();
}

test('a double tap or a held Enter plays one Duel turn', async ({ page }) => {
  await arrive(page);
  await startBattle(page);
  await doubleTap(openOrders(page).first(), { between: () => awaitTurn(page) });
  await expect(heading(page, 'Round 2')).toBeVisible();

  await openOrders(page).first().focus();
  await pause();
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('Enter').then(() => awaitTurn(page));
  await page.keyboard.up('Enter');
  await expect(heading(page, 'Round 3')).toBeVisible();
});

test('a tap that skips an animation takes no hint', async ({ page }) => {
  await arrive(page, { speed: 'Normal' });
  await startBattle(page);
  const hint = await centreOf(button(page, 'Hint'));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await openOrders(page).first().click();
  await expect(page.getByRole('log')).toContainText('Wickmoth uses');
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [hint] });
  await heading(page, 'Round 2').waitFor();
  await page.clock.resume();
  await ready(button(page, 'Hint'));
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await pause();
  await button(page, 'Hint').tap();
  await expect(page.getByText(/^Hint: .* will be marked as assisted/)).toBeVisible();
});

test('a tap that was made before the screen changed is dropped, and a quick one elsewhere is not', async ({ page }) => {
  await arrive(page);
  await openDuel(page);
  await button(page, 'Pick teams').click();
  const dice = await centreOf(button(page, 'Random team'));
  await button(page, 'Back').click();
  const pick = await centreOf(button(page, 'Pick teams'));
  await pause();
  await tapPoints(page, [pick, dice], { gap: 1, between: () => button(page, 'Random team').waitFor().then(pause) });
  await expect(button(page, /^Take back/)).toHaveCount(0);

  await button(page, 'Back').click();
  await pause();
  await tapPoints(page, [pick]);
  await centreOf(button(page, 'Random team'));
  await tapPoints(page, [dice]);
  await expect(button(page, /^Take back/)).toHaveCount(3);
});

test('a double tap adds one player, and removes one Arena monster', async ({ page }) => {
  await arrive(page);
  await link(page, 'Players').click();
  await page.getByLabel('New player').fill('Ben');
  await doubleTap(button(page, 'Add'), { gap: 20 });
  await expect(button(page, 'Remove Ben')).toBeVisible();
  await expect(page.locator('.name-form .problem')).toBeEmpty();

  await page.goto('#/arena');
  const team = page.getByRole('region', { name: 'First team' });
  await team.waitFor();
  const before = await team.getByRole('listitem').count();
  await tapTimes(button(team, 'Remove').first(), 3);
  await expect(team.getByRole('listitem')).toHaveCount(before - 1);
});

test('a double tap makes one village, Erase takes the hut that is tapped, and a result stays', async ({ page }) => {
  await arrive(page);
  await page.goto('#/raid/villages');
  await doubleTap(button(page, 'New village'), { gap: 20 });
  const { pointOf } = await editorCells(page);
  await pause();
  await tapPoints(page, [pointOf(9, 10), pointOf(9, 11)]);
  await button(page, 'Hut').click();
  await tapPoints(page, [pointOf(10, 10)]);
  await button(page, 'Erase').click();
  await pause();
  // The hut's roof hides a wall, which the second tap must not take.
  await tapPoints(page, [pointOf(9, 10), pointOf(9, 10)]);
  const { structures } = await exportedVillage(page);
  expect(structures.map(({ kind }) => kind)).toEqual(['town-hall', 'wall', 'wall']);
  await button(page, 'Back').click();
  await expect(page.locator('.villages li')).toHaveCount(1);

  await button(page, /^Raid /).click();
  await button(page, 'Raid!').click();
  await page.getByRole('timer').waitFor();
  const barbarians = Number.parseInt((await button(page, /^Barbarians/).getAttribute('aria-label')).split(' ')[1], 10);
  await doubleTap(button(page, /^Barbarians/));
  await tapTimes(page.getByRole('application'), 3);
  await expect(button(page, `Barbarians, ${barbarians - 3} left`)).toBeVisible();
  await giveUp(page);
  const again = await centreOf(button(page, 'Raid again'));
  await doubleTap(button(page, 'Raid again'), { gap: 20 });
  await result(page).waitFor({ state: 'detached' });
  await askToGiveUp(page);
  const match = page.url();
  const yes = await centreOf(button(page, 'Yes, give up'));
  await pause();
  await tapPoints(page, [yes, again], { gap: 1, between: () => result(page).waitFor() });
  await pause();
  expect(page.url()).toBe(match);
});

test('a double tap in a voyage neither sails after Take, nor hires in a harbour', async ({ page }) => {
  await arrive(page);
  const id = await setSail(page, '2');
  await doubleTap(button(page, /^Take/), { between: () => button(page, /^Sail to/).waitFor() });
  await pause();
  expect(await savedVoyage(page, id)).toMatchObject({ stops: 0, state: { crew: [{}] } });

  const harbour = arrivedAt('harbour');
  const inHarbour = await openVoyage(page, harbour);
  await offers(page)
    .nth(harbour.step.options.findIndex(({ changes }) => changes[0].kind === 'recruit'))
    .click();
  await confirm(page).click();
  const hire = await centreOf(button(dialog(page), /^Take/));
  await button(page, 'Close').click();
  const offer = await centreOf(confirm(page));
  await pause();
  await tapPoints(page, [offer, hire], { gap: 1, between: () => dialog(page).waitFor() });
  await pause();
  expect((await savedVoyage(page, inHarbour)).steps).toBe(1);
  await doubleTap(button(dialog(page), /^Take/));
  await pause();
  expect(await savedVoyage(page, inHarbour)).toMatchObject({ steps: 2, state: { step: { kind: 'harbour' } } });
  await expect(dialog(page)).toHaveCount(0);
});

test('taps on a large board aim where they land, and a shot typed out of turn is refused', async ({ page }) => {
  await openGame(page, /^Fleet/);
  await button(page, 'Own rules').click();
  await tapTimes(dialog(page).locator('.stepper button').last(), 5);
  await expect(page.getByRole('slider')).toHaveValue('15');
  await radio(page, 'Each turn', 'Salvo').click();
  await button(page, 'Done').click();
  await button(page, 'Place ships').click();
  await button(page, 'Place at random').click();
  await button(page, 'Ready').click();
  const board = page.locator('.target [role=grid]');
  await ready(board);
  const names = ['E1', 'E2', 'E3', 'E5', 'E7'];
  const points = [];
  for (const name of names) points.push(await centreOf(board.getByRole('gridcell', { name, exact: true })));
  await pause();
  await tapPoints(page, points);
  const aimed = () => board.locator('.aimed').evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel));
  expect(await aimed()).toEqual(names.map((name) => `${name}, aimed`));

  // The aims outlast a visit to the main menu.
  await page.goBack();
  await link(page, /Ana vs/).click();
  await expect.poll(aimed).toHaveLength(5);

  await button(page, 'Menu').click();
  await radio(page, 'Speed', 'Normal').click();
  await button(page, 'Type commands').click();
  const command = page.getByLabel('Command', { exact: true });
  await command.pressSequentially('a1 a2 a3 a4 a5\nb5\nd5');
  await expect(page.getByRole('alert')).toContainText('“b5” was not played');
  await expect(command).toHaveValue('d5');
  expect((await logLines(page)).join()).not.toContain('Ana fires at B5');
});
