import { isWon, scoreOf } from '../../src/series/voyage/score.ts';
import { KEYS, TOUCH } from '../browser/hands.ts';
import { runAxe } from '../browser/looking.ts';
import { arrive, button, heading, link } from '../browser/player.ts';
import { expect, test } from '../browser/site.ts';
import { rehearse } from '../browser/voyage-bots.ts';
import { inPort } from '../browser/voyage-states.ts';
import { onceEach, setSail, takeStep } from '../browser/voyaging.ts';

const SEEDS = 50;
const BATTLES = ['duel', 'fleet', 'raid'];

/** The states of the first voyage from a seed on that the driver wins, with a battle of each game on the way. */
function winningRun(firstSeed) {
  for (let seed = firstSeed; seed < firstSeed + SEEDS; seed++) {
    const states = rehearse(inPort(seed));
    if (isWon(states.at(-1)) && BATTLES.every((game) => states.some(({ step }) => step.kind === game))) return states;
  }
  throw new Error(`The driver wins none of ${SEEDS} voyages.`);
}

for (const [way, hands, firstSeed] of [
  ['touch', TOUCH, 1],
  ['keys', KEYS, 100],
]) {
  test.describe(`by ${way}`, () => {
    test.use({ hasTouch: hands === TOUCH, isMobile: hands === TOUCH });

    test('a whole voyage is won offline, through accessible screens, just as it was rehearsed', async ({
      page,
      site,
    }) => {
      const [start, ...states] = winningRun(firstSeed);
      await arrive(page);
      await page.getByText('Ready to play offline').waitFor({ timeout: 60_000 });
      site.stop();
      await page.reload();

      const look = onceEach((name) => runAxe(page, name));
      const id = await setSail(page, start.seed, hands.press);
      let saved;
      for (const [index, state] of states.entries()) {
        saved = await takeStep(page, id, { hands, look });
        expect(saved.state, `step ${index + 1} of seed ${start.seed}`).toEqual(state);
      }

      await expect(heading(page, 'The isles are free!')).toBeVisible();
      await expect(page.locator('.points')).toContainText(scoreOf(saved.state).toLocaleString('en'));
      await look('won');
      await hands.press(link(page, 'New voyage'));
      await expect(page.getByRole('slider')).toHaveValue('2');
      await hands.press(button(page, 'Back'));
      await expect(link(page, /^Voyage/)).toContainText('1 win · 0 losses');

      const { chart, route } = saved.state;
      for (const { id: match, stop } of saved.matches.slice(-3)) {
        await page.goto(`#/replay/${match}`);
        await expect(heading(page, `Ana vs ${chart[stop - 1][route[stop - 1]].name}`)).toBeVisible();
        await page.getByRole('slider').press('End');
      }
    });
  });
}
