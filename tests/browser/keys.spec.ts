import { BACKUP } from '../storage/fixtures.ts';
import { result, startBattle } from './duelling.ts';
import { arrive, button, heading, link, radio, restore, stored } from './player.ts';
import { expect, test } from './site.ts';
import { arrivedAt, openVoyage } from './voyage-states.ts';
import { confirm, fighters, offers, setSail } from './voyaging.ts';

const focused = (page) => page.locator(':focus');
const keysDialog = (page) => page.getByRole('dialog', { name: 'Keys' });

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses the key at a US position, as a layout that prints `key` on it would. */
async function pressAt(page, code, key) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, code, key });
}

test('each step of a voyage answers to the arrows and Enter as it appears', async ({ page }) => {
  await arrive(page);
  const id = await setSail(page, '4711');
  await expect(button(page, /^Take/)).toBeFocused();
  await type(page, 'ArrowRight');
  await expect(page.locator('.monster-tile').nth(1)).toHaveAttribute('aria-pressed', 'true');
  await type(page, 'Enter');
  await expect(button(page, /^Sail to/)).toBeFocused();

  const { state } = await stored(page, `voyage:${id}`);
  const chart = state.chart.slice(0, state.seas[0].legs);
  for (const [size, onward, back, first, next] of [
    [{ width: 390, height: 844 }, 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'],
    [{ width: 844, height: 390 }, 'ArrowRight', 'ArrowLeft', 'ArrowUp', 'ArrowDown'],
  ]) {
    await page.setViewportSize(size);
    for (const [leg, stops] of chart.entries()) {
      await type(page, first, first);
      for (const { name } of stops) {
        await expect(focused(page)).toContainText(`${name}, stop ${leg + 1}`);
        await type(page, next);
      }
      await type(page, onward);
    }
    await type(page, ...chart.map(() => back));
  }

  await page.setViewportSize({ width: 390, height: 844 });
  await openVoyage(page, arrivedAt('pit'));
  await expect(fighters(page).first()).toBeFocused();
  await type(page, 'ArrowDown', 'Enter');
  await expect(fighters(page).nth(1)).toContainText('1st');
  for (let fighter = 1; fighter < (await fighters(page).count()); fighter++) await type(page, 'ArrowDown');
  await expect(focused(page)).toHaveText(/Walk away|Choose/);

  const harbour = arrivedAt('harbour');
  const wares = harbour.step.options.map(({ changes }) => changes[0].kind);
  await openVoyage(page, harbour);
  await expect(confirm(page)).toBeFocused();
  await type(page, ...Array(wares.indexOf('relic') + 1).fill('ArrowDown'));
  await expect(offers(page).nth(wares.indexOf('relic'))).toHaveAttribute('aria-pressed', 'true');
  await type(page, 'Enter');
  await expect(offers(page)).toHaveCount(wares.length - 1);
  await expect(confirm(page)).toBeFocused();
});

test('a Duel is reached by the arrows and Enter, and played on a Russian layout', async ({ page }) => {
  await arrive(page);
  await page.reload();
  await heading(page, 'Ahoy').waitFor();
  await type(page, 'ArrowDown');
  await expect(focused(page)).toHaveCount(1);
  await startBattle(page);
  await expect(page.locator('.orders .ability').first()).toBeFocused();
  await pressAt(page, 'KeyS', 'ы');
  await expect(page.locator('.send-in:focus')).toHaveAttribute('aria-disabled', 'false');
  await type(page, 'Escape');
  await expect(page.locator('.ability:focus')).toBeVisible();
  await pressAt(page, 'KeyF', 'а');
  await expect(page.getByRole('dialog')).toBeVisible();
  await pressAt(page, 'KeyS', 'ы');
  await expect(page.locator('.send-in')).toHaveCount(0);
});

test('a replay’s keys work from its slider and its buttons', async ({ page }) => {
  await restore(page, BACKUP);
  await page.goto('#/records?game=duel');
  await link(page, /Ana vs Normal/).click();
  await button(page, 'To the end').click();
  const slider = page.getByRole('slider');
  for (const control of [slider, button(page, 'Step')]) {
    await control.focus();
    await type(page, 'Home');
    await expect(slider).toHaveValue('0');
    await type(page, 'ArrowRight');
    await expect(slider).toHaveValue('1');
    await type(page, 's');
  }
  await expect(button(page, 'Speed ×4')).toBeVisible();
  await slider.focus();
  await type(page, '?');
  await expect(keysDialog(page)).toContainText('See the other side’s view');
});

test('in a raid Space starts and attacks, but in a pause it presses the focused button', async ({ page }) => {
  await arrive(page);
  await link(page, /^Raid/).click();
  await radio(page, 'Your hero', 'Archer Queen').press('Enter');
  await expect(heading(page, 'Sleepy Cove')).toBeFocused();
  await type(page, '?');
  await expect(keysDialog(page)).toContainText('A balloon');
  await expect(keysDialog(page)).not.toContainText(/crew|voyage/);
  await type(page, 'Escape', 'Space');
  await expect(page.getByRole('timer')).not.toHaveText('5:00');
  const archers = button(page, /^Archers/);
  await archers.press('Space');
  await expect(archers).toHaveAttribute('aria-pressed', 'false');
  await type(page, 'Escape', 'Space');
  await expect(archers).toHaveAttribute('aria-pressed', 'true');
  await type(page, 'Backspace');
  await expect(button(page, 'Keep playing')).toBeFocused();
  await type(page, 'ArrowRight', 'Enter');
  await expect(result(page)).toContainText('Defeat');
  await type(page, 'Enter');
  await expect(result(page).locator('.main')).toBeFocused();
});

test('the focus stays close by when its control is removed', async ({ page }) => {
  await arrive(page);
  await link(page, /^Arena/).click();
  await link(page, 'Build your own battle').click();
  const team = page.getByRole('region', { name: 'First team' });
  await team.waitFor();
  const rows = await button(team, 'Remove').count();
  await button(team, 'Remove').last().press('Enter');
  await expect(button(team, 'Remove')).toHaveCount(rows - 1);
  await expect(team.locator(':focus')).toBeVisible();
});
