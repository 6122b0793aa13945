import { button, ready } from './player.ts';

export const cell = (board, name) => board.getByRole('gridcell', { name: new RegExp(`^${name}(,|$)`) });
export const ownBoard = (page) => page.getByRole('grid', { name: 'Your board' });
export const target = (page) => page.locator('.target').getByRole('grid');

/** Both fleets of the quick board lie along rows A, B and C, from column 1. */
export const SHIP_CELLS = ['A1', 'A2', 'A3', 'A4', 'B1', 'B2', 'B3', 'C1', 'C2'];
export const EMPTY_CELLS = ['G1', 'G2', 'G3', 'G4', 'G5', 'G6', 'G7', 'F7'];

/** Places a ship at the start of each of the first rows. */
export async function placeInRows(page, rows = 'ABC') {
  for (const row of rows) {
    await ready(ownBoard(page));
    await cell(ownBoard(page), `${row}1`).click();
  }
  await button(page, 'Ready').click();
}

export async function fireAt(page, at) {
  await ready(target(page));
  await cell(target(page), at).click();
}
