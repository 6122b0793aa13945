import { byKeys, ready, tap } from './player.ts';
import { pointOf } from './raiding.ts';

// The two ways to play. Each can `press` a control, `choose` one that also has a key, `shoot` at a cell of a Hunt's
// board, and `useCard` at a spot of a raid's map.

const cellOf = (board, name) => board.getByRole('gridcell', { name: new RegExp(`^${name}(,|$)`) });

/** It needs a context that `hasTouch`. */
export const TOUCH = {
  press: tap,
  choose: tap,
  shoot: (board, name) => tap(cellOf(board, name)),
  // A finger cannot hover, so its first tap only shows what a power would cover.
  async aimPower(board, name) {
    await tap(cellOf(board, name));
    await tap(cellOf(board, name));
  },
  async useCard(page, view, spot) {
    const { x, y } = await pointOf(page, view, spot);
    await page.touchscreen.tap(x, y);
  },
};

async function moveCursor({ keyboard }, rows, columns) {
  for (let row = 0; row < Math.abs(rows); row++) await keyboard.press(rows < 0 ? 'ArrowUp' : 'ArrowDown');
  for (let column = 0; column < Math.abs(columns); column++)
    await keyboard.press(columns < 0 ? 'ArrowLeft' : 'ArrowRight');
}

/** The board must have the focus already, as it should whenever a shot is due. */
async function shootByKeys(board, name) {
  const { keyboard } = board.page();
  await ready(board);
  await keyboard.press('PageUp');
  await keyboard.press('Home');
  await moveCursor(board.page(), name.charCodeAt(0) - 'A'.charCodeAt(0), Number(name.slice(1)) - 1);
  await keyboard.press('Enter');
}

export const KEYS = {
  press: byKeys,
  choose: (control, key) => ready(control).then(() => control.page().keyboard.press(String(key))),
  shoot: shootByKeys,
  aimPower: shootByKeys,
  /** `cursor` is where the map's cursor stands. */
  async useCard(page, _view, [row, column], cursor) {
    await moveCursor(page, row - cursor[0], column - cursor[1]);
    await page.keyboard.press('Enter');
  },
};
