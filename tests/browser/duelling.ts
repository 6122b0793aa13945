import { button, click, link } from './player.ts';
import { expect } from './site.ts';

export const TEAM = ['Wickmoth', 'Buoyrus', 'Stooltoad'];

export const result = (page) => page.getByRole('region', { name: 'Result' });
export const openOrders = (page) => page.locator('.orders :is(.ability, .send-in)[aria-disabled="false"]');

export async function openDuel(page, press = click) {
  await press(link(page, /^Duel/));
  await expect(button(page, 'Pick teams')).toBeVisible();
}

export async function pickTeam(page, team = TEAM, press = click) {
  for (const name of team) {
    await press(button(page, new RegExp(`^${name},`)));
    await press(button(page, `Add ${name}`));
    await expect(page.getByText(`${name} joins your team!`)).toBeVisible();
  }
  await press(button(page, 'Review team'));
  await press(button(page, 'Confirm team'));
}

/** From the main menu to the first turn against the computer. */
export async function startBattle(page, press = click) {
  await openDuel(page, press);
  await press(button(page, 'Pick teams'));
  await pickTeam(page, TEAM, press);
  await press(button(page, /^Lead with/));
  await expect(openOrders(page).first()).toBeVisible();
}

/** Waits for the next decision. Returns false once the battle is over. */
export async function awaitTurn(page) {
  await openOrders(page).or(result(page)).first().waitFor();
  return !(await result(page).isVisible());
}

export async function playTurns(page, count, press = click) {
  for (let turn = 0; turn < count && (await awaitTurn(page)); turn++) {
    await press(openOrders(page).nth(turn % (await openOrders(page).count())));
  }
  await awaitTurn(page);
}

export async function playToTheEnd(page, press = click) {
  await playTurns(page, 100, press);
  await expect(result(page)).toBeVisible();
}
