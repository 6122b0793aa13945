import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import playwright from '../playwright.config.ts';
import entries from '../tests/fixtures/format-1/entries.json' with { type: 'json' };
import { judge, median, printRow } from './measure.ts';
import { serve } from './serve.ts';

const SIZES = [10, 10_000];
const ROUNDS = 21;

// These run in the page. They are text because the compiler's helpers would not be there.
const STOPWATCH = `
  window.saves = [];
  window.opened = new Promise((resolve) => new MutationObserver(() => document.querySelector('.games') && resolve(performance.now())).observe(document, { childList: true, subtree: true }));
  addEventListener('click', () => { window.clickedAt = performance.now(); }, true);
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...entry) {
    this.transaction.addEventListener('complete', () => saves.push(performance.now() - window.clickedAt));
    return put.apply(this, entry);
  };`;

function filling(count: number): string {
  return `new Promise((resolve) => {
    const entries = Object.entries(${JSON.stringify(entries)});
    const finished = entries.filter(([key]) => key.startsWith('finished:'));
    indexedDB.open('skirmish-isles').onsuccess = ({ target }) => {
      const store = target.result.transaction('entries', 'readwrite').objectStore('entries');
      for (const [key, value] of entries) store.put(value, key);
      for (let id = finished.length; id < ${count}; id++) store.put({ ...finished[id % finished.length][1], id: 'm' + id }, 'finished:m' + id);
      store.transaction.oncomplete = () => resolve();
    };
  })`;
}

async function timeOpening(page: Page, url: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(url);
  return page.evaluate('opened');
}

async function timeSave(page: Page): Promise<number> {
  await page.evaluate('saves.length = 0');
  await page.getByRole('button', { name: 'Place at random' }).click();
  return page.evaluate(
    '(async () => { while (!saves.length) await new Promise(requestAnimationFrame); return saves[0]; })()',
  );
}

async function compare(label: string, pages: Page[], time: (page: Page) => Promise<number>): Promise<void> {
  const times = pages.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, page] of pages.entries()) times[index].push(await time(page));
  const [few, many] = times.map(median);
  printRow(label, `${few.toFixed(1)} ms`, `${many.toFixed(1)} ms`);
  judge('  With a thousand times the matches, ×', many / few, { atMost: 1.5 }, 2);
}

/** On the production build, in two Chromium profiles on disk. */
export async function benchStorage(): Promise<void> {
  console.log('Storage, with 10 finished matches and with 10,000');
  const { url, close } = await serve('dist/web');
  const profiles = await mkdtemp(join(tmpdir(), 'skirmish-isles-'));
  const pages: Page[] = [];
  try {
    for (const size of SIZES) {
      const context = await chromium.launchPersistentContext(
        join(profiles, String(size)),
        playwright.use?.launchOptions,
      );
      const page = await context.newPage();
      pages.push(page);
      await page.goto(url);
      await page.getByText('Ready to play offline').waitFor();
      await page.evaluate(filling(size));
      await page.addInitScript(STOPWATCH);
    }
    await compare('Opening the home screen', pages, (page) => timeOpening(page, url));
    for (const page of pages) {
      await page.getByRole('link', { name: /^Fleet/ }).click();
      await page.getByRole('button', { name: 'Place ships' }).click();
    }
    await compare('From a press to its move being saved', pages, timeSave);
  } finally {
    for (const page of pages) await page.context().close();
    close();
    await rm(profiles, { recursive: true });
  }
}
