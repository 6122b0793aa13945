import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { createRandom } from '../../src/ecs/random.ts';
import { STOP_KINDS } from '../../src/series/voyage/stop.ts';
import { pressPatiently } from '../browser/patience.ts';
import { arrive, button, stored } from '../browser/player.ts';
import { expect, test } from '../browser/site.ts';
import { rehearseStep } from '../browser/voyage-bots.ts';
import { boundFor, openVoyage } from '../browser/voyage-states.ts';
import { confirm, savedVoyage, takeStep } from '../browser/voyaging.ts';

/** The kill comes within this long of a key, which is about twice as long as a step takes to be stored. */
const LATEST_MS = 120;
/** In a battle it follows one of the first so many keys. */
const LATEST_KEY = 30;

async function kill(page) {
  const devTools = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void devTools.send('Page.crash').catch(() => {})]);
  await page.close();
}

/** Starts on a step, and kills the page just after the Enter that confirms a choice, or after a key in a battle. */
async function killInStep(page, id, isBattle, random) {
  const [fatalKey, delay] = [random.below(LATEST_KEY), random.below(LATEST_MS)];
  const press = page.keyboard.press.bind(page.keyboard);
  let keys = 0;
  let killing;
  page.keyboard.press = (key) => {
    if (isBattle ? keys++ === fatalKey : key === 'Enter') killing ??= sleep(delay).then(() => kill(page));
    return press(key);
  };
  // A short battle may end before its fatal key.
  await takeStep(page, id).catch((error) => {
    if (!killing) throw error;
  });
  await (killing ?? kill(page));
}

/** A voyage whose only way on is to a stop of this kind. */
function boundOnlyFor(kind) {
  const { voyage, lane } = boundFor((stop, leg) => stop.kind === kind && leg > 0, { hero: undefined });
  const { chart, route } = voyage;
  chart[route.length - 1][route.at(-1)].leads = [lane];
  return voyage;
}

const battleOf = async (page, { live }) => live && (await stored(page, `unfinished:${live}`)).record;

test('killed in each step of every kind of stop, a voyage is at that step or the next, with nothing drawn again', async ({
  site,
  launchOptions,
}) => {
  const context = await chromium.launchPersistentContext(test.info().outputPath('profile'), launchOptions);
  await pressPatiently(context);
  const faults = [];
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  const random = createRandom(7);
  const tally = { same: 0, next: 0 };
  let page = await context.newPage();
  await arrive(page, { url: site.url });

  for (const kind of STOP_KINDS) {
    const id = await openVoyage(page, boundOnlyFor(kind));
    let saved = await savedVoyage(page, id);
    do {
      const where = `${kind}, ${saved.state.step.kind}`;
      const [before, battle, due] = [saved, await battleOf(page, saved), rehearseStep(saved.state)];
      await killInStep(page, id, Boolean(battle), random);

      page = await context.newPage();
      await page.goto(`${site.url}#/voyage/${id}`);
      await confirm(page).or(button(page, 'Share')).waitFor();
      saved = await savedVoyage(page, id);
      const isSame = saved.steps === before.steps;
      tally[isSame ? 'same' : 'next']++;
      if (isSame) {
        expect(saved, where).toEqual(before);
        if (battle)
          expect(await battleOf(page, saved), where).toMatchObject({ setup: battle.setup, seed: battle.seed });
        saved = await takeStep(page, id);
      }
      expect([saved.steps, saved.state], where).toEqual([before.steps + 1, due]);
    } while (!['sail', 'over'].includes(saved.state.step.kind));
  }
  console.log('After a kill, the voyage was at the', tally, 'step');
  expect(faults).toEqual([]);
  await context.close();
});
