import { editorCells, exportedVillage } from './building.ts';
import { arrive, button, link, ready } from './player.ts';
import { expect, test } from './site.ts';

test.use({ hasTouch: true, isMobile: true });

/** Puts fingers down, slides each from its first point to its second, and lifts them. */
async function slide(page, ...fingers) {
  const STEPS = 10;
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const after = (step) =>
    fingers.map(([from, to], id) => ({
      id,
      x: from.x + ((to.x - from.x) * step) / STEPS,
      y: from.y + ((to.y - from.y) * step) / STEPS,
    }));
  await touch('touchStart', after(0));
  for (let step = 1; step <= STEPS; step++) await touch('touchMove', after(step));
  await touch('touchEnd', []);
}

const shifted = ({ x, y }, across, down = 0) => ({ x: x + across, y: y + down });

/** Changes the gap between two fingers, which stay either side of `middle`. */
const pinch = (page, middle, from, to) =>
  slide(page, ...[-0.5, 0.5].map((side) => [shifted(middle, side * from), shifted(middle, side * to)]));

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('Fleet’s large board zooms about the point between two fingers, and scrolls under one', async ({ page }) => {
  await arrive(page);
  await link(page, /^Fleet/).click();
  await button(page, 'Own rules').click();
  await page.getByRole('slider').fill('30');
  await button(page, 'Done').click();
  await button(page, 'Place ships').click();
  await ready(page.getByRole('grid'));
  const cell = page.getByRole('gridcell', { name: 'F6', exact: true });
  const width = async () => (await cell.boundingBox()).width;
  const [middle, widthBefore] = [await middleOf(cell), await width()];

  await pinch(page, middle, 100, 150);
  await expect.poll(width).toBeCloseTo(widthBefore * 1.5, -0.5);
  const { x, y } = await middleOf(cell);
  expect(Math.hypot(x - middle.x, y - middle.y)).toBeLessThan(3);

  await slide(page, [middle, shifted(middle, -100)]);
  await expect.poll(async () => (await middleOf(cell)).x).toBeLessThan(middle.x - 60);
  expect(await width()).toBeCloseTo(widthBefore * 1.5, -0.5);
});

test('Raid’s map is drawn on, pinched, panned, wheeled and tapped', async ({ page }) => {
  await arrive(page);
  await page.goto('#/raid/villages');
  await button(page, 'New village').click();
  const { cell, pointOf } = await editorCells(page);
  const tapAt = ({ x, y }) => page.touchscreen.tap(x, y);
  // On the middle row, since the camera keeps the isle centred from top to bottom until it fills the stage.
  const anchor = pointOf(13, 15);
  const zoomedCell = cell * 1.3 ** 3;

  await slide(page, [pointOf(20, 8), pointOf(20, 12)]);
  // Three steps of zoom, which build nothing although the wall tool is chosen.
  await pinch(page, anchor, 60, 60 * 1.3 ** 3);
  await button(page, 'Trap').click();
  await tapAt(anchor);
  await tapAt(shifted(anchor, 4 * zoomedCell));
  await slide(page, [anchor, shifted(anchor, 2 * zoomedCell)]);
  await tapAt(anchor);
  await page.mouse.move(anchor.x, anchor.y);
  for (let turns = 0; turns < 3; turns++) await page.mouse.wheel(0, 100);
  const wheeled = await editorCells(page);
  expect(wheeled.cell).toBeCloseTo(cell, 0);
  await tapAt(wheeled.pointOf(5, 5));

  const { structures } = await exportedVillage(page);
  const spotsOf = (wanted) => structures.filter(({ kind }) => kind === wanted).map(({ row, column }) => [row, column]);
  expect(spotsOf('wall')).toEqual([8, 9, 10, 11, 12].map((column) => [20, column]));
  expect(spotsOf('trap')).toEqual([
    [13, 15],
    [13, 19],
    [13, 13],
    [5, 5],
  ]);
});
