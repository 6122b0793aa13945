import { createBot, startMatch } from '../../src/index.ts';
import { BACKUP, LINKS, VOYAGES } from '../storage/fixtures.ts';
import { inspect } from './looking.ts';
import { button, downloaded, heading, link, logLines, radio, restore, upload } from './player.ts';
import { expect, test } from './site.ts';
import { press } from './voyaging.ts';

const caption = (page) => page.getByRole('heading', { level: 1 }).getByRole('status');

test('records show a player’s standing, and every past match can be watched', async ({ page }) => {
  await restore(page, BACKUP);
  await inspect(page, 'home-full');
  await link(page, 'Records').click();
  await radio(page, 'Game', 'Duel').click();
  await expect(link(page, /Ana vs Normal computer/)).toContainText('assisted');
  await radio(page, 'Game', 'Raid').click();
  const starsByLand = ['0 of 18', '0 of 18', '0 of 18'];
  await expect(page.getByRole('definition')).toHaveText([...starsByLand, '1 loss', '1 win', '1:19']);
  await expect(page.getByRole('row', { name: 'Ben 0 1 0' })).toBeVisible();
  await inspect(page, 'records');

  for (const [game, match] of [
    ['Raid', /Ana vs Gatekeep/],
    ['Fleet', /Ana vs Ben/],
    ['Duel', /Ana vs Normal/],
  ]) {
    await radio(page, 'Game', game).click();
    await link(page, match).click();
    await button(page, 'To the end').click();
    await expect(caption(page)).toContainText('won');
    await page.getByRole('slider').fill(game === 'Raid' ? '300' : '8');
    await expect(caption(page)).toHaveText('As seen by Ana');
    await inspect(page, `replay-${game}`, { mustFit: true });
    await button(page, 'Back').click();
  }
});

test('Fleet’s best is the winner’s own count of shots, on one of the lobby’s boards', async ({ page }) => {
  const [ana, ben] = BACKUP.matches.find(({ record }) => record.game === 'fleet' && record.outcome).seats;
  const wonByBen = (id, options) => {
    const match = startMatch('fleet', options, 2);
    const bots = [createBot('fleet', 'easy', 2), createBot('fleet', 'hard', 2)];
    for (let seat = 0; seat !== null; seat = match.waitingFor()) match.play(seat, bots[seat](match.view(seat)));
    const record = match.record();
    expect(record.outcome.winner).toBe(1);
    return { format: 1, id, seats: [ana, ben], updated: '2026-01-01T00:00:00.000Z', record };
  };
  const [quick, oneShip] = [wonByBen('quick', { size: 7, ships: [4, 3, 2] }), wonByBen('one', { size: 5, ships: [5] })];
  expect(oneShip.record.outcome.shots[1]).toBeLessThan(quick.record.outcome.shots[1]);
  await restore(page, { ...BACKUP, matches: [quick, oneShip] });
  await page.goto('#/records?game=fleet');
  await radio(page, 'Player', 'Ben').click();
  await expect(page.getByRole('definition').last()).toHaveText(`${quick.record.outcome.shots[1]} shots (Quick)`);
});

test('a voyage is recorded by its score, and its battles are marked and set no best', async ({ page }) => {
  await restore(page, VOYAGES.backup);
  await link(page, 'Records').click();
  await expect(page.getByRole('definition')).toHaveText(['1 loss', '0 wins', '216']);
  await expect(link(page, /^Ana: 216 points/)).toBeVisible();
  await radio(page, 'Game', 'Duel').click();
  await expect(link(page, /^Ana vs Heron Cay/)).toContainText('on a voyage');
  await expect(page.getByText('A voyage’s battles count only toward the voyage.')).toBeVisible();
  await expect(page.getByRole('definition')).toHaveText(['–', '0 wins', '–']);
});

test('a past match leads back to its review', async ({ page }) => {
  await restore(page, BACKUP);
  await page.goto('#/records?game=duel');
  await link(page, /Ana vs Normal/).click();
  await button(page, 'Result and review').click();
  await press(button(page, 'Review'));
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a replay steps, plays, seeks to the same place, and shows either side’s view', async ({ page }) => {
  await restore(page, BACKUP);
  await page.goto(LINKS.fleet);
  await page.getByRole('slider').fill('3');
  const [third, ships] = [await logLines(page), await page.locator('.own').ariaSnapshot()];
  await button(page, 'Step').click();
  await expect(page.getByRole('slider')).toHaveValue('4');
  expect((await logLines(page)).length).toBeGreaterThan(third.length);
  for (const name of ['Speed ×1', 'Speed ×2', 'Speed ×4', 'Play']) await button(page, name).click();
  await expect(caption(page)).toContainText('won');
  await page.getByRole('slider').fill('3');
  expect([await logLines(page), await page.locator('.own').ariaSnapshot()]).toEqual([third, ships]);
  await button(page, 'See the other side’s view').click();
  await expect(caption(page)).toHaveText('As seen by Ben');
  expect(await page.locator('.own').ariaSnapshot()).not.toBe(ships);
});

test('quick presses of Step each count', async ({ page }) => {
  await restore(page, BACKUP);
  await page.goto(LINKS.fleet);
  await page.getByRole('slider').fill('3');
  await button(page, 'Step').evaluate((step) => {
    for (let presses = 0; presses < 4; presses++) step.click();
  });
  await expect(page.getByRole('slider')).toHaveValue('7');
});

test('a raid’s replay steps by half a second, and plays on to the end', async ({ page }) => {
  await restore(page, BACKUP);
  await page.goto('#/records?game=raid');
  await link(page, /Ana vs Gatekeep/).click();
  await page.getByRole('slider').fill('300');
  await button(page, 'Step').click();
  await expect(page.getByRole('slider')).toHaveValue('310');
  for (const name of ['Speed ×1', 'Speed ×2', 'Speed ×4', 'Play']) await button(page, name).click();
  await expect(caption(page)).toContainText('won', { timeout: 60_000 });
});

test('a match, a village and a battle are sent by link or file, and open offline', async ({ page, context, site }) => {
  await context.addInitScript(() => {
    navigator.share = async ({ url }) => {
      window.shared = url;
    };
  });
  const shared = async () => {
    await button(page, 'Share').click();
    return page.evaluate(() => window.shared);
  };
  const paste = async (text) => {
    await page.goto('./');
    await link(page, 'Open a link').click();
    await page.getByRole('textbox').fill(text);
    await button(page, 'Open the link').click();
  };
  await restore(page, BACKUP);
  await page.getByText('Ready to play offline').waitFor();
  site.stop();

  await link(page, 'Players').click();
  await button(page, 'Rename Ana').click();
  await page.getByLabel('New name').fill('<img src=x>');
  await button(page, 'Rename').click();
  await button(page, 'Remove Ben').click();
  await button(page, 'Yes, remove').click();
  await expect(button(page, 'Remove Ben')).toBeHidden();
  await page.goto('#/records?game=fleet');
  await link(page, '<img src=x> vs Guest').click();
  await button(page, 'Send this match').click();
  const [matchLink, file] = [await shared(), await downloaded(page, button(page, 'Download the file'))];
  await inspect(page, 'send');
  await paste(matchLink.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await inspect(page, 'open');
  await upload(page, button(page, 'Open a file'), file);
  await expect(heading(page, '<img src=x> vs Guest')).toBeVisible();
  await paste(`Watch this: ${matchLink}`);
  await expect(heading(page, '<img src=x> vs Guest')).toBeVisible();

  await page.goto('#/raid/villages');
  for (const name of [/^Outpost/, 'Send to a friend']) await button(page, name).click();
  await page.goto(await shared());
  await button(page, 'Raid it').click();
  await expect(heading(page, 'Outpost')).toBeVisible();

  await page.goto('#/arena');
  await page.getByLabel('Second team', { exact: true }).last().fill('Greens');
  await button(page, 'Send this battle').click();
  const battleLink = await shared();
  await button(page, 'Close').click();
  await page.getByLabel('Second team', { exact: true }).last().fill('Mine');
  await page.goto(battleLink);
  await expect(page.getByRole('status')).toHaveText('Loaded Reds vs Greens.');
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Second team', { exact: true }).last()).toHaveValue('Mine');
});
