import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './site.ts';
import { wordFaults } from './words.ts';

export const SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
];

function layoutFaults(mustFit) {
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight)
    faults.push(`The page is ${scrollWidth} × ${scrollHeight}`);
  for (const control of document.querySelectorAll('.button, select, input:not([hidden], [type=radio])')) {
    const { width, height, top, right, bottom, left } = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent;
    if (width > 0 && Math.min(width, height) < 47.5) faults.push(`${name} is ${width} × ${height}`);
    if (!mustFit) continue;
    if (top < 0 || left < 0 || right > innerWidth || bottom > innerHeight) faults.push(`${name} is off the screen`);
    if (control.scrollHeight > control.clientHeight + 1) faults.push(`${name} overflows its button`);
  }
  return faults;
}

export async function runAxe(page, name) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`);
  expect.soft(found, name).toEqual([]);
}

/**
 * Checks the screen as it is now at each of the four sizes, and leaves a screenshot of each in test-results.
 * With `mustFit`, every control has to be in view without scrolling.
 */
export async function inspect(page, name, { mustFit = false } = {}) {
  const before = page.viewportSize();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.screenshot({ path: test.info().outputPath(`${name}-${size.width}.png`) });
    expect.soft(await page.evaluate(layoutFaults, mustFit), `${name} at ${size.width}`).toEqual([]);
    expect.soft(await page.evaluate(wordFaults), `${name} at ${size.width}`).toEqual([]);
    if (size === SIZES[0] || size === SIZES.at(-1)) await runAxe(page, `${name} at ${size.width}`);
  }
  await page.setViewportSize(before);
}

/** The smallest phones, and a usual one under the browser's larger font sizes. */
const TIGHT_SIZES = [
  { width: 320, height: 568, font: 16 },
  { width: 568, height: 320, font: 16 },
  { width: 390, height: 844, font: 24 },
  { width: 390, height: 844, font: 32 },
  { width: 844, height: 390, font: 24 },
  { width: 1440, height: 900, font: 16 },
];

/** Scrolls to each control, and reports those that a finger would still miss. */
function reachFaults() {
  const faults = document.documentElement.scrollWidth > innerWidth ? ['The page scrolls sideways'] : [];
  for (const control of (document.querySelector('dialog[open]') ?? document).querySelectorAll('.button')) {
    // A Siege's gates are for screen readers alone.
    if (!control.checkVisibility({ visibilityProperty: true }) || control.closest('.visually-hidden')) continue;
    control.scrollIntoView({ block: 'center', inline: 'center' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const found = document.elementFromPoint(x + width / 2, y + height / 2);
    const isUnderResult = found?.closest('.result') && !control.closest('.result');
    if (!control.contains(found) && !isUnderResult)
      faults.push(`${control.ariaLabel ?? control.textContent} is out of reach`);
  }
  for (const element of document.querySelectorAll('html, body *:not(.window)')) element.scrollTo(0, 0);
  return faults;
}

/** Checks that the screen can be read and used where room is short, and leaves screenshots in test-results. */
export async function inspectTight(page, name) {
  const before = page.viewportSize();
  const devTools = await page.context().newCDPSession(page);
  for (const { font, ...size } of TIGHT_SIZES) {
    await devTools.send('Page.setFontSizes', { fontSizes: { standard: font } });
    await page.setViewportSize(size);
    await page.screenshot({ path: test.info().outputPath(`${name}-${size.width}-${font}.png`), fullPage: true });
    const faults = [...(await page.evaluate(wordFaults)), ...(await page.evaluate(reachFaults))];
    expect.soft(faults, `${name} at ${size.width}, with text of ${font}`).toEqual([]);
  }
  await page.setViewportSize(before);
}
