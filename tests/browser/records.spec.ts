import { openDuel, playTurns, startBattle } from './duelling.ts';
import { arrive, button, downloaded, giveUp, heading, link, tamper, upload } from './player.ts';
import { expect, test } from './site.ts';

test('damaged records start afresh, are kept aside, and come back from an export', async ({ page }) => {
  await arrive(page);
  await startBattle(page);
  await giveUp(page);
  await link(page, 'Main menu').click();
  await link(page, 'Players').click();
  const file = await downloaded(page, button(page, 'Export'));
  expect(file).toContain('"losses": 1');

  await tamper(page, 'players', { format: 1, players: 'scrambled' });
  await page.goto('./');
  await expect(page.getByText('The damaged copy is kept aside')).toBeVisible();
  expect(await downloaded(page, button(page, 'Download'))).toContain('scrambled');
  await button(page, 'Dismiss').click();

  await link(page, 'Import a backup').click();
  await upload(page, button(page, 'Import'), file.slice(0, 200));
  await expect(page.getByRole('status')).toContainText('not valid JSON');
  await upload(page, button(page, 'Import'), file);
  await expect(page.getByRole('dialog')).toContainText('1 player: Ana');
  await button(page, 'Merge').click();
  await expect(page.getByRole('status')).toContainText('Imported 1 new player');
  await button(page, 'Back').click();
  await expect(link(page, /^Duel/)).toContainText('0 wins · 1 loss');
});

test('missing records start afresh with a message', async ({ page }) => {
  await arrive(page);
  await tamper(page, 'players', undefined);
  await page.reload();
  await expect(page.getByText('records are missing, so they start afresh')).toBeVisible();
  await expect(heading(page, 'Welcome aboard!')).toBeVisible();
});

test('a damaged stored roster is named, and the built-in one is played', async ({ page }) => {
  await arrive(page);
  await tamper(page, 'roster', { format: 1, monsters: [] });
  await openDuel(page);
  await expect(page.getByText(/Your own roster could not be read.*monsters must list at least 3/)).toBeVisible();
  await button(page, 'Pick teams').click();
  await expect(button(page, /^Stovepinch,/)).toBeVisible();
});

test('with storage denied, the game says so, plays on and exports', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.goto('./');
  await expect(page.getByText('This browser cannot save')).toBeVisible();
  await button(page, 'Play as Guest').click();
  await page.setViewportSize({ width: 1440, height: 900 });
  await startBattle(page);
  await playTurns(page, 1);
  const { matches } = JSON.parse(await downloaded(page, button(page, 'Export')));
  expect(matches[0].record.commands.length).toBeGreaterThanOrEqual(4);
});

test.describe('without a service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a screen that cannot load still lets everything be exported', async ({ page, faults }) => {
    await arrive(page);
    await page.route('**/raid-*.js', (route) => route.abort());
    await link(page, /^Raid/).click();
    await expect(heading(page, 'The game ran aground')).toBeVisible();
    const { entries } = JSON.parse(await downloaded(page, button(page, 'Export everything')));
    expect(entries.players.players[0].name).toBe('Ana');
    expect(faults.splice(0).join()).toContain('ERR_FAILED');
  });
});
