import { result } from './duelling.ts';
import { centreOf } from './fingers.ts';
import { inspect } from './looking.ts';
import { button, byKeys, heading, link, logLines, radio } from './player.ts';
import { openLobby, orderInPause, passSeconds, playOut, prompt, storedCommands, timer, type } from './raiding.ts';
import { expect, test } from './site.ts';

test('a level is won by keyboard, and the run goes on to the next', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const { keyboard } = page;
  await openLobby(page, byKeys);
  await heading(page, 'Classic').waitFor();
  await keyboard.press('1');
  await expect(radio(page, 'Your hero', 'Archer Queen')).toBeChecked();
  await keyboard.press('0');
  await byKeys(button(page, 'Start the run'));
  await orderInPause(page, '112233456789r');
  await expect(button(page, 'Resume')).toBeFocused();
  await expect(button(page, 'Balloons, 0 left')).toBeVisible();
  await expect(timer(page)).toHaveText('5:00');

  await keyboard.down('KeyD');
  await passSeconds(page, 0.5);
  await keyboard.up('KeyD');
  await keyboard.press('Space');
  await passSeconds(page, 0.5);
  await keyboard.down('l');
  await passSeconds(page, 2);
  await keyboard.up('l');
  await expect(button(page, 'Pause')).toBeFocused();
  await page.screenshot({ path: test.info().outputPath('raiding.png') });
  await type(page, ['h', 'Control+c']);
  await expect(button(page, 'Give up')).toBeVisible();
  await type(page, ['Escape', 'f']);
  await playOut(page);
  await expect(result(page)).toContainText('Village razed!');
  expect(new Set((await storedCommands(page)).map(({ kind }) => kind))).toEqual(
    new Set(['deploy', 'spell', 'move', 'attack', 'special']),
  );

  await page.reload();
  await byKeys(link(page, 'Next village'));
  await expect(heading(page, '2. Three Forts')).toBeVisible();
  await expect(button(page, 'Barbarians, 6 left')).toBeVisible();
});

test('a village of Conquest is won by the cursor and keys alone, on a Russian layout', async ({ page, context }) => {
  const devTools = await context.newCDPSession(page);
  const RUSSIAN = { T: 'е', N: 'т', I: 'ш', R: 'к', K: 'л', F: 'а', G: 'п', Q: 'й' };
  const letters = async (positions) => {
    for (const letter of positions)
      for (const type of ['keyDown', 'keyUp'])
        await devTools.send('Input.dispatchKeyEvent', { type, code: `Key${letter}`, key: RUSSIAN[letter] });
  };
  await openLobby(page, byKeys);
  await page.goto('#/raid/conquest/1');
  await byKeys(button(page, 'Raid!'));
  await orderInPause(page, []);
  await letters('I');
  await expect(prompt(page)).toHaveText(/damage every .* within \d+ cells\.$/);
  await expect(page.getByRole('application')).toBeFocused();

  for (const troop of ['Barbarians', 'Archers']) {
    await letters('KT');
    await type(page, ['ArrowLeft']);
    await expect(prompt(page)).toContainText(`Enter lands your ${troop.toLowerCase()}.`);
    const count = Number(
      await button(page, new RegExp(`^${troop}`))
        .locator('.count')
        .textContent(),
    );
    await type(page, new Array(count).fill('Enter'));
    await button(page, `${troop}, 0 left`).waitFor();
  }
  await letters('NR');
  await expect(page.getByRole('application')).toContainText(/\d+ health\. Row/);
  const spot = (await page.getByRole('application').textContent()).match(/\d+/g).slice(-2).map(Number);
  await type(page, ['Enter']);
  await letters('K');
  await type(page, ['Enter']);
  await expect
    .poll(async () => (await storedCommands(page)).slice(-2))
    .toEqual([
      { kind: 'spell', spell: 'rage', at: spot },
      { kind: 'send', to: spot },
    ]);

  for (const [letter, words] of [
    ['G', 'Rage is cast.'],
    ['Q', 'How to play'],
  ]) {
    await letters(letter);
    await expect(page.getByRole('dialog')).toContainText(words);
    await type(page, ['Escape']);
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await letters('F');
  await type(page, ['Escape']);
  await playOut(page);
  await expect(result(page)).toContainText(/Village razed!|Victory!/);
});

test('the camera frames the fight until the player pans, and the hero’s card gives it back', async ({ page }) => {
  await openLobby(page);
  await button(page, 'Start the run').click();
  await page.locator('.map canvas').waitFor();
  const gateAfter = (seconds) => passSeconds(page, seconds).then(() => centreOf(button(page, 'Gate 1')));
  const onWholeIsle = await gateAfter(1);
  await page.keyboard.press('Space');
  await expect.poll(() => gateAfter(1)).not.toEqual(onWholeIsle);
  await page.mouse.move(300, 400);
  await page.mouse.down();
  await page.mouse.move(50, 400, { steps: 2 });
  await page.mouse.up();
  const panned = await gateAfter(1);
  expect(await gateAfter(2)).toEqual(panned);
  await button(page, 'King').click();
  await expect.poll(() => gateAfter(1)).not.toEqual(panned);
});

test('with the army landed and the hero down, the rest runs fast', async ({ page }) => {
  await openLobby(page);
  await button(page, 'Start the run').click();
  await orderInPause(page, ['m', ...new Array(19).fill('ArrowRight'), 'Enter', 'Escape']);
  await expect(async () => {
    await passSeconds(page, 3);
    expect(await button(page, 'King').isDisabled()).toBe(true);
  }).toPass({ intervals: [0] });
  await type(page, ['m']);
  await expect(prompt(page)).toHaveText('Tap a gate to send in your barbarians.');
  await type(page, '11111144477');
  await button(page, 'Balloons, 1 left').waitFor();
  await type(page, '7');
  await expect(button(page, 'Fast-forward')).toHaveAttribute('aria-pressed', 'true');
  await playOut(page);
  await expect(result(page)).toContainText(
    /Every building is down\.|Your hero and every troop fell, with \d+ building/,
  );
});

test('a raid pauses for another window or a dialog, and comes back paused after Back or a reload', async ({ page }) => {
  await openLobby(page);
  await button(page, 'Start the run').click();
  await button(page, 'Gate 2').click();
  await page.keyboard.down('ArrowDown');
  await passSeconds(page, 2);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await button(page, 'Resume').click();
  await passSeconds(page, 1);
  await button(page, 'Menu').click();
  await page.getByRole('button', { name: 'Resume', includeHidden: true }).waitFor();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  const [time, log] = [await timer(page).textContent(), await logLines(page)];
  await expect.poll(async () => (await storedCommands(page)).at(-1)).toEqual({ kind: 'move', facing: null });

  const backAndContinue = () => page.goBack().then(() => link(page, /Ana vs Sleepy Cove/).click());
  for (const comeBack of [backAndContinue, () => page.reload()]) {
    await comeBack();
    await expect(button(page, 'Resume')).toBeFocused();
    await passSeconds(page, 2);
    await expect(timer(page)).toHaveText(time);
    expect(await logLines(page)).toEqual(log);
  }
});

test('two people build in secret, and raid each other', async ({ page }) => {
  await openLobby(page);
  await link(page, 'Raid a friend').click();
  await button(page, 'Build villages').waitFor();
  await inspect(page, 'feud');
  await button(page, 'Build villages').click();
  for (const name of ['Ana', 'Guest']) {
    await button(page, `I’m ${name}`).click();
    await expect(page.getByText('Build one, or import')).toBeVisible();
    await button(page, 'New village').click();
    await button(page, 'Ready for the raid').click();
    if (name === 'Guest') break;
    await button(page, 'I’m Guest').waitFor();
    await page.reload();
  }
  for (const [name, keys] of [
    ['Ana', '1f'],
    ['Guest', '1111rrf'],
  ]) {
    await button(page, `I’m ${name}`).click();
    await expect(heading(page, name === 'Ana' ? 'Guest’s isle' : 'Ana’s isle')).toBeVisible();
    await orderInPause(page, [...keys, 'Escape']);
    await playOut(page);
    if (name === 'Ana') await link(page, 'Guest’s raid').click();
  }
  await expect(result(page)).toContainText('Guest wins!');
  await expect(result(page)).toContainText('0 wins · 1 loss');
  await inspect(page, 'feud-result', { mustFit: true });
});

test('Raid’s screens fit and are accessible', async ({ page }) => {
  await openLobby(page);
  await radio(page, 'Your hero', 'Archer Queen').click();
  await inspect(page, 'raid-lobby', { mustFit: true });
  await button(page, 'Start the run').click();
  await orderInPause(page, [...'1112224567', 'Escape']);
  await passSeconds(page, 8);
  await page.keyboard.press('Escape');
  await inspect(page, 'raid', { mustFit: true });
  await page.keyboard.press('Backspace');
  await button(page, 'Yes, give up').click();
  await expect(result(page)).toContainText('Defeat');
  await inspect(page, 'raid-result', { mustFit: true });
});
