// Takes the manifest's screenshots from the build, into public/screenshots. Each screen is opened from a stored game.
import { chromium, type Page } from '@playwright/test';
import { serve } from '../bench/serve.ts';
import { type SCREENS, SIZES } from '../manifest.config.ts';
import { openOrders } from '../tests/browser/duelling.ts';
import { drawn } from '../tests/browser/graphics.ts';
import { mate, openPatternedDuel } from '../tests/browser/patterned-duel.ts';
import { tamper } from '../tests/browser/player.ts';
import { boundFor, storeVoyage } from '../tests/browser/voyage-states.ts';
import { findBrowser } from './find-browser.js';

const SETTINGS = { format: 1, speed: 'instant', sound: false, motion: 'full', taught: ['duel', 'voyage'] };

const OPENERS: Record<keyof typeof SCREENS, (page: Page) => Promise<void>> = {
  async duel(page) {
    const teams = [
      ['stovepinch', 'kiteray', 'peaquod'],
      ['mantishear', 'buoyrus', 'sandhoot'],
    ].map((team) => team.map((id) => mate(id)));
    await openPatternedDuel(page, { teams, foeName: 'Normal computer' });
    await openOrders(page).first().waitFor();
  },
  async voyage(page) {
    await storeVoyage(page, boundFor((_, leg) => leg === 2, { gold: 60 }).voyage);
    await page.goto('#/voyage/made');
  },
};

const site = await serve('dist/web');
const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--disable-gpu'] });
try {
  for (const [form, { scale, ...viewport }] of Object.entries(SIZES)) {
    for (const [screen, open] of Object.entries(OPENERS)) {
      const device = { viewport, deviceScaleFactor: scale, isMobile: form === 'narrow', hasTouch: form === 'narrow' };
      const page = await browser.newPage({ ...device, baseURL: site.url, serviceWorkers: 'block' });
      await page.goto('#/settings');
      await page.locator('h1').waitFor();
      await tamper(page, 'settings', SETTINGS);
      await page.reload();
      await open(page);
      await page.locator('canvas').waitFor();
      await page.waitForLoadState('networkidle');
      await drawn(page);
      await page.screenshot({ path: `public/screenshots/${screen}-${form}.jpg`, quality: 80 });
      await page.close();
    }
  }
} finally {
  await browser.close();
  site.close();
}
