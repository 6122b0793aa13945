import { button, downloaded } from './player.ts';
import { expect } from './site.ts';

/** Passes the pointer over the map, and reads from the cursor's announcements where the cells begin. */
function measureCells(stage) {
  const box = stage.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const cellAt = (clientX, clientY) => {
    stage.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY }));
    return stage.parentElement.querySelector('[aria-live]').textContent.match(/\d+/g).map(Number);
  };
  const distanceTo = (isReached) => {
    let distance = 0;
    while (distance < 400 && !isReached(distance)) distance += 0.25;
    return distance;
  };
  const [row, column] = cellAt(x, y);
  const [near, far] = [1, 5].map((cells) => distanceTo((across) => cellAt(x + across, y)[1] === column + cells));
  const below = distanceTo((down) => cellAt(x, y + down)[0] === row + 1);
  const cell = (far - near) / 4;
  return { cell, left: x + near - (column + 1) * cell, top: y + below - (row + 1) * cell };
}

/** The size of the editor's cells and the middle of each on the screen, until the map is next zoomed or panned. */
export async function editorCells(page) {
  await page.locator('.village-editor canvas').waitFor();
  const measure = () => page.locator('.village-editor .stage').evaluate(measureCells);
  let measured;
  await expect(async () => {
    const before = measured;
    measured = await measure();
    expect(measured).toEqual(before);
  }).toPass();
  const { cell, left, top } = measured;
  return { cell, pointOf: (row, column) => ({ x: left + (column + 0.5) * cell, y: top + (row + 0.5) * cell }) };
}

export async function exportedVillage(page) {
  await button(page, 'More').click();
  return JSON.parse(await downloaded(page, button(page, 'Export')));
}
