import { awaitTurn, openOrders, result } from './duelling.ts';
import { foe, mate, openPatternedDuel } from './patterned-duel.ts';
import { arrive, heading } from './player.ts';
import { expect, test } from './site.ts';

test('a duel from mid-battle counts its turns down, and is lost when they run out', async ({ page }) => {
  await arrive(page);
  const teams = [[mate('stovepinch'), mate('anchorjaw')], [foe('Crag', { health: 300, attack: 10 })]];
  await openPatternedDuel(page, { teams, leads: [1, 0], turnLimit: 2, noDice: true, hasLeads: false });
  for (const words of ['Win in 2 turns', 'Win in 1 turn']) {
    await awaitTurn(page);
    await expect(heading(page, new RegExp(`${words}$`))).toBeVisible();
    await openOrders(page).filter({ hasText: 'Chomp' }).click();
  }
  await expect(result(page)).toContainText('The turns ran out.');
});
