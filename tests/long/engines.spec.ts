import { expect, serveSite, test } from '../browser/site.ts';
import { CONQUEST_LINKS, LINKS } from '../storage/fixtures.ts';
import { openFirefox, openWebKit } from './engines.ts';

const CONTROL = (name) =>
  `[...document.querySelectorAll('button')].find((each) => !each.closest('[aria-disabled=true]') && (each.getAttribute('aria-label') ?? each.textContent).trim().startsWith(${JSON.stringify(name)}))`;

const GAMES = {
  duel: ['Pick teams', 'Random team', 'Review team', 'Confirm team', 'Lead with'],
  fleet: ['Place ships', 'Place at random', 'Ready'],
  raid: ['Start the run', 'Gate 1'],
  'raid/conquest/1': ['Raid!'],
  arena: ['Fight'],
};

/** What each puzzle's screen must show before it is read. */
const PUZZLES = { duel: '.orders .ability[aria-disabled=false]', hunt: '[role=grid]', pit: '.pit table' };
/** A Monday, a Thursday and a Sunday. */
const DATES = ['2026-12-07', '2026-12-10', '2026-12-13'];

function controlsOf(run) {
  const until = (expression) =>
    expect.poll(() => run(`Boolean(${expression})`), { message: expression, timeout: 30_000 }).toBe(true);
  const press = async (name) => {
    await until(CONTROL(name));
    await run(`${CONTROL(name)}.click()`);
  };
  const visit = async (hash) => {
    await run(`void (location.hash = '#/')`);
    await until(`document.querySelector('.home')`);
    await run(`void (location.hash = '${hash}')`);
  };
  return { until, press, visit };
}

/** The words and the labels of each date's three puzzles, as they are first shown. */
async function readPuzzles({ goto, run }, site) {
  const { until, visit } = controlsOf(run);
  await goto(site.url);
  const screens = [];
  for (const date of DATES) {
    for (const [kind, shown] of Object.entries(PUZZLES)) {
      await visit(`#/today/${date}/${kind}`);
      await until(`document.querySelector('${shown}')`);
      screens.push(
        await run(`document.querySelector('main').textContent + [...document.querySelectorAll('main :is([aria-label], [alt])')].map((each) => each.getAttribute('aria-label') ?? each.alt)`),
      );
    }
  }
  return screens;
}

/** With the server stopped: plays each fixture to its end, and starts each game. Returns how the fixtures ended. */
async function tour({ goto, run }, site) {
  const { until, press, visit } = controlsOf(run);
  await goto(site.url);
  await until(`document.body.textContent.includes('Ready to play offline')`);
  site.stop();
  await run('void (window.isStale = true)');
  await run('void setTimeout(() => location.reload())');
  await expect(async () => expect(await run('Boolean(window.isStale)')).toBe(false)).toPass();
  await press('Play as Guest');

  const endings = [];
  for (const address of [LINKS.duel, LINKS.fleet, LINKS.raid, LINKS.siege, CONQUEST_LINKS.conquest]) {
    await visit(address);
    await press('To the end');
    endings.push(
      await run(`[...document.querySelectorAll('h1, .log, .score')].map((each) => each.textContent).join(' | ')`),
    );
  }
  for (const [game, presses] of Object.entries(GAMES)) {
    await visit(`#/${game}`);
    for (const name of presses) await press(name);
    await until(`document.querySelector('canvas')?.width > 100 && document.querySelector('[role=log]')`);
  }
  expect(await run(`document.querySelector('.notices').textContent`)).toBe('');
  return endings;
}

const drive = (page) => ({ goto: (url) => page.goto(url), run: (expression) => page.evaluate(expression) });

for (const [name, open] of [
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
]) {
  test(`${name} plays the fixtures as Chromium does, and opens each game offline`, async ({ page, site }) => {
    const expected = await tour(drive(page), site);
    // The heading names the winner, or gives a Siege's score.
    expect(expected.filter((ending) => /^[^|]*( won|%)/.test(ending))).toHaveLength(5);
    const browser = await open();
    try {
      expect(await tour(browser, await serveSite())).toEqual(expected);
    } finally {
      await browser.close();
    }
  });

  test(`${name} makes the same three puzzles of a date as Chromium`, async ({ page, site }) => {
    const expected = await readPuzzles(drive(page), site);
    expect(new Set(expected).size).toBe(3 * DATES.length);
    const browser = await open();
    try {
      expect(await readPuzzles(browser, site)).toEqual(expected);
    } finally {
      await browser.close();
    }
  });
}
