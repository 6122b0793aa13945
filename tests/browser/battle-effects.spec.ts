import { DEFAULT_SETTINGS } from '../../src/storage/settings.ts';
import { awaitTurn, openOrders } from './duelling.ts';
import { drawn } from './graphics.ts';
import { listenTo } from './hearing.ts';
import { foe, mate, openPatternedDuel } from './patterned-duel.ts';
import { tamper } from './player.ts';
import { expect, test } from './site.ts';

const hit = (power, type) => ({ kind: 'damage', power, type });
const ABILITIES = {
  light: { name: 'Nudge', effects: [hit(1)] },
  heavy: { name: 'Wallop', signature: true, effects: [hit(60, 'Stone')] },
  poison: { name: 'Taint', effects: [{ kind: 'poison', turns: 3, percent: 1 }] },
  everyType: { name: 'Medley', effects: ['Fire', 'Water', 'Grass', 'Electric'].map((type) => hit(1, type)) },
};

/** Notes each buzz, and each frame that is asked for. */
function watchMotion() {
  const { requestAnimationFrame } = window;
  Object.assign(window, { buzzes: 0, frameCount: 0 });
  navigator.vibrate = () => ++window.buzzes;
  window.requestAnimationFrame = (draw) => {
    window.frameCount++;
    return requestAnimationFrame(draw);
  };
}

/** Opens a duel against a foe that only nudges. */
async function openDuel(page, settings) {
  await page.addInitScript(watchMotion);
  await page.goto('#/settings');
  await page.locator('h1').waitFor();
  await tamper(page, 'settings', { ...DEFAULT_SETTINGS, taught: ['duel'], musicVolume: 0, ...settings });
  await page.reload();
  const abilities = Object.values(ABILITIES);
  const teams = [[mate('kettlehog', { attack: 100, abilities })], [foe('Snail', { abilities })]];
  await openPatternedDuel(page, { teams, patterns: [[0]] });
  await page.locator('canvas').waitFor();
  await awaitTurn(page);
}

async function use(page, ability) {
  await openOrders(page).filter({ hasText: ability.name }).click();
  await expect(page.getByRole('log')).toContainText(`Kettlehog uses ${ability.name}`);
  await awaitTurn(page);
}

const buzzes = (page) => page.evaluate(() => window.buzzes);

function framesInAWhile(page) {
  return page.evaluate(async () => {
    const before = window.frameCount;
    await new Promise((resolve) => setTimeout(resolve, 400));
    return window.frameCount - before;
  });
}

/** What the scene has drawn, without the page's cards. */
async function picture(page) {
  await expect.poll(() => framesInAWhile(page)).toBe(0);
  await drawn(page);
  return page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
}

test('only a heavy hit buzzes, and each type and a signature have a sound of their own', async ({ page }) => {
  const ears = await listenTo(page);
  await openDuel(page, { speed: 'fast' });
  const heard = async () => new Set((await ears.effects()).map(({ seconds }) => seconds)).size;
  await use(page, ABILITIES.light);
  await use(page, ABILITIES.everyType);
  expect(await buzzes(page)).toBe(0);
  // A tap, the attacks of five types (the foe's is Stone), and hits that are weak, neutral and strong.
  expect(await heard()).toBe(9);
  await use(page, ABILITIES.heavy);
  expect(await buzzes(page)).toBe(1);
  expect(await heard()).toBe(10);
});

const STILL = { 'reduced motion': { motion: 'reduced', speed: 'fast' }, Instant: { speed: 'instant' } };

for (const [name, settings] of Object.entries(STILL)) {
  test(`with ${name}, nothing buzzes or breathes, and a monster's condition still shows`, async ({ page }) => {
    await openDuel(page, settings);
    await use(page, ABILITIES.light);
    const well = await picture(page);
    await use(page, ABILITIES.everyType);
    expect((await picture(page)) === well, 'light hits leave no trace').toBe(true);
    await use(page, ABILITIES.heavy);
    const hurt = await picture(page);
    await use(page, ABILITIES.poison);
    const ailing = await picture(page);
    expect(new Set([well, hurt, ailing]).size).toBe(3);
    expect(await buzzes(page)).toBe(0);
  });
}
