import { after } from '../../src/series/voyage/voyage.ts';
import { BACKUP } from '../storage/fixtures.ts';
import { result, startBattle } from './duelling.ts';
import { arrive, button, heading, link, radio, restore, stored, tamper } from './player.ts';
import { expect, test } from './site.ts';
import { setSail } from './voyaging.ts';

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

/** Puts a stored voyage, with a full purse, at the first stop of a kind. */
async function moveTo(page, id, kind) {
  const saved = await stored(page, `voyage:${id}`);
  const { chart } = saved.state;
  const last = chart.findIndex((stops) => stops.some((stop) => stop.kind === kind));
  const route = [chart[last].findIndex((stop) => stop.kind === kind)];
  for (let leg = last - 1; leg >= 0; leg--)
    route.unshift(chart[leg].findIndex(({ leads }) => leads.includes(route[0])));
  const lane = route.pop();
  const state = after({ ...saved.state, route, gold: 900, step: { kind: 'sail' } }, { kind: 'sail', lane });
  await tamper(page, `voyage:${id}`, { ...saved, state });
  await page.reload();
}

test('each step of a voyage answers to the arrows and Enter as it appears', async ({ page }) => {
  await arrive(page);
  const id = await setSail(page, '4711');
  await expect(button(page, /^Take/)).toBeFocused();
  await type(page, 'ArrowRight');
  await expect(page.locator('.monster-tile').nth(1)).toHaveAttribute('aria-pressed', 'true');
  await type(page, 'Enter');
  await expect(button(page, /^Sail to/)).toBeFocused();

  const { chart } = (await stored(page, `voyage:${id}`)).state;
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
  await moveTo(page, id, 'pit');
  await expect(focused(page)).toContainText('Send to the back');
  await type(page, 'ArrowDown');
  await expect(page.getByRole('radio', { checked: true })).toBeFocused();
  await type(page, 'ArrowDown');
  await expect(focused(page)).toHaveText(/Walk away|Fight/);

  await moveTo(page, id, 'harbour');
  const wares = page.getByRole('group', { name: 'For sale' }).getByRole('button');
  await expect(wares.first()).toBeFocused();
  const count = await wares.count();
  await wares.nth(count - 2).focus();
  await type(page, 'Enter');
  await expect(wares).toHaveCount(count - 1);
  await expect(wares.last()).toBeFocused();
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
  await button(page, 'Skip').click();
  const team = page.getByRole('region', { name: 'First team' });
  const rows = await button(team, 'Remove').count();
  await button(team, 'Remove').last().press('Enter');
  await expect(button(team, 'Remove')).toHaveCount(rows - 1);
  await expect(team.locator(':focus')).toBeVisible();
});
