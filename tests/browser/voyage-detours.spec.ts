import { winningOrders } from '../../src/ecs/arena/pit.ts';
import { after } from '../../src/series/voyage/voyage.ts';
import { VOYAGES } from '../storage/fixtures.ts';
import { result } from './duelling.ts';
import { doubleTap, pause } from './fingers.ts';
import { inspect } from './looking.ts';
import { arrive, askToGiveUp, button, heading, link, restore, tap } from './player.ts';
import { expect, test } from './site.ts';
import { arrivedAt, boundFor, inPort, offered, openVoyage, withFeebleFoes } from './voyage-states.ts';
import { confirm, decline, dialog, fighters, offers, press, savedVoyage, setSail, takeStep } from './voyaging.ts';

// A voyage off the straight path.

test.use({ hasTouch: true });

/** Each gives a voyage, and what leads up to the button that confirms its step. */
function confirmations(page) {
  const pick = (place) => () => tap(offers(page).nth(place)).then(() => confirm(page));
  const inDialog = (opening, name) => () => opening().then(() => button(dialog(page), name));
  const pit = arrivedAt('pit');
  const [order] = winningOrders(pit.step, pit.rules.typeChart);
  const harbour = arrivedAt('harbour');
  const cove = boundFor(({ kind }) => kind === 'cove');
  const lineUp = async () => {
    for (const fighter of order) await tap(fighters(page).nth(fighter));
    return confirm(page);
  };
  const chooseCove = async () => {
    await tap(page.locator('.place[data-standing="in reach"][data-kind=cove]').first());
    return confirm(page);
  };
  const twoRewards = { ...offered('relic'), drafts: [{ kind: 'draft', of: 'upgrade' }] };
  return {
    'a first mate': [inPort(), () => confirm(page)],
    sailing: [cove.voyage, chooseCove],
    'a reward with another behind it': [twoRewards, pick(0)],
    'declining that reward': [twoRewards, () => decline(page)],
    'a recruit': [offered('recruit'), inDialog(() => pick(0)().then(tap), /^Take/)],
    training: [arrivedAt('cove'), pick(1)],
    'a ware': [harbour, pick(harbour.step.options.findIndex(({ changes }) => changes[0].kind === 'relic'))],
    'leaving a harbour': [harbour, () => decline(page)],
    'a hero': [arrivedAt('stronghold', { hero: undefined }), pick(0)],
    'a wager': [pit, lineUp],
    'settling it': [after(pit, { kind: 'wager', order }), () => confirm(page)],
    'giving up': [harbour, inDialog(() => tap(button(page, 'Give up the voyage')), 'Yes, give up')],
  };
}

test('a second tap on a confirming button takes no second step', async ({ page }) => {
  await arrive(page);
  for (const [name, [voyage, leadUp]] of Object.entries(confirmations(page))) {
    const id = await openVoyage(page, voyage);
    const steps = async () => (await savedVoyage(page, id)).steps;
    // The second tap is dated as a double, but lands only once the next step is stored.
    await doubleTap(await leadUp(), { between: () => expect.poll(steps, { message: name }).toBeGreaterThan(1) });
    await pause();
    expect(await steps(), name).toBe(2);
    await expect(page, name).toHaveURL(new RegExp(`voyage/${id}$`));
    await expect(dialog(page), name).toHaveCount(0);
  }
});

test('the system’s Back closes a dialog and no more, and then leaves the voyage as it stands', async ({ page }) => {
  await arrive(page);
  const id = await openVoyage(page, offered('recruit'));
  const saved = await savedVoyage(page, id);
  await tap(offers(page).nth(1));
  for (const opener of [confirm(page), page.locator('.aboard'), button(page, 'Give up the voyage')]) {
    await tap(opener);
    await dialog(page).waitFor();
    await page.goBack();
    await expect(dialog(page)).toHaveCount(0);
    await expect(offers(page).nth(1)).toHaveAttribute('aria-pressed', 'true');
  }
  await page.goBack();
  await expect(heading(page, 'Ahoy')).toBeVisible();
  expect(await savedVoyage(page, id)).toEqual(saved);
});

test('Back leads to the main menu after a step taken in a dialog, and after a battle that went straight on', async ({
  page,
}) => {
  await arrive(page);
  await openVoyage(page, offered('recruit'));
  await tap(offers(page).first());
  await tap(confirm(page));
  await tap(button(dialog(page), /^Take/));
  await button(page, /^Sail to/).waitFor();
  await page.goBack();
  await expect(heading(page, 'Ahoy')).toBeVisible();

  const id = await openVoyage(page, withFeebleFoes(arrivedAt('isle')));
  const saved = await takeStep(page, id);
  await offers(page).first().waitFor();
  await page.goBack();
  await expect(heading(page, 'Ahoy')).toBeVisible();
  await tap(page.locator(`a[href$="${id}"]`).first());
  await expect(offers(page)).toHaveCount(saved.state.step.options.length);
  expect(await savedVoyage(page, id)).toEqual(saved);
});

test('a second tab catches up, and does not take a reward again', async ({ page, context }) => {
  await arrive(page);
  const voyage = offered('relic');
  const id = await openVoyage(page, voyage);
  await tap(offers(page).first());
  const other = await context.newPage();
  await other.goto(page.url());
  await tap(offers(other).last());
  await tap(confirm(other));
  await expect(page.getByText('went on in another tab')).toBeVisible();
  await expect(button(page, /^Sail to/)).toBeVisible();
  expect((await savedVoyage(page, id)).state.relics).toEqual([voyage.step.options.at(-1).changes[0].relic]);
});

test('the longest name fits a voyage’s row under Continue, and its battle', async ({ page }) => {
  const name = 'W'.repeat(20);
  await arrive(page, { name });
  const id = await setSail(page, 2);
  await page.goBack();
  await expect(page.locator(`a[href$="${id}"]`).first()).toContainText(`${name}’s voyage`);
  await inspect(page, 'continue');
  await openVoyage(page, arrivedAt('isle'), (await savedVoyage(page, id)).captain);
  await tap(confirm(page));
  await tap(button(page, /^Lead with/));
  await page.locator('.intent').waitFor();
  await inspect(page, 'duel', { mustFit: true });
});

test('giving up a Siege on the last ship warns that the voyage ends, and the ending says why', async ({ page }) => {
  await arrive(page);
  const ships = [
    { size: 3, damage: 3 },
    { size: 2, damage: 1 },
  ];
  await openVoyage(page, arrivedAt('stronghold', { ships }));
  await tap(confirm(page));
  await askToGiveUp(page);
  await expect(dialog(page)).toContainText('You lose your last ship, and your voyage with it.');
  await button(page, 'Yes, give up').click();
  await press(link(page, 'See how it ended'));
  await expect(result(page)).toContainText('Your last ship was sunk');
});

test('a voyage of the first release opens in its battle, and goes on', async ({ page }) => {
  const { id, state } = VOYAGES.backup.voyages.find((voyage) => !voyage.result);
  await restore(page, VOYAGES.backup);
  await page.locator(`a[href$="${id}"]`).first().click();
  await expect(page.locator('button.place')).toHaveCount(state.chart.flat().length);
  await expect(page.locator('.aboard .coins')).toHaveText(`${state.gold} gold`);
  await expect(page.locator('.aboard .mates > span')).toHaveCount(state.crew.length);
  await inspect(page, 'first-release');
  await press(confirm(page));
  await askToGiveUp(page);
  await button(page, 'Yes, give up').click();
  await press(link(page, 'On with the voyage'));
  const saved = await takeStep(page, id);
  expect(saved).toMatchObject({ format: 3, stops: state.route.length + 1, state: { seed: state.seed } });
});
