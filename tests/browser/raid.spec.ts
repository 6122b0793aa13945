import { result } from './duelling.ts';
import { inspect } from './looking.ts';
import { arrive, button, byKeys, click, downloaded, heading, link, logLines, radio, tap, upload } from './player.ts';
import { passSeconds, playOut } from './raiding.ts';
import { expect, test } from './site.ts';

const timer = (page) => page.getByRole('timer');
const map = (page) => page.locator('.map .stage');

async function openRaid(page, press = click) {
  await page.clock.install();
  await arrive(page);
  await press(link(page, /^Raid/));
  await press(button(page, 'Skip'));
}

function storedCommands(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('skirmish-isles').onsuccess = ({ target }) => {
          target.result.transaction('entries').objectStore('entries').getAll().onsuccess = ({ target }) =>
            resolve(target.result.filter(({ record }) => record?.commands.length).at(0).record.commands);
        };
      }),
  );
}

async function middleOf(control, id, across = 0.5) {
  const { x, y, width, height } = await control.boundingBox();
  return { id, x: x + width * across, y: y + height / 2 };
}

/** The point of a cell while the whole map is in view. */
async function pointOf(page, row, column) {
  const { x, y, width, height } = await map(page).boundingBox();
  const cell = Math.min(width / 43, height / 41);
  return [x + width / 2 + (column + 0.5 - 20) * cell, y + height / 2 + (row + 0.5 - 19) * cell];
}

test('a level is won by keyboard, and the run goes on to the next', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const { keyboard } = page;
  await openRaid(page, byKeys);
  await keyboard.press('1');
  await expect(radio(page, 'Your hero', 'Archer Queen')).toBeChecked();
  await keyboard.press('0');
  await byKeys(button(page, 'Start the run'));
  await expect(button(page, 'Start')).toBeFocused();
  for (const key of '112233456789r') await keyboard.press(key);
  await expect(button(page, 'Balloons, 0 left')).toBeVisible();
  await expect(timer(page)).toHaveText('5:00');

  await keyboard.down('KeyD');
  await passSeconds(page, 0.5);
  await keyboard.up('KeyD');
  await button(page, 'Pause').focus();
  await keyboard.press('Space');
  await keyboard.down('l');
  await passSeconds(page, 2);
  await keyboard.up('l');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.screenshot({ path: test.info().outputPath('raiding.png') });
  for (const key of ['h', 'Control+c']) await keyboard.press(key);
  await expect(button(page, 'Give up')).toBeVisible();
  for (const key of ['Escape', 'f']) await keyboard.press(key);
  await playOut(page);
  await expect(result(page)).toContainText('Village razed!');
  expect(new Set((await storedCommands(page)).map(({ command }) => command.kind))).toEqual(
    new Set(['deploy', 'spell', 'move', 'attack', 'special']),
  );

  await page.reload();
  await byKeys(link(page, 'Next village'));
  await expect(heading(page, '2. Three Forts')).toBeVisible();
  await expect(button(page, 'Barbarians, 6 left')).toBeVisible();
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a level is won, steering and deploying at once', async ({ page, context }) => {
    await openRaid(page, tap);
    await tap(button(page, 'Start the run'));
    await button(page, 'Start').waitFor();
    const devTools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const thumb = await middleOf(page.locator('.stick'), 0, 0.9);
    await touch('touchStart', thumb);
    for (const control of [...new Array(12).fill(/^Gate 1/), 'Rage', 'Attack']) {
      const finger = await middleOf(button(page, control), 1);
      await touch('touchStart', thumb, finger);
      await touch('touchEnd', finger);
    }
    await passSeconds(page, 0.5);
    await touch('touchCancel');
    await button(page, 'Zoom in').tap();
    await passSeconds(page, 3);
    await page.screenshot({ path: test.info().outputPath('raiding.png') });
    await button(page, 'Fast-forward').tap();
    await playOut(page);
    await expect(result(page)).toContainText('Village razed!');

    const told = (await storedCommands(page)).map(({ command }) =>
      command.kind === 'move' ? command.facing : command.kind,
    );
    expect(told.filter((kind) => kind !== 'deploy')).toEqual(['right', 'spell', 'attack', null]);
    expect(
      told.slice(told.indexOf('right'), told.indexOf(null)).filter((kind) => kind === 'deploy').length,
    ).toBeGreaterThan(6);
  });
});

test('leaving the window pauses and lets go, and a raid left midway comes back paused', async ({ page }) => {
  await openRaid(page);
  await button(page, 'Start the run').click();
  await button(page, /^Gate 2/).click();
  await page.keyboard.down('ArrowDown');
  await passSeconds(page, 2);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await button(page, 'Resume').click();
  await passSeconds(page, 1);
  await page.keyboard.press('Escape');
  const [time, log] = [await timer(page).textContent(), await logLines(page)];
  await expect.poll(async () => (await storedCommands(page)).at(-1).command).toEqual({ kind: 'move', facing: null });

  await page.goto('./');
  await link(page, /Ana vs Sleepy Cove/).click();
  await button(page, 'Resume').waitFor();
  await passSeconds(page, 2);
  await expect(timer(page)).toHaveText(time);
  expect(await logLines(page)).toEqual(log);
});

test('a village is built, exported, imported and raided', async ({ page }) => {
  await openRaid(page);
  await link(page, 'Villages').click();
  await button(page, 'New village').click();
  await button(page, 'Got it').click();
  await page.mouse.move(...(await pointOf(page, 14, 15)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, 14, 24)), { steps: 3 });
  await page.mouse.up();
  await button(page, 'Cannon').click();
  for (const spot of [
    [10, 10],
    [25, 25],
    [18, 20],
  ])
    await page.mouse.click(...(await pointOf(page, ...spot)));
  await expect(page.getByRole('status')).toContainText('overlaps the town hall');
  await button(page, 'Undo').click();
  await page.getByRole('application').focus();
  for (const key of ['6', ...new Array(5).fill('ArrowDown'), 'Enter', '7', 'ArrowLeft', 'Enter'])
    await page.keyboard.press(key);
  await expect(page.getByText('260 gold left')).toBeVisible();
  await inspect(page, 'village-editor', { mustFit: true });

  await button(page, 'More').click();
  await page.getByLabel('Name').fill('<b>Fort</b>');
  await button(page, 'Let the computer raid it').click();
  await expect(page.getByRole('status')).toContainText('The computer took ★★★');
  await button(page, 'More').click();
  const village = JSON.parse(await downloaded(page, button(page, 'Export')));
  expect(village.structures.slice(-3)).toEqual([
    { kind: 'cannon', row: 10, column: 10 },
    { kind: 'mortar', row: 23, column: 20 },
    { kind: 'trap', row: 23, column: 19 },
  ]);
  await button(page, 'More').click();
  await button(page, 'Delete').click();
  await button(page, 'Yes, delete').click();

  await upload(page, button(page, 'Import'), JSON.stringify({ ...village, structures: village.structures.slice(1) }));
  await expect(page.getByRole('status')).toContainText('there is no town hall');
  await upload(page, button(page, 'Import'), JSON.stringify(village));
  await button(page, /^<b>Fort<\/b>/).waitFor();
  await inspect(page, 'villages');
  await button(page, /^<b>Fort<\/b>/).click();
  await button(page, 'Open it in the editor').click();
  await button(page, 'Test raid').click();
  await expect(page.getByRole('dialog')).toContainText('A Siege gives a star each');
  await button(page, 'Skip').click();
  await button(page, 'Start').waitFor();
  await page.mouse.click(...(await pointOf(page, 30, 0)));
  await expect(button(page, 'Barbarians, 7 left')).toBeVisible();
  for (const key of [...'4444777rf', 'Escape']) await page.keyboard.press(key);
  await playOut(page);
  await expect(result(page).getByRole('list')).toHaveAccessibleName('3 of 3 stars');
});

test('two people build in secret, and raid each other', async ({ page }) => {
  await openRaid(page);
  await link(page, 'Raid a friend').click();
  await button(page, 'Build villages').waitFor();
  await inspect(page, 'feud');
  await button(page, 'Build villages').click();
  for (const name of ['Ana', 'Guest']) {
    await button(page, `I’m ${name}`).click();
    await expect(page.getByText('Build one, or import')).toBeVisible();
    await button(page, 'New village').click();
    if (name === 'Ana') await button(page, 'Got it').click();
    await button(page, 'Ready for the raid').click();
    if (name === 'Ana') await page.reload();
  }
  for (const [name, keys] of [
    ['Ana', '77f'],
    ['Guest', '777rf'],
  ]) {
    await button(page, `I’m ${name}`).click();
    if (name === 'Ana') await button(page, 'Skip').click();
    await expect(heading(page, name === 'Ana' ? 'Guest’s isle' : 'Ana’s isle')).toBeVisible();
    for (const key of [...keys, 'Escape']) await page.keyboard.press(key);
    await playOut(page);
    if (name === 'Ana') await link(page, 'Guest’s raid').click();
  }
  await expect(result(page)).toContainText('Guest wins!');
  await expect(result(page)).toContainText('0 wins · 1 loss');
  await inspect(page, 'feud-result', { mustFit: true });
});

test('Raid’s screens fit and are accessible', async ({ page }) => {
  await openRaid(page);
  await radio(page, 'Your hero', 'Archer Queen').click();
  await inspect(page, 'raid-lobby', { mustFit: true });
  await button(page, 'Start the run').click();
  await button(page, 'Start').waitFor();
  for (const key of [...'1112224567', 'Escape']) await page.keyboard.press(key);
  await passSeconds(page, 8);
  await page.keyboard.press('Escape');
  await inspect(page, 'raid', { mustFit: true });
  await button(page, 'Give up').click();
  await button(page, 'Yes, give up').click();
  await expect(result(page)).toContainText('Defeat');
  await inspect(page, 'raid-result', { mustFit: true });
});
