import { setTimeout as sleep } from 'node:timers/promises';
import { createBot, resumeMatch } from '../../src/index.ts';
import { result } from './duelling.ts';
import { centreOf, doubleTap, pause } from './fingers.ts';
import { inspect } from './looking.ts';
import { arrive, button, byKeys, link, logLines, ready, stored, tap } from './player.ts';
import { expect, test } from './site.ts';

const board = (page) => page.getByRole('grid', { name: 'Enemy waters' });
const cell = (page, name) => board(page).getByRole('gridcell', { name: new RegExp(`^${name}(,|$)`) });
const shotsIn = async (page) => (await logLines(page)).filter((line) => line.includes('fires at'));

async function openHunt(page, press, challenge) {
  await arrive(page);
  await press(link(page, /^Fleet/));
  await press(button(page, 'Hunt'));
  await press(button(page, challenge));
  await ready(board(page));
}

/** Plays Hard's shots, and no power, to the end. */
async function finish(page, shoot) {
  const { record } = await stored(page, `unfinished:${page.url().split('/').at(-1)}`);
  const match = resumeMatch(record);
  const bot = createBot('fleet', 'hard', 1);
  while (!match.outcome()) {
    const view = match.view(0);
    const command = bot({ ...view, powers: [] });
    await ready(board(page));
    await shoot(command.at[0]);
    match.play(0, command);
    await expect.poll(() => shotsIn(page)).toHaveLength(view.shots.length + 1);
  }
}

async function longPress(control) {
  const devTools = await control.page().context().newCDPSession(control.page());
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await centreOf(control)] });
  await sleep(900);
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a Hunt is marked, reloaded, won, replayed and counted apart', async ({ page }) => {
    await openHunt(page, tap, /^Smugglers/);
    await pause();
    await longPress(cell(page, 'A1'));
    await tap(button(page, 'Mark water'));
    await tap(cell(page, 'F6'));
    await expect(cell(page, 'F6')).toHaveAccessibleName('F6, marked');
    await page.reload();
    await expect(board(page).locator('.marked')).toHaveCount(2);
    for (const at of ['A1', 'F6']) await tap(cell(page, at));
    await expect(board(page).locator('.marked')).toHaveCount(0);
    expect(await logLines(page)).toEqual([]);

    await doubleTap(cell(page, 'C3'));
    await pause();
    expect(await shotsIn(page)).toHaveLength(1);
    await expect(page.locator('.news .problem')).toBeEmpty();
    await expect(page.locator('.enemies li').last()).toContainText('Fires after 3 shots');

    await tap(button(page, /^Sonar/));
    await tap(cell(page, 'E3'));
    await expect(page.locator('.prompt')).toHaveText('Sonar at E3: press it again');
    await pause();
    await tap(cell(page, 'E3'));
    await expect(button(page, /^Sonar/)).toContainText('Used');
    await tap(button(page, /^Sea wall/));
    await expect(page.locator('.hulls')).toContainText('to be blocked: 1');

    await finish(page, (at) => tap(cell(page, at)));
    await expect(result(page)).toContainText('Victory!');
    await inspect(page, 'hunt-result', { mustFit: true });

    await tap(link(page, 'Watch or send it'));
    await page.getByRole('slider').press('End');
    await expect(page.locator('.enemies .sunk')).toHaveCount(3);
    await tap(button(page, 'See the other side’s view'));
    await expect(page.locator('.enemies .sunk')).toHaveCount(3);
    await inspect(page, 'hunt-replay', { mustFit: true });

    await page.goto('./#/records?game=fleet');
    await expect(page.locator('.figures').first()).toContainText(/Smugglers1 of 1, best \d+ shots/);
    await expect(page.getByText('0 wins · 0 losses')).toBeVisible();
    await inspect(page, 'hunt-records');
  });
});

test('the largest Hunt fits every screen, and is played by keys', async ({ page }) => {
  await openHunt(page, byKeys, /^The Armada/);
  const { keyboard } = page;
  await byKeys(cell(page, 'A1'), 'm');
  await expect(cell(page, 'A1')).toHaveAccessibleName('A1, marked');
  await ready(board(page));
  await cell(page, 'A1').click({ button: 'right' });
  await expect(board(page).locator('.marked')).toHaveCount(0);

  await ready(board(page));
  await keyboard.press('1');
  await expect(button(page, /^Sonar/)).toHaveAttribute('aria-pressed', 'true');
  await keyboard.press('Escape');
  await expect(button(page, /^Sonar/)).toHaveAttribute('aria-pressed', 'false');
  await keyboard.press('2');
  await expect(cell(page, '\\w+, Gunboat 1, hit')).toHaveCount(2);
  await ready(board(page));
  await keyboard.press('h');
  await expect(page.getByText(/^Hint: use Sonar at/)).toBeVisible();
  await keyboard.press('Escape');
  await inspect(page, 'hunt', { mustFit: true });

  await finish(page, async (at) => {
    await keyboard.press('PageUp');
    await keyboard.press('Home');
    for (let row = 'A'.charCodeAt(0); row < at.charCodeAt(0); row++) await keyboard.press('ArrowDown');
    for (let column = 1; column < Number(at.slice(1)); column++) await keyboard.press('ArrowRight');
    await keyboard.press('Enter');
  });
  await expect(result(page)).toContainText('Assisted by hints.');
  await byKeys(button(page, 'Hunt again'));
  await expect(page.locator('.enemies li:not(.sunk)')).toHaveCount(5);
});
