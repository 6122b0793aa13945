import {
  awaitTurn,
  openDuel,
  openOrders,
  pickTeam,
  playToTheEnd,
  playTurns,
  result,
  startBattle,
  TEAM,
} from './duelling.ts';
import {
  arrive,
  button,
  byKeys,
  downloaded,
  giveUp,
  heading,
  leaveMatch,
  link,
  logLines,
  radio,
  tap,
  upload,
} from './player.ts';
import { expect, test } from './site.ts';

const ONE_RESULT = /1 win · 0 losses|0 wins · 1 loss/;

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a whole battle, which counts on the record', async ({ page }) => {
    await arrive(page, { press: tap });
    await startBattle(page, tap);
    await playToTheEnd(page, tap);
    await expect(result(page)).toContainText(ONE_RESULT);
    await link(page, 'Main menu').tap();
    await expect(link(page, /^Duel/)).toContainText(ONE_RESULT);
    await expect(heading(page, 'Continue')).toBeHidden();
  });
});

test('a whole battle by keyboard alone', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await arrive(page, {
    press: (control) =>
      control.getAttribute('type').then((type) => (type === 'radio' ? chooseInstant(page) : byKeys(control))),
  });
  await openDuel(page, byKeys);
  await byKeys(button(page, 'Pick teams'));
  await byKeys(button(page, /^Stovepinch,/));
  for (const arrow of ['ArrowRight', 'ArrowDown']) {
    await page.keyboard.press(arrow);
    await page.keyboard.press('Enter');
  }
  await byKeys(button(page, 'Review team'));
  await expect(page.getByRole('article').getByRole('heading')).toContainText(['Stovepinch', 'Buoyrus', 'Brellyfish']);
  await byKeys(button(page, 'Confirm team'));
  await button(page, /^Lead with/).waitFor();
  await page.keyboard.press('2');
  await byKeys(button(page, 'Lead with Buoyrus'));

  await awaitTurn(page);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('s');
  await page.keyboard.press('3');
  await expect(page.getByRole('log')).toContainText('Ana switches to Brellyfish.');
  await playToTheEnd(page, async (order) => page.keyboard.press(await order.locator('kbd').textContent()));
  await byKeys(link(page, 'Main menu'));
  await expect(link(page, /^Duel/)).toContainText(ONE_RESULT);
});

async function chooseInstant(page) {
  await byKeys(radio(page, 'Speed', 'Normal'), 'ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(radio(page, 'Speed', 'Instant')).toBeChecked();
}

test('two people pick and lead in secret, then pass the device', async ({ page }) => {
  await arrive(page);
  await openDuel(page);
  await radio(page, 'Against', /^A friend$/).click();
  await button(page, 'Player').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Ben</b>');
  await button(page, 'Add').click();
  await expect(radio(page, 'Your friend', '<b>Ben</b>')).toBeChecked();
  await button(page, 'Pick teams').click();
  for (const name of ['Ana', '<b>Ben</b>']) {
    await expect(page.locator('img')).toHaveCount(0);
    await button(page, `I’m ${name}`).click();
    await expect(button(page, /^Take back/)).toHaveCount(0);
    await pickTeam(page);
  }
  await button(page, 'I’m Ana').click();
  await button(page, /^Buoyrus,/)
    .last()
    .click();
  await button(page, 'Lead with Buoyrus').click();
  await button(page, 'I’m <b>Ben</b>').waitFor();
  await page.reload();
  await button(page, 'I’m <b>Ben</b>').click();
  await expect(page.locator('[aria-pressed=true]')).toHaveCount(1);
  await button(page, 'Lead with Wickmoth').click();

  await expect(heading(page, 'Ana’s turn')).toBeVisible();
  await openOrders(page).first().dblclick({ delay: 40 });
  await expect(heading(page, '<b>Ben</b>’s turn')).toBeVisible();
  await awaitTurn(page);
  expect((await logLines(page)).filter((line) => line.includes(' uses '))).toHaveLength(1);

  await playToTheEnd(page);
  await expect(result(page)).toContainText(/(Ana|<b>Ben<\/b>) wins!/);
  await expect(result(page)).toContainText('1 win · 0 losses');
  await expect(result(page)).toContainText('0 wins · 1 loss');
});

test('a double tap confirms nothing unseen', async ({ page }) => {
  await arrive(page);
  await openDuel(page);
  await button(page, 'Pick teams').click();
  await button(page, 'Random team').click();
  await button(page, 'Review team').dblclick({ delay: 40 });
  await expect(button(page, 'Confirm team')).toBeEnabled();
  await button(page, 'Confirm team').dblclick({ delay: 40 });
  await expect(button(page, /^Lead with/)).toBeEnabled();
});

test('a reload, the Back button and a new match lose nothing', async ({ page }) => {
  await arrive(page);
  await startBattle(page);
  await playTurns(page, 4);
  const position = () => page.locator('main').ariaSnapshot();
  const before = await position();
  await page.reload();
  await expect.poll(position).toBe(before);

  await page.goBack();
  await startBattle(page);
  await leaveMatch(page);
  await expect(link(page, /Ana vs Normal computer/)).toHaveCount(2);
  await link(page, /Ana vs Normal computer/)
    .last()
    .click();
  await expect.poll(position).toBe(before);
});

test('a stale tab is told, and follows the newer one', async ({ page, context }) => {
  await arrive(page);
  await startBattle(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await playTurns(other, 2);
  await openOrders(page).last().click();
  await expect(page.getByText('played on in another tab')).toBeVisible();
  await expect.poll(() => logLines(page)).toEqual(await logLines(other));
});

test('giving up asks first and counts as a loss, and a rematch passes the first move', async ({ page }) => {
  await arrive(page);
  await startBattle(page);
  const foes = await page.locator('.team-card[data-seat="1"] h2').textContent();
  await giveUp(page);
  await expect(result(page)).toContainText('Ana gave up.');
  await expect(result(page)).toContainText('0 wins · 1 loss');
  await link(page, 'Battle again').click();
  await expect(page.getByText('Normal computer moves first')).toBeVisible();
  for (const name of [...TEAM, foes]) await expect(button(page, new RegExp(`^${name},`)).first()).toBeVisible();

  await giveUp(page);
  await radio(page, 'Next team for Ana', 'A new one').click();
  await link(page, 'Battle again').click();
  await pickTeam(page, ['Kiteray', 'Sandhoot', 'Peaquod']);
  await expect(page.getByText('Ana moves first')).toBeVisible();
});

test('at normal speed the scene moves, and a tap skips to the next decision', async ({ page }) => {
  await arrive(page, { speed: 'Normal' });
  await startBattle(page);
  const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  await expect.poll(picture).not.toBe(await picture());
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await openOrders(page).first().click();
  await expect(page.getByRole('log')).toContainText('Wickmoth uses');
  await expect(heading(page, 'Round 1')).toBeVisible();
  await page.getByRole('log').click();
  await expect(heading(page, 'Round 2')).toBeVisible();
});

test('a broken roster is refused by place, and an edited one is played', async ({ page }) => {
  await arrive(page);
  await openDuel(page);
  await link(page, 'Monsters').click();
  await heading(page, 'Stovepinch').waitFor();
  const roster = JSON.parse(await downloaded(page, button(page, 'Download')));
  await upload(page, button(page, 'Load'), '{ "monsters": [ oops');
  await expect(page.getByRole('status')).toContainText('not valid JSON at line 1, column 17');
  Object.assign(roster.monsters[0], { id: 'imp', name: '<b>Imp</b>', health: 0 });
  await upload(page, button(page, 'Load'), JSON.stringify(roster));
  await expect(page.getByRole('status')).toContainText('monster 1 ("<b>Imp</b>"), health must be');
  await expect(heading(page, 'The built-in roster')).toBeVisible();

  roster.monsters[0].health = 50;
  await upload(page, button(page, 'Load'), JSON.stringify(roster));
  await expect(heading(page, 'Your own roster')).toBeVisible();
  await button(page, 'Back').click();
  await button(page, 'Pick teams').click();
  await expect(button(page, /^<b>Imp/).locator('img')).toHaveAttribute('src', /stray/);
  await pickTeam(page, ['Buoyrus', '<b>Imp</b>', 'Peaquod']);
  await button(page, /^Lead with/).waitFor();
  const match = page.url();

  await page.goto('#/duel/roster');
  await button(page, 'Use the built-in roster').click();
  await expect(heading(page, 'Stovepinch')).toBeVisible();
  await page.goto(match);
  await expect(button(page, '<b>Imp</b>, Fire, health 50').last()).toBeVisible();
});
