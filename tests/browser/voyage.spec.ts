import { UPGRADES_TO_EVOLVE } from '../../src/series/voyage/mate.ts';
import { priceOf } from '../../src/series/voyage/options.ts';
import { seaAt, stopOf } from '../../src/series/voyage/state.ts';
import { TOUCH } from './hands.ts';
import { inspect, SIZES } from './looking.ts';
import { arrive, button, heading, link, tap } from './player.ts';
import { expect, test } from './site.ts';
import { rehearseStep } from './voyage-bots.ts';
import { arrivedAt, enteringSea, offered, openVoyage, withFeebleFoes } from './voyage-states.ts';
import { confirm, decline, dialog, fighters, offers, savedVoyage, setSail, takeStep } from './voyaging.ts';

// Each kind of step, by touch.

test.use({ hasTouch: true });
test.beforeEach(({ page }) => arrive(page));

const stateOf = async (page, id) => (await savedVoyage(page, id)).state;
const news = (page) => page.locator('.voyage-news');
const onChart = (page) => expect(page.getByRole('group', { name: 'Sea chart' })).toBeVisible();

/** Takes a step, which has to end as it does with no browser, and inspects the screens that are named. */
async function step(page, id, ...names) {
  const before = await stateOf(page, id);
  const due = new Set(names);
  const look = (name) => due.delete(name) && inspect(page, name);
  const { state } = await takeStep(page, id, { hands: TOUCH, look });
  expect(state).toEqual(rehearseStep(before));
  expect([...due], 'screens that never came').toEqual([]);
  return state;
}

async function takeOffer(page, place) {
  await tap(offers(page).nth(place));
  await tap(confirm(page));
}

test('a voyage musters a first mate of three, sails, and is taken up where it was put down', async ({ page }) => {
  const id = await setSail(page, ' Seed: 2 ', tap);
  await expect(offers(page)).toHaveCount(3);
  expect(await step(page, id, 'muster')).toMatchObject({ seed: 2, crew: [{}] });
  await step(page, id);
  const saved = await savedVoyage(page, id);

  await page.goto('./');
  await heading(page, 'Ahoy').waitFor();
  await inspect(page, 'home');
  await expect(page.locator(`a[href$="${id}"]`).first()).toContainText('Stop 1');
  await tap(page.locator(`a[href$="${id}"]`).first());
  await confirm(page).waitFor();
  expect(await savedVoyage(page, id)).toEqual(saved);
});

test('each sea shows whole on a phone, with its boss, whose foes can be read about', async ({ page }) => {
  for (const sea of enteringSea(0).seas.keys()) {
    const voyage = enteringSea(sea);
    const { name, firstLeg, legs } = seaAt(voyage, voyage.route.length);
    const stops = voyage.chart.slice(firstLeg, firstLeg + legs).flat();
    await openVoyage(page, voyage);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expect(page.locator('.boss-notice')).toContainText(stops.at(-1).name);
    await expect(page.locator('button.place')).toHaveCount(stops.length);
    await page.locator('.sea-chart canvas').waitFor();
    for (const stop of await page.locator('button.place').all()) await expect.soft(stop).toBeInViewport({ ratio: 0.9 });
    await inspect(page, `chart-${sea + 1}`, { mustFit: true });
  }
  await page.setViewportSize(SIZES[0]);
  await tap(page.locator('.place[data-kind=boss]'));
  await expect(confirm(page)).toHaveAttribute('aria-disabled', 'true');
  await tap(button(page, /^Read about/));
  await expect(dialog(page).locator('.pattern-steps').first()).toBeVisible();
  await inspect(page, 'foes');
});

test('a won Duel goes straight on to its reward, which a reload does not draw again', async ({ page }) => {
  const id = await openVoyage(page, withFeebleFoes(arrivedAt('isle')));
  const { step: reward } = await step(page, id);
  await expect(offers(page)).toHaveCount(reward.options.length);
  await expect(confirm(page)).toHaveAttribute('aria-disabled', 'true');
  const shown = await offers(page).allTextContents();
  await page.reload();
  await expect(offers(page)).toHaveText(shown);
});

test('an upgrade that evolves a mate says so first, and then shows its new form once', async ({ page }) => {
  const upgrades = Array.from({ length: UPGRADES_TO_EVOLVE - 1 }, (_, index) => ({
    id: `drill-${index}`,
    name: 'Drill',
  }));
  const voyage = offered('upgrade', { crew: arrivedAt('isle').crew.map((mate) => ({ ...mate, upgrades })) });
  const [{ monster, evolution }] = voyage.step.options[0].changes;
  const { name } = voyage.crew.find(({ species }) => species.id === monster).species;
  await openVoyage(page, voyage);
  await expect(offers(page).first()).toContainText('Evolves!');
  await inspect(page, 'upgrade');
  await takeOffer(page, 0);
  await expect(dialog(page)).toHaveAccessibleName(`${name} evolves!`);
  await expect(heading(dialog(page), evolution.name).last()).toBeVisible();
  await inspect(page, 'evolution');
  await page.setViewportSize(SIZES[2]);
  await expect(dialog(page).locator('.main')).toBeInViewport({ ratio: 1 });
  await page.setViewportSize(SIZES[1]);
  await tap(dialog(page).locator('.main'));
  await expect(page.locator('.aboard').getByAltText(evolution.name)).toBeVisible();
  await expect(dialog(page)).toHaveCount(0);
});

test('a relic that is taken is aboard, and one that is declined is not', async ({ page }) => {
  const voyage = offered('relic');
  const { relic } = voyage.step.options[1].changes[0];
  const declined = await openVoyage(page, voyage);
  await inspect(page, 'relic');
  await tap(offers(page).nth(1));
  await tap(decline(page));
  await onChart(page);
  expect((await stateOf(page, declined)).relics).toEqual([]);

  await openVoyage(page, voyage);
  await takeOffer(page, 1);
  await expect(news(page)).toContainText(relic.name);
  await tap(page.locator('.aboard'));
  await expect(dialog(page)).toContainText(relic.text);
  await inspect(page, 'aboard');
});

test('a recruit to a full crew takes the place of the mate who is named', async ({ page }) => {
  const voyage = offered('recruit');
  const [first, , third] = voyage.crew;
  const [{ mate }] = voyage.step.options[1].changes;
  const id = await openVoyage(page, voyage);
  await takeOffer(page, 1);
  await tap(dialog(page).getByRole('radio').nth(1));
  await inspect(page, 'recruit');
  await tap(button(dialog(page), `Take ${mate.species.name} for ${voyage.crew[1].species.name}`));
  await onChart(page);
  expect((await stateOf(page, id)).crew).toEqual([first, mate, third]);
});

test('an event shows its prices, and an option that the crew cannot meet is not taken', async ({ page }) => {
  const voyage = arrivedAt('unknown', { gold: 40 });
  voyage.step.options = [
    ...voyage.step.options.slice(0, 2),
    { label: 'Bribe the keeper', changes: [{ kind: 'gold', amount: -500 }] },
    { label: 'Pay the toll', changes: [{ kind: 'gold', amount: -25 }] },
  ];
  const id = await openVoyage(page, voyage);
  await expect(page.getByText(voyage.step.event.text)).toBeVisible();
  await expect(decline(page)).toHaveCount(0);
  await tap(button(page, /^Bribe the keeper.*500/));
  await expect(confirm(page)).toHaveAttribute('aria-disabled', 'true');
  await inspect(page, 'event');
  await confirm(page).tap({ force: true });
  await takeOffer(page, voyage.step.options.length - 1);
  await onChart(page);
  expect(await savedVoyage(page, id)).toMatchObject({ steps: 2, state: { gold: voyage.gold - 25 } });
});

test('a cove revives a mate who is down, or trains one, but not both', async ({ page }) => {
  const voyage = arrivedAt('cove');
  voyage.crew[0].wounds = voyage.crew[0].species.health;
  await openVoyage(page, voyage);
  await expect(page.locator('.aboard .down')).toHaveCount(1);
  await inspect(page, 'cove');
  await takeOffer(page, 0);
  await onChart(page);
  await expect(page.locator('.aboard .down')).toHaveCount(0);

  const id = await openVoyage(page, voyage);
  await takeOffer(page, 1);
  await decline(page).waitFor();
  const { crew, step: training } = await stateOf(page, id);
  expect([crew, training.options[0].changes[0].kind]).toEqual([voyage.crew, 'upgrade']);
});

test('a harbour sells a ware once, at its price, and stays open until it is left', async ({ page }) => {
  const voyage = arrivedAt('harbour');
  const { options } = voyage.step;
  const ware = options.findIndex(({ changes }) => changes[0].kind === 'upgrade');
  const id = await openVoyage(page, { ...voyage, gold: priceOf(voyage, options[ware]) });
  await tap(offers(page).nth(ware));
  await expect(confirm(page)).toContainText(String(priceOf(voyage, options[ware])));
  await inspect(page, 'harbour');
  await tap(confirm(page));
  await expect(offers(page)).toHaveCount(options.length - 1);
  await expect(page.locator('.aboard .coins')).toHaveText('0 gold');
  await tap(offers(page).last());
  await expect(confirm(page)).toHaveAttribute('aria-disabled', 'true');
  await tap(decline(page));
  await onChart(page);
  expect((await stateOf(page, id)).crew.flatMap(({ upgrades }) => upgrades)).toHaveLength(1);
});

test('a Pit is put in order, watched and won', async ({ page }) => {
  const voyage = arrivedAt('pit');
  const id = await openVoyage(page, voyage);
  await tap(fighters(page).first());
  await expect(fighters(page).first()).toContainText('1st');
  await tap(fighters(page).first());
  await expect(confirm(page)).toHaveAttribute('aria-disabled', 'true');
  await step(page, id, 'pit');
  expect((await step(page, id, 'arena')).gold).toBeGreaterThan(voyage.gold);
});

test('a boss is approached by a Hunt, which leads straight on to its Duel', async ({ page }) => {
  const voyage = arrivedAt(({ kind, hunt, siege }) => kind === 'boss' && hunt && !siege);
  const id = await openVoyage(page, voyage);
  expect((await step(page, id, 'before-fleet', 'hunt')).step.kind).toBe('duel');
  await expect(heading(page, stopOf(voyage).name)).toBeVisible();
  await tap(confirm(page));
  await expect(button(page, /^Lead with/)).toBeVisible();
});

test('the first Siege asks for a hero, gives its hint on the chart, and is fought with that hero', async ({ page }) => {
  const voyage = arrivedAt(({ kind, hunt, siege }) => kind === 'boss' && siege && !hunt, { hero: undefined });
  const id = await openVoyage(page, voyage);
  await inspect(page, 'hero');
  await takeOffer(page, 1);
  await onChart(page);
  const { hero, step: siege } = await stateOf(page, id);
  expect(hero).toBe('queen');
  await expect(page.getByText(siege.site.hint)).toBeVisible();
  await inspect(page, 'before-siege', { mustFit: true });
  await tap(link(page, 'Land the army'));
  await expect(button(page, 'Archer Queen')).toBeVisible();
});
