import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/**
 * @param {string[]} names
 * @returns {string | undefined} The first of these programs that is on the path.
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

/** @returns {string | undefined} The Chromium or Chrome on this machine. `CHROMIUM` in the environment names one. */
export function findBrowser() {
  return process.env.CHROMIUM ?? findProgram(NAMES) ?? USUAL_PLACES.find(existsSync);
}
