import { awaitTurn, openOrders, result } from './duelling.ts';
import { inspect, inspectTight } from './looking.ts';
import { foe, LADEN, mate, openPatternedDuel } from './patterned-duel.ts';
import { arrive, button, heading, link, logLines, tap } from './player.ts';
import { expect, test } from './site.ts';

test.use({ hasTouch: true });

const intent = (page) => page.locator('.intent');
const guard = (page) => button(page, /Guard/);
const crew = ['stovepinch', 'anchorjaw', 'peaquod'].map((id) => mate(id, { traits: LADEN, defence: 100 }));
const RULE = { name: 'Broadside', when: 'turn-ends', ifSelf: 'wounded', effects: [{ kind: 'damage', power: 8 }] };

async function open(page, duel, speed) {
  await arrive(page, { speed });
  await openPatternedDuel(page, duel);
}

test('a foe’s shown move is answered by touch and by keys', async ({ page }) => {
  const foes = [foe('Crag', { health: 300, hardiness: 50, traits: [RULE] }), foe('Tor'), foe('Scree')];
  const patterns = [
    [0, 1, 2, 3],
    [0, 'guard'],
    [0, 'switch'],
  ];
  await open(page, { teams: [crew, foes], patterns, hasLeads: false });
  await expect(heading(page, 'You face Crag first')).toBeVisible();
  await tap(button(page, /^Crag,/));
  await expect(page.locator('.pattern-steps li')).toHaveText(['Bump', 'Wind Up', 'Smash', 'Bristle']);
  await expect(page.getByRole('list', { name: 'Traits' })).toContainText('Takes 50% less from burns');
  await inspect(page, 'leads', { mustFit: true });
  await tap(button(page, /^Back to/));
  await tap(button(page, /^Lead with/));

  // The relic's shield takes part of the first blow.
  await awaitTurn(page);
  await expect(page.getByText(/^Crag’s next move: Bump, 1\d damage/)).toHaveAttribute('aria-live', 'polite');
  await tap(openOrders(page).first());
  await expect(intent(page)).toContainText('Wind UpAttack +50%');
  await tap(openOrders(page).first());
  await expect(intent(page)).toContainText(/Smash.*Knocks out!\s*−180/);
  await expect(guard(page)).toHaveAccessibleName(/Then you take 54 damage\./);
  await inspect(page, 'battle', { mustFit: true });
  await inspectTight(page, 'tight');
  await page.keyboard.press('s');
  await expect(button(page, /Peaquod/)).toHaveAccessibleName(/Then you take \d+ damage, a knock-out/);
  await inspect(page, 'switching', { mustFit: true });
  await page.keyboard.press('Escape');

  await page.keyboard.press('g');
  await expect(intent(page)).toContainText('Bristle');
  expect(await logLines(page)).toContain('Stovepinch takes 54 damage. A neutral hit.');
  await expect(guard(page)).toHaveAttribute('aria-disabled', 'true');
  await awaitTurn(page);
  await page.keyboard.press('1');
  await expect(openOrders(page).first()).toHaveAccessibleName(/Thorns take \d+ health/);
  await inspect(page, 'thorns', { mustFit: true });
  await page.keyboard.press('t');
  await expect(page.locator('.trait-list .spent')).toContainText(['Barnacle Mail']);
  await inspect(page, 'own-team');
  await page.keyboard.press('Escape');
  await page.keyboard.press('f');
  await expect(page.locator('.pattern-steps [aria-current]').first()).toHaveText('Bump');
  await inspect(page, 'foes');
});

test('a boss with long names fits, in its battle and its replay', async ({ page }) => {
  const long = { name: 'The Admiral of All Tides', sprite: 'admiral-pinch', health: 1200 };
  const boss = foe('', { ...long, traits: [RULE, { ...LADEN[0], icon: undefined, name: 'Red-Hot Cannonball Storm' }] });
  const storm = [
    { kind: 'damage', power: 90 },
    { kind: 'poison', target: 'foe-team', turns: 3, percent: 9 },
  ];
  boss.abilities[2] = { name: 'Thunder of the Broadside', effects: [storm[0], ...storm] };
  const evolved = { ...crew[0], name: 'Stovepinch the Unbowed', sprite: 'stovepinch-evolved' };
  evolved.abilities = evolved.abilities.with(1, { ...evolved.abilities[1], name: 'Coals of the Old Furnace' });
  const teams = [crew.with(0, evolved), [boss]];
  await open(page, { teams, patterns: [[2, 'guard']], foeName: 'The Admiral of All Tides' });
  await expect(intent(page)).toContainText('2 hits, poison on your team');
  await inspect(page, 'boss', { mustFit: true });
  await tap(guard(page));
  await expect(intent(page)).toContainText('Guard');
  await tap(openOrders(page).first());
  await expect(page.locator('.team-card[data-seat="1"] .guarding')).toBeVisible();
  await inspect(page, 'boss-guarding', { mustFit: true });
  await tap(openOrders(page).first());
  await expect(page.locator('.send-in .threat')).toHaveCount(2);
  await inspect(page, 'replacing', { mustFit: true });

  while (await awaitTurn(page)) await tap(openOrders(page).first());
  await link(page, 'Watch or send it').click();
  await page.getByRole('slider').fill('2');
  await expect(intent(page)).toContainText('Thunder of the Broadside');
  await inspect(page, 'replay', { mustFit: true });
});

test('a relic flashes as it acts, and no figure is shown while it may be stale', async ({ page }) => {
  await open(page, { teams: [crew, [foe('Crag')]], patterns: [[0]] }, 'Normal');
  await expect(intent(page).locator('.loss')).toBeVisible();
  // The page watches itself, since a busy machine could miss a flash.
  const seen = page.evaluate(async () => {
    while (!document.querySelector('.trait-flashes')) await new Promise((resolve) => setTimeout(resolve, 10));
    const count = (selector) => document.querySelectorAll(selector).length;
    return [
      document.querySelector('.trait-flashes p').textContent,
      count('.relic-row .acting'),
      count('.intent .loss, .outlook'),
    ];
  });
  await tap(openOrders(page).first());
  expect(await seen).toEqual(['Ember Lantern', 1, 0]);
  await page.screenshot({ path: test.info().outputPath('flash.png') });
  await awaitTurn(page);
  await expect(intent(page).locator('.loss')).toHaveText('−20');
});

test('a hint points to Guard where nothing else survives, and the review says so too', async ({ page }) => {
  await open(page, { teams: [[mate('stovepinch')], [foe('Crag', { health: 50 })]], patterns: [[2, 1, 1, 1]] });
  await tap(button(page, 'Hint'));
  await expect(page.getByText(/^Hint: guard\./)).toBeVisible();
  await expect(page.locator('.guard.hinted')).toBeVisible();
  await tap(openOrders(page).first());
  await tap(button(result(page), 'Review'));
  await expect(page.getByRole('dialog')).toContainText('Better: guard');
});
