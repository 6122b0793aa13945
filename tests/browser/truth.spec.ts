import { VOYAGE_STATES } from '../storage/fixtures.ts';
import { result } from './duelling.ts';
import { inspect } from './looking.ts';
import { arrive, askToGiveUp, button, giveUp, link, radio, stored, tamper } from './player.ts';
import { orderInPause, playOut, timer } from './raiding.ts';
import { expect, test } from './site.ts';
import { confirm, press } from './voyaging.ts';

/** Stores a Guest's voyage that has come to a Siege with so many ships afloat, and opens the Siege. */
async function besiege(page, afloat) {
  const state = structuredClone(VOYAGE_STATES.find(({ step }) => step.kind === 'raid'));
  for (const [place, ship] of state.ships.entries()) ship.isSunk = place >= afloat;
  await arrive(page);
  await tamper(page, 'voyage:siege', {
    format: 1,
    id: 'siege',
    captain: { kind: 'guest' },
    updated: '2026-01-01T00:00:00.000Z',
    steps: 9,
    matches: [],
    tier: 1,
    stops: state.route.length,
    state,
  });
  await page.goto('#/voyage/siege');
  await press(confirm(page));
  await timer(page).waitFor();
}

for (const [afloat, warning, wayOn] of [
  [2, 'you lose a ship', 'On with the voyage'],
  [1, 'You lose your last ship, and your voyage with it', 'See how it ended'],
]) {
  test(`giving up a Siege with ${afloat} afloat says what it costs, and is counted at once`, async ({ page }) => {
    await besiege(page, afloat);
    await askToGiveUp(page);
    await expect(page.getByRole('dialog')).toContainText(warning);
    await button(page, 'Yes, give up').click();
    await expect(link(page, wayOn)).toBeVisible();
    expect(Boolean(await stored(page, 'voyaged:siege'))).toBe(afloat === 1);
  });
}

test('a battle stops when another tab gives up its voyage', async ({ page, context }) => {
  await besiege(page, 2);
  const other = await context.newPage();
  await other.goto(page.url().replace(/#.*/, '#/voyage/siege'));
  await button(other, 'Give up the voyage').click();
  await press(button(other, 'Yes, give up'));
  await expect(page.getByText('You turned for home.')).toBeVisible();
});

test('two Guests’ raids on each other have one winner, and keep their villages apart', async ({ page }) => {
  await page.clock.install();
  await page.goto('#/raid/feud');
  await button(page, 'Build villages').click();
  for (const name of ['Guest 1', 'Guest 2']) {
    await button(page, `I’m ${name}`).click();
    await button(page, 'New village').click();
    await button(page, 'Ready for the raid').click();
  }
  await button(page, 'I’m Guest 1').click();
  await orderInPause(page, [...'1111rrf', 'Escape']);
  await playOut(page);
  await link(page, 'Guest 2’s raid').click();
  await button(page, 'I’m Guest 2').click();
  await askToGiveUp(page);
  await expect(page.getByRole('dialog')).toContainText('Your friend wins if their raid destroys anything.');
  await button(page, 'Yes, give up').click();
  await expect(result(page)).toContainText('Guest 1 wins!');
  await inspect(page, 'guests-result', { mustFit: true });

  await link(page, 'Play again').click();
  await button(page, 'Build villages').click();
  await button(page, 'I’m Guest 1').click();
  await expect(button(page, /^Guest 1’s isle/)).toBeVisible();
  await expect(button(page, /^Guest 2’s isle/)).toHaveCount(0);

  await page.goto('#/records?game=raid');
  await expect(link(page, /Guest \d vs/)).toHaveCount(1);
  await expect(link(page, /Guest \d vs/)).toContainText('Guest 1 won');
});

test('test raids count as nothing, and only the last waits under Continue', async ({ page }) => {
  await page.clock.install();
  await arrive(page);
  await page.goto('#/raid/villages');
  await button(page, 'New village').click();
  const editor = page.url();
  for (let raids = 0; raids < 2; raids++) {
    await button(page, 'Test raid').click();
    await button(page, 'Raid!').click();
    await timer(page).waitFor();
    await page.goto(editor);
  }
  await page.goto('./');
  await expect(link(page, /Ana vs Ana’s isle/)).toHaveCount(1);
  await link(page, /Ana vs Ana’s isle/).click();
  await giveUp(page);
  await result(page).waitFor();
  await page.goto('#/records');
  await radio(page, 'Game', 'Raid').click();
  await expect(link(page, /Ana vs Ana’s isle/)).toContainText('test');
  const starsByLand = ['0 of 18', '0 of 18', '0 of 18'];
  await expect(page.getByRole('definition')).toHaveText([...starsByLand, '–', '0 wins', '–']);
});
