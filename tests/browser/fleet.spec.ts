import { result } from './duelling.ts';
import { cell, EMPTY_CELLS, ownBoard, SHIP_CELLS, target } from './fleet-play.ts';
import { inspect } from './looking.ts';
import { arrive, button, byKeys, click, link, logLines, radio, ready, tap } from './player.ts';
import { expect, test } from './site.ts';

async function openFleet(page, { press = click, friend = true, speed } = {}) {
  await arrive(page, { speed });
  await press(link(page, /^Fleet/));
  if (friend) await radio(page, 'Against', /^A friend$/).click();
  await radio(page, /^Board/, 'Quick').click();
}

async function typeLines(page, ...lines) {
  await page.getByRole('grid').first().waitFor();
  if (!(await page.getByLabel('Command', { exact: true }).isVisible())) await page.keyboard.press('t');
  for (const line of lines) {
    await ready(button(page, 'Enter'));
    await page.keyboard.type(line);
    await page.keyboard.press('Enter');
  }
}

/** Ana sinks the Guest's fleet without a miss. */
async function playMatch(page, { press, place, shoot }) {
  await press(button(page, 'Place ships'));
  for (const name of ['Ana', 'Guest']) {
    await press(button(page, `I’m ${name}`));
    await ready(ownBoard(page));
    await place();
  }
  for (const [turn, at] of SHIP_CELLS.entries()) {
    for (const [name, aim] of [
      ['Ana', at],
      ['Guest', EMPTY_CELLS[turn]],
    ]) {
      if (!aim) break;
      if (turn > 0 || name === 'Guest') await press(button(page, `Pass to ${name}`));
      await expect(page.locator('canvas, [role=grid]')).toHaveCount(0);
      await press(button(page, `I’m ${name}`));
      await ready(target(page));
      await shoot(aim);
    }
  }
  await expect(result(page)).toContainText('Ana wins!');
  await expect(result(page)).toContainText('Accuracy100%0%');
  await expect(result(page)).toContainText('1 win · 0 losses');
}

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a whole two-player match', async ({ page }) => {
    await openFleet(page, { press: tap });
    await playMatch(page, {
      press: tap,
      async place() {
        for (const at of ['A1', 'B1', 'C1']) await cell(ownBoard(page), at).tap();
        await button(page, 'Ready').tap();
      },
      async shoot(at) {
        if (at !== 'A1') await button(page, 'Return fire').tap();
        await cell(target(page), 'E5').tap();
        await cell(target(page), at).tap();
        await button(page, `Fire at ${at}`).tap();
      },
    });
    await expect(cell(page.locator('.own'), 'A1')).toHaveAccessibleName('A1, Steamer');
  });
});

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 1440, height: 900 } });

  test('a whole two-player match by keyboard', async ({ page }) => {
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await openFleet(page, { press: byKeys });
    await playMatch(page, {
      press: byKeys,
      async place() {
        for (const at of ['A1', 'B1', 'C1']) {
          await keys('r', 'r', 'r', 'r', 'Enter', 'ArrowDown');
          await expect(cell(ownBoard(page), at)).toHaveAttribute('data-ship');
        }
        await byKeys(button(page, 'Ready'));
      },
      shoot: (at) =>
        keys(
          ...new Array(at.charCodeAt(0) - 65).fill('ArrowDown'),
          ...new Array(at[1] - 1).fill('ArrowRight'),
          'Enter',
        ),
    });
  });

  test('a whole two-player match by typing', async ({ page }) => {
    await openFleet(page);
    await playMatch(page, {
      press: byKeys,
      async place() {
        await typeLines(page, 'a6 4');
        await expect(page.getByRole('status')).toContainText('would run off the board');
        await typeLines(page, 'a1 4', 'B1,B3', 'c1 2 h', 'ready');
      },
      shoot: (at) => typeLines(page, at.toLowerCase()),
    });
  });

  test('ships are dragged from the dock and about the board, and turned', async ({ page }) => {
    await openFleet(page, { friend: false });
    await button(page, 'Place ships').click();
    const board = ownBoard(page);
    await ready(board);
    await button(page, /^Gunboat/).dragTo(cell(board, 'B2'), { steps: 3 });
    await expect(cell(board, 'B4')).toHaveAccessibleName('B4, Gunboat');
    await cell(board, 'B3').dragTo(cell(board, 'D5'), { steps: 3 });
    await expect(cell(board, 'D4')).toHaveAccessibleName('D4, Gunboat');
    await cell(board, 'D5').click();
    await button(page, 'Rotate').click();
    await expect(cell(board, 'F4')).toHaveAccessibleName('F4, Gunboat, held');
    await expect(board.locator('[data-ship]')).toHaveCount(3);
  });
});

test('two matches that differ only in the hidden fleet look the same, also just after a reload', async ({ page }) => {
  await openFleet(page);
  const look = async () => {
    await page.mouse.move(0, 0);
    let [last, picture] = [Buffer.alloc(0), await page.screenshot()];
    while (!picture.equals(last)) [last, picture] = [picture, await page.screenshot()];
    return { dom: await page.locator('body').innerHTML(), picture: picture.toString('base64') };
  };
  const matches = [];
  for (const hidden of [
    ['A1 4', 'B1 3', 'C1 2'],
    ['A1 4 down', 'G5 3', 'E3 2 down'],
  ]) {
    await page.goto('#/fleet');
    await page.reload();
    await radio(page, 'Against', /^A friend$/).click();
    await radio(page, /^Board/, 'Quick').click();
    await button(page, 'Place ships').click();
    const looks = [];
    for (const [name, lines] of [
      ['Ana', ['D1 4', 'E1 3', 'F1 2', 'ready']],
      ['Guest', [...hidden, 'ready']],
      ['Ana', ['A1']],
      ['Guest', ['G7']],
    ]) {
      await button(page, `I’m ${name}`).click();
      await typeLines(page, ...lines);
      if (lines.length > 1) continue;
      await ready(button(page, /^Pass to/));
      looks.push(await look());
      await button(page, /^Pass to/).click();
    }
    await page.reload();
    await ready(button(page, 'I’m Ana'));
    looks.push(await look());
    await button(page, 'I’m Ana').click();
    await ready(target(page));
    looks.push(await look());
    matches.push(looks);
  }
  const [[afterShot, guestsOwn, ...reloaded], other] = matches;
  expect([other[0], ...other.slice(2)]).toEqual([afterShot, ...reloaded]);
  // The fleet's owner does see a difference, so the comparison can tell.
  expect(other[1].dom).not.toBe(guestsOwn.dom);
  expect(other[1].picture).not.toBe(guestsOwn.picture);
});

test('on the table, neither fleet is shown and there is no curtain between shots', async ({ page }) => {
  await openFleet(page);
  await radio(page, 'The device', 'Lies on the table').click();
  await button(page, 'Place ships').click();
  for (const name of ['Ana', 'Guest']) {
    await button(page, `I’m ${name}`).click();
    await typeLines(page, 'A1 4', 'B1 3', 'C1 2', 'ready');
  }
  await target(page).waitFor();
  for (const at of ['A1', 'G7']) {
    await expect(page.locator('[data-ship]')).toHaveCount(0);
    await cell(target(page), at).click();
  }
  await expect.poll(() => logLines(page)).toContain('Guest fires at G7: miss.');
});

test('a salvo match against Hard on a 50 × 50 board zooms, pans and resumes', async ({ page }) => {
  await openFleet(page, { friend: false });
  await radio(page, 'Level', 'Hard').click();
  await button(page, 'Own rules').click();
  await page.getByRole('slider').fill('5');
  await button(page, 'Add a cross').click();
  await expect(page.getByRole('dialog')).toContainText('The ships cover 14 cells, which is over half');
  await page.getByRole('slider').fill('50');
  await radio(page, 'Each turn', 'Salvo').click();
  await button(page, 'Done').click();
  await button(page, 'Place ships').click();
  await button(page, 'Place at random').click();
  await button(page, 'Ready').click();
  await button(page, 'Zoom in').waitFor();
  await target(page).waitFor();
  await button(page, 'Zoom in').click();
  for (const at of [0, 2499, 1275, 49]) await target(page).locator(`[data-cell="${at}"]`).click();
  await button(page, 'Fire the salvo').click();
  await expect.poll(async () => (await logLines(page)).length).toBe(10);
  const log = await logLines(page);
  expect(log[3]).toContain('Ana fires at AX50');
  await page.reload();
  await expect.poll(() => logLines(page)).toEqual(log);
  await page.screenshot({ path: test.info().outputPath('large-zoomed.png') });
  await button(page, 'Zoom out').click();
  await expect(target(page).locator('[data-cell="0"]')).toBeInViewport();
  await expect(target(page).locator('[data-cell="2499"]')).toBeInViewport();
});

test('Fleet’s screens fit and are accessible', async ({ page }) => {
  await openFleet(page, { friend: false });
  await radio(page, /^Board/, 'Classic').click();
  await inspect(page, 'fleet-lobby');
  await button(page, 'Own rules').click();
  await button(page, 'Add an L').click();
  await inspect(page, 'fleet-rules');
  await button(page, 'Done').click();
  await button(page, 'Place ships').click();
  await button(page, 'Place at random').click();
  await inspect(page, 'fleet-placing', { mustFit: true });
  await button(page, 'Ready').click();
  for (let shot = 0; shot < 30; shot++)
    await target(page)
      .locator(`[data-cell="${(shot * 3) % 100}"]`)
      .click();
  await ready(target(page));
  await inspect(page, 'fleet-firing', { mustFit: true });
  await button(page, 'Menu').click();
  await button(page, 'Give up').click();
  await button(page, 'Yes, give up').click();
  await result(page).waitFor();
  await inspect(page, 'fleet-result', { mustFit: true });
  await button(page, 'Rematch').click();
  await ready(ownBoard(page));
});
