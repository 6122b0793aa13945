import { readFile } from 'node:fs/promises';
import { expect } from './site.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const link = (page, name) => page.getByRole('link', { name });
export const heading = (page, name) => page.getByRole('heading', { name });
export const radio = (page, group, name) =>
  page.getByRole('group', { name: group, exact: true }).getByRole('radio', { name });

export const logLines = (page) => page.getByRole('log').locator('p').allTextContents();

/** Waits frame by frame for a control to be enabled. Playwright's own wait backs off to half a second. */
export function ready(control) {
  return control.evaluate(async (element) => {
    while (element.closest('[aria-disabled=true]')) await new Promise(requestAnimationFrame);
  });
}

export const click = (control) => control.click();
export const tap = (control) => ready(control).then(() => control.tap());

/** Reaches a control with Tab alone, and presses it. */
export async function byKeys(control, key = 'Enter') {
  await ready(control);
  const { keyboard } = control.page();
  for (let presses = 0; !(await control.evaluate((element) => element === document.activeElement)); presses++) {
    expect(presses, `${control} is reachable by Tab`).toBeLessThan(40);
    await keyboard.press('Tab');
  }
  await keyboard.press(key);
}

/** A first visit, up to the main menu, with animations turned off. */
export async function arrive(page, { name = 'Ana', press = click, url = './', speed = 'Instant' } = {}) {
  await page.goto(url);
  await page.getByLabel('What’s your name?').fill(name);
  await press(button(page, 'Set sail'));
  await expect(heading(page, `Ahoy, ${name}!`)).toBeVisible();
  await press(link(page, 'Settings'));
  await press(radio(page, 'Speed', speed));
  await press(button(page, 'Back'));
}

export async function leaveMatch(page) {
  await button(page, 'Menu').click();
  await link(page, 'Main menu').click();
}

/** Goes as far as the warning. */
export async function askToGiveUp(page) {
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), 'Give up').click();
}

export async function giveUp(page) {
  await askToGiveUp(page);
  await button(page, 'Yes, give up').click();
}

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFile(await download.path(), 'utf8');
}

export async function upload(page, control, contents) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), control.click()]);
  await chooser.setFiles({ name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(contents) });
}

/** Writes behind the game's back. Undefined removes the entry. */
export function tamper(page, key, value) {
  return page.evaluate(
    ([key, value]) =>
      new Promise((resolve) => {
        indexedDB.open('skirmish-isles').onsuccess = ({ target }) => {
          const transaction = target.result.transaction('entries', 'readwrite');
          if (value === undefined) transaction.objectStore('entries').delete(key);
          else transaction.objectStore('entries').put(value, key);
          transaction.oncomplete = () => resolve();
        };
      }),
    [key, value],
  );
}

/** A first visit that begins by importing a backup, up to the main menu. */
export async function restore(page, backup) {
  await page.goto('./');
  await link(page, 'Import a backup').click();
  await upload(page, button(page, 'Import'), JSON.stringify(backup));
  await button(page, 'Merge').click();
  await page.getByText(/^Imported/).waitFor();
  await button(page, 'Back').click();
  await heading(page, 'Ahoy').waitFor();
}

/** Reads behind the game's back. */
export function stored(page, key) {
  return page.evaluate(
    (key) =>
      new Promise((resolve) => {
        indexedDB.open('skirmish-isles').onsuccess = ({ target }) => {
          const request = target.result.transaction('entries').objectStore('entries').get(key);
          request.onsuccess = () => resolve(request.result);
        };
      }),
    key,
  );
}
