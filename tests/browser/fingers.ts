import { setTimeout as sleep } from 'node:timers/promises';

/** Long enough for a person to have seen the screen, and for a tap not to be the double of the last. */
export const pause = () => sleep(450);

export async function centreOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Real touches at points of the screen. Each is dated `gap` milliseconds after the last, however late it is delivered.
 * `between` runs after each of them.
 */
export async function tapPoints(page, points, { gap = 120, between = () => sleep(gap) } = {}) {
  const devTools = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [index, point] of points.entries()) {
    const timestamp = (start + index * gap) / 1000;
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.01 });
    await between();
  }
}

/** Taps a control's place several times. The finger strays a little, as a real one does. */
export async function tapTimes(control, count, options = {}) {
  const { x, y } = await centreOf(control);
  await pause();
  const points = Array.from({ length: count }, (_, index) => ({ x: x + 3 * (index % 2), y }));
  await tapPoints(control.page(), points, options);
}

export const doubleTap = (control, options = {}) => tapTimes(control, 2, options);
