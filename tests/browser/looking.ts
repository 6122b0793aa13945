import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './site.ts';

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
    if (size !== SIZES[0] && size !== SIZES.at(-1)) continue;
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`);
    expect.soft(found, `${name} at ${size.width}`).toEqual([]);
  }
  await page.setViewportSize(before);
}
