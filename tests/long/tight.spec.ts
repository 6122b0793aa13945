import { EVERYTHING } from '../../src/series/voyage/start.ts';
import { openDuel, pickTeam, playTurns, result } from '../browser/duelling.ts';
import { inspectTight } from '../browser/looking.ts';
import { arrive, button, giveUp, heading, link, radio, ready } from '../browser/player.ts';
import { test } from '../browser/site.ts';
import {
  arrivedAt,
  currentCaptain,
  enteringSea,
  inPort,
  offered,
  openVoyage,
  withFeebleFoes,
  won,
} from '../browser/voyage-states.ts';
import { onceEach, press, takeStep } from '../browser/voyaging.ts';

// Every screen, on the smallest phones and under large text, for a player with the widest name there can be.

const WIDE = 'W'.repeat(20);
const WIDE_CJK = '鬱'.repeat(20);

test.use({ hasTouch: true });

async function inspectReplay(page, name) {
  await link(page, 'Watch or send it').click();
  await button(page, 'Play').waitFor();
  await inspectTight(page, name);
}

test('the menus and Duel', async ({ page }) => {
  await arrive(page, { name: WIDE });
  await openDuel(page);
  await inspectTight(page, 'lobby');
  await button(page, 'Pick teams').click();
  await button(page, 'Random team').waitFor();
  await inspectTight(page, 'picker');
  await pickTeam(page);
  await button(page, /^Lead with/).waitFor();
  await inspectTight(page, 'lead');
  await press(button(page, /^Lead with/));
  await playTurns(page, 2);
  await inspectTight(page, 'duel');
  await giveUp(page);
  await result(page).waitFor();
  await inspectTight(page, 'duel-result');
  await inspectReplay(page, 'duel-replay');
  for (const [menu, title] of Object.entries({
    '': 'Ahoy',
    records: 'Records',
    players: 'Players',
    settings: 'Settings',
  })) {
    await page.goto(`#/${menu}`);
    await heading(page, title).first().waitFor();
    await inspectTight(page, title);
  }
});

test('Fleet between friends, with 30 ships', async ({ page }) => {
  await arrive(page, { name: WIDE_CJK });
  await link(page, /^Fleet/).click();
  await button(page, 'How to play').click();
  await inspectTight(page, 'how-to');
  await button(page, 'Close').click();
  await radio(page, 'Against', /^A friend$/).click();
  await button(page, 'Own rules').click();
  await page.getByRole('slider').fill('15');
  for (let ship = 5; ship < 30; ship++) await button(page, 'Add a ship of 2').click();
  await inspectTight(page, 'rules');
  await button(page, 'Done').click();
  await button(page, 'Place ships').click();
  for (const name of [WIDE_CJK, 'Guest']) {
    await ready(button(page, `I’m ${name}`));
    if (name === WIDE_CJK) await inspectTight(page, 'curtain');
    await button(page, `I’m ${name}`).click();
    await press(button(page, 'Place at random'));
    if (name === WIDE_CJK) await inspectTight(page, 'placing');
    await press(button(page, 'Ready'));
  }
  await press(button(page, `I’m ${WIDE_CJK}`));
  await ready(page.locator('.target [role=grid]'));
  await inspectTight(page, 'firing');
  await button(page, 'Menu').click();
  await button(page, 'Give up').click();
  await button(page, 'Guest gives up').click();
  await heading(page, 'wins!').waitFor();
  await inspectTight(page, 'fleet-result');
  await inspectReplay(page, 'fleet-replay');
});

test('Raid and Arena', async ({ page }) => {
  await arrive(page, { name: WIDE });
  await link(page, /^Raid/).click();
  await button(page, 'Start the run').waitFor();
  await inspectTight(page, 'raid-lobby');
  await button(page, 'Start the run').click();
  await page.getByRole('timer').waitFor();
  await inspectTight(page, 'raid');
  await giveUp(page);
  await result(page).waitFor();
  await inspectTight(page, 'raid-result');
  await page.goto('#/raid/conquest/1');
  await press(button(page, 'Raid!'));
  await page.getByRole('timer').waitFor();
  await inspectTight(page, 'conquest');
  await giveUp(page);
  await result(page).waitFor();
  await inspectTight(page, 'conquest-result');
  await page.goto('#/raid/villages');
  await heading(page, /villages/i)
    .first()
    .waitFor();
  await inspectTight(page, 'villages');
  await button(page, /^(New|Build)/).click();
  await page.locator('.palette').waitFor();
  await inspectTight(page, 'editor');
  await page.goto('#/arena');
  await inspectTight(page, 'arena');
  await button(page, /^Fight/).click();
  await page.locator('.verdict').waitFor();
  await inspectTight(page, 'arena-watch');
});

test('Voyage', async ({ page }) => {
  await arrive(page, { name: WIDE });
  await link(page, /^Voyage/).click();
  await button(page, 'Set sail').waitFor();
  await inspectTight(page, 'lobby');
  const look = onceEach((name) => inspectTight(page, name));
  const captain = await currentCaptain(page);
  for (const voyage of [
    inPort(1, { unlocks: EVERYTHING }),
    enteringSea(2),
    withFeebleFoes(arrivedAt('elite')),
    ...['blockade', 'unknown', 'cove', 'harbour', 'pit'].map((kind) => arrivedAt(kind)),
    arrivedAt('stronghold', { hero: undefined }),
    ...['upgrade', 'relic', 'recruit'].map((reward) => offered(reward)),
  ])
    await takeStep(page, await openVoyage(page, voyage, captain), { look });
  await openVoyage(page, won(), captain);
  await look('won');
  await button(page, 'Share').click();
  await page.getByRole('dialog').getByRole('img').waitFor();
  await look('sharing');
});
