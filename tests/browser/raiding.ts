import { isleBox } from '../../src/scenes/raid/framing.ts';
import { result } from './duelling.ts';
import { arrive, button, click, link } from './player.ts';

export const timer = (page) => page.getByRole('timer');
export const prompt = (page) => page.locator('.raid .prompt');

/** From the main menu to Classic's first village, with its clock waiting. */
export async function startClassic(page, press = click) {
  await press(link(page, /^Raid/i));
  await press(button(page, /^Start the run/i));
  await timer(page).waitFor();
}

/** A first visit, up to Raid's lobby, on a page whose clock the test can step. */
export async function openLobby(page, press = click) {
  await page.clock.install();
  await arrive(page);
  await press(link(page, /^Raid/));
}

export async function type(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Pauses a raid and gives it orders by key, so that the result does not depend on the machine's speed. */
export async function orderInPause(page, keys) {
  await timer(page).waitFor();
  await type(page, ['Escape', ...keys]);
}

/** Steps the page's clock a frame at a time, each as long as the game will take in one go. */
export async function passSeconds(page, seconds) {
  for (let frame = 0; frame < seconds * 4; frame++) await page.clock.fastForward(250);
}

export async function playOut(page) {
  for (let rounds = 0; rounds < 60 && !(await result(page).isVisible()); rounds++) await passSeconds(page, 2);
}

/** Where a cell is on the screen while the whole isle is in view, worked out from the layout alone. */
export async function pointOf(page, { figures }, [row, column]) {
  const { x, y, width, height } = await page.locator('.raid .uncovered').boundingBox();
  const { left, top, right, bottom } = isleBox(figures.outline);
  const cell = Math.min(width / (right - left), height / (bottom - top));
  return {
    x: x + width / 2 + (column + 0.5 - (left + right) / 2) * cell,
    y: y + height / 2 + (row + 0.5 - (top + bottom) / 2) * cell,
  };
}

/** The commands in the one stored raid that has any. */
export function storedCommands(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('skirmish-isles').onsuccess = ({ target }) => {
          target.result.transaction('entries').objectStore('entries').getAll().onsuccess = ({ target }) => {
            const raid = target.result.find(({ record }) => record?.commands.length);
            resolve(raid?.record.commands.map(({ command }) => command) ?? []);
          };
        };
      }),
  );
}
