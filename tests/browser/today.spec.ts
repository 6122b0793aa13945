import { specOfDate } from '../../src/puzzles/puzzle.ts';
import { openOrders, result } from './duelling.ts';
import { doubleTap } from './fingers.ts';
import { cell } from './fleet-play.ts';
import { inspect } from './looking.ts';
import { button, giveUp, heading, link, logLines, radio, ready, stored } from './player.ts';
import { pitSolution, triesOf } from './puzzling.ts';
import { expect, test } from './site.ts';

const DATE = '2027-01-13';
const TRIES = triesOf(DATE);

// It is already the 13th here, and still the 12th in UTC.
test.use({ timezoneId: 'Pacific/Auckland', reducedMotion: 'reduce' });
const at = (time) => new Date(`${time}+13:00`);

test.beforeEach(({ page }) => page.clock.install({ time: at(`${DATE}T09:00`) }));

const card = (page, name) => page.locator('.day-card', { hasText: name });
const board = (page) => page.getByRole('grid', { name: 'Enemy waters' });
const progressOf = async (page, kind, date = DATE) => (await stored(page, 'puzzles:'))?.days[date]?.[kind];

/** Opens an address with animations turned off. */
async function visit(page, path) {
  await page.goto('./#/settings');
  await radio(page, 'Speed', 'Instant').click();
  await expect.poll(async () => (await stored(page, 'settings'))?.speed).toBe('instant');
  await page.goto(`./#/${path}`);
}

async function playDuel(page, commands) {
  for (const { kind, ability, monster } of commands) {
    await openOrders(page).first().waitFor();
    const linesBefore = (await logLines(page)).length;
    if (kind === 'switch') await page.locator('button.switch').click();
    await page
      .locator('.orders :is(.ability, .send-in)')
      .nth(ability ?? monster)
      .click();
    // The result takes the log's place.
    await expect.poll(async () => (await logLines(page)).length).not.toBe(linesBefore);
  }
}

async function fire(page, cells) {
  for (const name of cells) {
    await ready(board(page));
    await cell(board(page), name).click();
    await expect(page.getByRole('log')).toContainText(`fires at ${name}`);
  }
}

async function fight(page, order) {
  await button(page, 'Clear').click();
  for (const place of order) await page.locator('.pit tbody button').nth(place).click();
  await button(page, 'Fight').click();
}

async function solvePit(page, date = DATE) {
  await fight(page, pitSolution(specOfDate(date)));
  await button(page, 'Skip to the result').click();
  await link(page, 'Puzzles').click();
}

test('a newcomer follows a link, fails and solves all three, shares, and gives a name', async ({ page, site }) => {
  test.slow();
  await page.goto(`./#/today/${DATE}/duel`);
  await expect(page.getByText('Only one first move wins')).toBeVisible();
  await expect(page.getByRole('dialog').or(button(page, 'Hint'))).toHaveCount(0);
  await inspect(page, 'duel-puzzle', { mustFit: true });
  await playDuel(page, TRIES.duel.wrong);
  await expect(result(page)).toContainText(/The best defence .*, with \d+ health left/);
  await inspect(page, 'duel-failed', { mustFit: true });
  await button(page, 'Try again').click();
  await playDuel(page, TRIES.duel.right);
  await expect(result(page)).toContainText('Solved!It took 2 tries.');
  await expect(link(page, 'New feat')).toContainText('Solve a daily puzzle');

  await link(page, 'On to the Hunt').click();
  await ready(board(page));
  await inspect(page, 'hunt-puzzle', { mustFit: true });
  await fire(page, TRIES.hunt.wrong);
  await expect(result(page)).toContainText(`${TRIES.hunt.wrong.at(-1)} is water.`);
  await button(page, 'Try again').click();
  await fire(page, TRIES.hunt.right);
  await link(page, 'On to the Pit').waitFor();
  await inspect(page, 'hunt-solved', { mustFit: true });
  await link(page, 'On to the Pit').click();
  await solvePit(page);

  await expect(card(page, 'Duel')).toContainText('Solved in 2 tries');
  await inspect(page, 'today-solved');
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox')).toHaveValue(
    `Skirmish Isles, 13 January 2027 (Choppy)\nDuel ❌✅\nHunt ❌✅\nPit ✅\nStreak: 1 day\n${site.url}#/today`,
  );
  await inspect(page, 'share');
  await page.goBack();

  await button(page, 'Keep these under your name').click();
  await page.getByLabel('What’s your name?').fill('Wilhelmina Wolfeberg');
  await button(page, 'Keep it').click();
  await expect.poll(() => stored(page, 'puzzles:')).toBeUndefined();
  // Closing the dialog goes back in the history, which would cut a reload short.
  await page.waitForFunction(() => history.state.entries.at(-1) !== '');
  await page.reload();
  await expect(page.getByText('1-day streak')).toBeVisible();
  expect((await stored(page, 'players')).players[0].tallies).toEqual({});
  await button(page, 'Back').click();
  await expect(heading(page, 'Ahoy, Wilhelmina')).toBeVisible();
  await expect(heading(page, 'Continue')).toHaveCount(0);
});

test('a reload neither loses a try nor takes one back', async ({ page }) => {
  const [first, ...rest] = TRIES.duel.wrong;
  await visit(page, `today/${DATE}/duel`);
  await playDuel(page, [first]);
  await openOrders(page).first().waitFor();
  const lines = await logLines(page);
  await page.reload();
  await expect.poll(() => logLines(page)).toEqual(lines);
  await playDuel(page, rest);
  await page.reload();
  await button(page, 'Menu').click();
  await link(page, 'Puzzles').click();
  await expect(card(page, 'Duel')).toContainText('1 try so far');
});

test('a tab that is behind catches up, and cannot take a miss back', async ({ page, context }) => {
  const other = await context.newPage();
  await visit(page, `today/${DATE}/hunt`);
  await ready(board(page));
  await other.goto(page.url());
  await Promise.all([
    page.getByText('played on in another tab').waitFor({ timeout: 0 }),
    fire(other, TRIES.hunt.wrong).then(() => cell(board(page), TRIES.hunt.right[0]).click()),
  ]);
  await giveUp(page);
  await expect.poll(() => progressOf(page, 'hunt')).toEqual({ tries: 2, begunOnItsDay: true });
});

test('after three failed tries the solution can be shown, and the puzzle then does not count', async ({ page }) => {
  const offer = button(page, 'Give in and see the solution');
  await visit(page, `today/${DATE}/duel`);
  for (const _ of [1, 2]) {
    await giveUp(page);
    await button(page, 'Try again').waitFor();
    await expect(offer).toHaveCount(0);
    await button(page, 'Try again').click();
  }
  await giveUp(page);
  await offer.waitFor();
  await inspect(page, 'offer', { mustFit: true });
  await offer.click();
  await button(page, 'Keep trying').click();
  expect((await progressOf(page, 'duel')).result).toBeUndefined();
  await offer.click();
  await button(page, 'Yes, show it').click();
  await button(page, 'To the end').click();
  await expect(page.getByText('The solution won')).toBeVisible();
  await inspect(page, 'solution', { mustFit: true });
  await page.goBack();
  await playDuel(page, TRIES.duel.right);
  await expect(result(page)).toContainText('It does not count');
  await link(page, 'Puzzles').click();
  await expect(card(page, 'Duel')).toContainText('Solution shown');
  await expect(page.getByText('No streak')).toBeVisible();

  await card(page, 'Pit').click();
  for (const tries of [1, 2, 3]) {
    await fight(page, TRIES.pit.wrong);
    if (tries < 3) await button(page, 'Change the team').click();
  }
  await inspect(page, 'pit-offer', { mustFit: true });
  await offer.click();
  await button(page, 'Yes, show it').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText(TRIES.pit.names);
  await button(page, 'Close').click();
  await button(page, 'Change the team').click();
  await fight(page, TRIES.pit.right);
  await expect(page.getByText('It does not count')).toBeVisible();
  await inspect(page, 'pit-uncounted', { mustFit: true });
  expect(await progressOf(page, 'pit')).toMatchObject({ tries: 3, result: 'shown' });
});

test('a past day is played from the calendar, and is marked without starting a streak', async ({ page }) => {
  await page.goto('./#/today');
  await card(page, 'Voyage').waitFor();
  await inspect(page, 'today');
  await expect(link(page, /14 January/)).toHaveCount(0);
  await link(page, /12 January/).click();
  await button(page, 'The month before').click();
  await expect(button(page, 'The month before')).toBeDisabled();
  await link(page, /Monday,? 7 December/).click();
  await card(page, 'Pit').click();
  await solvePit(page, '2026-12-07');
  await expect(link(page, / 7 December: 1 solved$/)).toBeVisible();
  await inspect(page, 'past-day');
  await page.goBack();
  await expect(page.getByText('No streak')).toBeVisible();
});

test('an address that names no playable puzzle is refused with the reason', async ({ page }) => {
  for (const [path, reason] of [
    ['today/2027-01-14/duel', '2027-01-14 has not come yet.'],
    ['today/2027-02-30', '"2027-02-30", and there is no such day'],
    [`today/${DATE}%`, 'must be a date'],
    ['today/%E0%A4%A', 'must be a date'],
    [`today/${DATE}/raid`, 'not "raid"'],
    ['practice/pit/9/1', 'level must be a whole number from 1 to 7'],
  ]) {
    await page.goto(`./#/${path}`);
    await expect(page.getByRole('alert')).toContainText(reason);
  }
  await link(page, 'Today’s puzzles').click();
  await expect(heading(page, '13 January')).toBeVisible();
  expect(await stored(page, 'puzzles:')).toBeUndefined();
});

test('at midnight an open puzzle still counts, the screen turns over, and so does the voyage', async ({ page }) => {
  await page.goto('./#/today');
  await card(page, 'Pit').click();
  await button(page, 'Clear').waitFor();
  await page.clock.setSystemTime(at('2027-01-14T00:05'));
  await solvePit(page);
  await expect(heading(page, '14 January')).toBeVisible();
  await expect(page.getByText('1-day streak')).toBeVisible();
  await page.clock.fastForward(24 * 3_600_000);
  await expect(heading(page, '15 January')).toBeVisible();
  await expect(page.getByText('No streak')).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  await card(page, 'Voyage').click();
  await expect(radio(page, 'Chart', 'Today’s')).toBeChecked();
  await button(page, 'Set sail').click();
  await page.waitForURL(/voyage\/\w+/);
  expect((await stored(page, `voyage:${page.url().split('/').at(-1)}`)).state.seed).toBe(20270115);
  await page.goBack();
  await expect(card(page, 'Voyage')).toContainText('Continue');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('Arena offers today’s Pit, endless practice at a level, and its editor', async ({ page }) => {
    await page.goto('./#/arena/puzzles');
    await card(page, 'Pit').waitFor();
    await inspect(page, 'pit-lobby', { mustFit: true });
    await button(page, 'A harder level').tap();
    await doubleTap(button(page, 'A new Pit'));
    await expect(heading(page, 'Breezy Pit')).toBeVisible();
    const address = page.url();
    await fight(page, pitSolution({ level: 1, seed: Number(address.split('/').at(-1)) }));
    await button(page, 'Skip to the result').click();
    await link(page, 'Another').tap();
    await expect(button(page, 'Clear')).toBeVisible();
    expect(page.url()).not.toBe(address);
    expect(await stored(page, 'puzzles:')).toBeUndefined();
    await page.goBack();
    await link(page, 'Build your own battle').tap();
    await expect(page).toHaveURL(/#\/arena$/);
  });
});
