import { openDuel, pickTeam, playToTheEnd, playTurns, startBattle } from './duelling.ts';
import { inspect } from './looking.ts';
import { arrive, button, leaveMatch, link, radio } from './player.ts';
import { test } from './site.ts';

test.use({ hasTouch: true });

test('the menus fit and are accessible', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Set sail').waitFor();
  await inspect(page, 'welcome');
  await arrive(page);
  await startBattle(page);
  await leaveMatch(page);
  await link(page, /Ana vs/).waitFor();
  await inspect(page, 'home');
  await button(page, 'Install').click();
  await inspect(page, 'install');
  await button(page, 'Close').click();
  await link(page, 'Players').click();
  await button(page, 'Export').waitFor();
  await inspect(page, 'players');
  await page.goBack();
  await link(page, 'Settings').click();
  await link(page, 'Licences').waitFor();
  await inspect(page, 'settings');
  await page.goto('#/duel/match/none');
  await page.getByText('no such match').waitFor();
  await inspect(page, 'no-match');
});

test('the screens before a duel fit and are accessible', async ({ page }) => {
  await arrive(page);
  await link(page, /^Duel/).click();
  await button(page, 'How to play').click();
  for (const [index, next] of ['Next', 'Next', 'Keys'].entries()) {
    await button(page, next).waitFor();
    await inspect(page, `how-to-${index}`);
    await button(page, next).click();
  }
  await inspect(page, 'keys');
  await button(page, 'Close').click();
  await inspect(page, 'lobby', { mustFit: true });
  await radio(page, 'Against', /^A friend$/).click();
  await button(page, 'Pick teams').click();
  await inspect(page, 'curtain', { mustFit: true });
  await button(page, 'I’m Ana').click();
  await button(page, 'Random team').click();
  await inspect(page, 'picker');
  await button(page, 'Review team').click();
  await inspect(page, 'review');
  await page.goto('#/duel/roster');
  await page.getByText('Quarrypeck').waitFor();
  await inspect(page, 'roster');
});

test('the screens of a duel fit and are accessible', async ({ page }) => {
  await arrive(page);
  await openDuel(page);
  await button(page, 'Pick teams').click();
  await pickTeam(page, ['Stooltoad', 'Escarkeep', 'Lampraffe']);
  await button(page, /^Lead with/).waitFor();
  await inspect(page, 'lead', { mustFit: true });
  await button(page, /^Lead with/).click();
  await button(page, /Spore Cloud/).click();
  await playTurns(page, 2);
  await inspect(page, 'battle', { mustFit: true });
  await button(page, /Switch/).click();
  await inspect(page, 'switch', { mustFit: true });
  await button(page, /Stay in/).click();
  await button(page, /Read about Normal/).click();
  await inspect(page, 'team');
  await button(page, 'Close').click();
  await button(page, 'Menu').click();
  await inspect(page, 'menu');
  await button(page, 'Give up').click();
  await inspect(page, 'give-up');
  await button(page, 'Keep playing').click();
  await playToTheEnd(page);
  await inspect(page, 'result', { mustFit: true });
});
