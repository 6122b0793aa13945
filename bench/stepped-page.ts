import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import type { MatchRecord } from '../src/ecs/record.ts';
import entries from '../tests/fixtures/format-1/entries.json' with { type: 'json' };

export interface SteppedPage {
  page: Page;
  /** Draws frames of this many milliseconds. Returns the processor time of their scripts, in milliseconds a frame. */
  step(count: number, duration: number): Promise<number>;
  /** Collects the garbage, and gives the megabytes of the canvases that are left. */
  canvasMegabytes(): Promise<number>;
  /** The unfinished raid as it was last saved. */
  savedRecord(): Promise<MatchRecord>;
}

/** Gives the result of a request to the game's store. It is text because it runs in the page. */
function askStore<Result>(page: Page, request: string): Promise<Result> {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open('skirmish-isles').onsuccess = ({ target }) => {
      const request = target.result.transaction('entries', 'readwrite').objectStore('entries').${request};
      request.transaction.oncomplete = () => resolve(request.result);
    };
  })`);
}

/** Opens a raid on a phone's screen under WebGL: to be played if it is unfinished, and else as a replay. */
export async function openRaid(browser: Browser, url: string, record: MatchRecord): Promise<SteppedPage> {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 2, serviceWorkers: 'block' });
  await page.addInitScript({ path: join('bench', 'page-probes.js') });
  await page.goto(url);
  await page.getByLabel('What’s your name?').waitFor();
  const seats = [{ kind: 'guest' }, { kind: 'village', name: 'Village' }];
  const match = { format: 1, id: 'raid', seats, updated: new Date(0).toISOString(), record };
  for (const [key, value] of Object.entries({
    players: entries.players,
    settings: { ...entries.settings, speed: 'normal', sound: false },
    [record.outcome ? 'finished:raid' : 'unfinished:raid']: match,
  }))
    await askStore(page, `put(${JSON.stringify(value)}, '${key}')`);
  await page.goto('about:blank');
  await page.goto(`${url}#/${record.outcome ? 'replay' : 'raid/match'}/raid`);
  await page.locator('canvas').waitFor();
  if (await page.evaluate("!document.querySelector('canvas').getContext('webgl2')"))
    throw new Error('The raid is not drawn with WebGL.');

  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function scriptMs(): Promise<number> {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? Number.NaN);
  }
  async function step(count: number, duration: number): Promise<number> {
    const before = await scriptMs();
    await page.evaluate(`step(${count}, ${duration})`);
    return ((await scriptMs()) - before) / count;
  }
  // Frames that were asked of the real clock run out here.
  for (let frame = 0; frame < 5; frame++) await step(1, 100);
  return {
    page,
    step,
    async canvasMegabytes() {
      await devTools.send('HeapProfiler.collectGarbage');
      return (await page.evaluate<number>('canvasBytes()')) / 2 ** 20;
    },
    savedRecord: async () => (await askStore<typeof match>(page, "get('unfinished:raid')")).record,
  };
}
