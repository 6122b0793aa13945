import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';
import playwright from '../playwright.config.ts';
import { FORCES, TICKS_A_SECOND } from '../src/ecs/raid/figures.ts';
import type { Raid } from '../src/ecs/raid/raid.ts';
import type { MatchRecord } from '../src/ecs/record.ts';
import { createBot, resumeMatch, startMatch } from '../src/index.ts';
import winningRaids from '../tests/fixtures/winning-raids.json' with { type: 'json' };
import { judge, meanOf, printRow } from './measure.ts';
import { buildRelease } from './release.ts';
import { type Site, serve } from './serve.ts';
import { openRaid, type SteppedPage } from './stepped-page.ts';

const FRAME_MS = 1000 / 60;
/** The pages take turns of a quarter of a second, for the first 15 seconds of each raid. */
const TURNS = { count: 60, frames: 15 };

/** A raid begun again, with its whole army just sent in by each of the three gates in turn. */
function landedAtOnce(record: MatchRecord): MatchRecord {
  const match = resumeMatch({ ...record, commands: [], ticks: 0, outcome: null } as MatchRecord<Raid>);
  const { reserves } = match.view(0);
  for (const [index, troop] of FORCES.flatMap((force) => Array(reserves[force] ?? 0).fill(force)).entries())
    match.play(0, { kind: 'deploy', troop, gate: (index % 3) + 1 });
  return match.record();
}

/** The computer's raid on Conquest's last village, which has the most kinds of piece. */
function conquestRaid(): MatchRecord {
  const [match, bot] = [startMatch('raid', { conquest: 18 }, 1), createBot('raid', 'normal', 1)];
  while (!match.outcome()) {
    const command = bot(match.view(0));
    if (command) match.play(0, command);
    match.tick();
  }
  return match.record();
}

async function compareFrames(browser: Browser, release: string, today: string): Promise<void> {
  // The first release cannot open a raid of today's rules.
  const classic = landedAtOnce(winningRaids[2] as MatchRecord);
  const pages = [
    await openRaid(browser, release, classic),
    await openRaid(browser, today, classic),
    await openRaid(browser, today, landedAtOnce(startMatch('raid', { conquest: 18 }, 1).record())),
  ];
  for (const { page } of pages) await page.keyboard.press('Escape');
  const times = pages.map((): number[] => []);
  for (let turn = 0; turn < TURNS.count; turn++)
    for (const [index, { step }] of pages.entries()) times[index].push(await step(TURNS.frames, FRAME_MS));
  for (const { page, savedRecord } of pages) {
    const { ticks } = await savedRecord();
    const due = (TURNS.count * TURNS.frames * FRAME_MS * TICKS_A_SECOND) / 1000;
    // A raid is saved once a second.
    if (ticks < due - 2 * TICKS_A_SECOND) throw new Error(`The raid stopped at tick ${ticks} of ${due}.`);
    await page.close();
  }
  const [released, now, conquest] = times.map((each) => meanOf(each).mean);
  printRow('', 'first release', 'now', 'Conquest 18');
  printRow('Script time of a frame of Classic 3', ...[released, now, conquest].map((time) => `${time.toFixed(2)} ms`));
  printRow('  In the worst quarter of a second', ...times.map((each) => `${Math.max(...each).toFixed(2)} ms`));
  judge('  Now, × the first release', now / released, { atMost: 1.5 }, 2);
}

/** Zooms right in, drags the map there and back, and zooms out again. Returns the megabytes at the closest. */
async function lookAround({ page, step, canvasMegabytes }: SteppedPage): Promise<number> {
  async function zoom(key: string): Promise<void> {
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press(key);
    // Pictures are painted again for the new zoom a few at a time.
    await step(120, FRAME_MS);
  }
  await zoom('+');
  await page.mouse.move(195, 300);
  await page.mouse.down();
  for (const x of [20, 370, 195]) {
    await page.mouse.move(x, 300);
    await step(1, FRAME_MS);
  }
  await page.mouse.up();
  const megabytes = await canvasMegabytes();
  await zoom('-');
  return megabytes;
}

async function watchCanvases(browser: Browser, url: string): Promise<void> {
  const record = conquestRaid();
  const replay = await openRaid(browser, url, record);
  const { page, step, canvasMegabytes } = replay;
  const atStart = await canvasMegabytes();
  const play = page.getByRole('button', { name: 'Play', exact: true });
  if (await play.isVisible()) await play.dispatchEvent('click');
  while (Number(await page.getByRole('slider').inputValue()) < record.ticks) await step(10, 190);
  await lookAround(replay);
  const atEnd = await canvasMegabytes();
  let closest = 0;
  for (let round = 0; round < 3; round++) closest = await lookAround(replay);
  const afterLooking = await canvasMegabytes();
  printRow('Canvases as a raid of Conquest begins', `${atStart.toFixed(1)} MB`);
  printRow('  At its end', `${atEnd.toFixed(1)} MB`);
  printRow('  Zoomed right in', `${closest.toFixed(1)} MB`);
  judge('  Over the whole raid, ×', atEnd / atStart, { atMost: 1.25 }, 2);
  judge('  Over three more zooms and pans, ×', afterLooking / atEnd, { atMost: 1.01 }, 2);
}

/** On the production builds, in Chromium. WebGL is drawn in software, which is not counted as script. */
export async function benchScene(): Promise<void> {
  console.log('Drawing a raid with WebGL, at 390 × 844');
  const folder = await mkdtemp(join(tmpdir(), 'skirmish-isles-'));
  const { executablePath, args = [] } = playwright.use?.launchOptions ?? {};
  const browser = await chromium.launch({ executablePath, args: [...args, '--enable-unsafe-swiftshader'] });
  const sites: Site[] = [];
  try {
    for (const build of [buildRelease(folder), 'dist/web']) sites.push(await serve(build));
    await compareFrames(browser, sites[0].url, sites[1].url);
    await watchCanvases(browser, sites[1].url);
  } finally {
    await browser.close();
    for (const site of sites) site.close();
    await rm(folder, { recursive: true });
  }
}
