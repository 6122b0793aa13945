import { CONQUEST } from '../../src/ecs/raid/conquest.ts';
import { result } from './duelling.ts';
import { inspect, inspectTight } from './looking.ts';
import { arrive, button, byKeys, downloaded, heading, leaveMatch, link, stored, tamper, tap } from './player.ts';
import { passSeconds, playOut } from './raiding.ts';
import { expect, test } from './site.ts';

const [FIRST, SECOND, THIRD] = CONQUEST;

const village = (page, number) => link(page, new RegExp(`^${number}\\. `));
const places = (page) => page.getByRole('region', { name: 'Army' }).getByRole('status');

/** Lands the first village's suggested army at gate 1 while the clock stands, so that every run plays alike. */
async function landEveryone(page) {
  await button(page, 'Pause').click();
  for (const [troop, key] of Object.entries({ barbarian: '1', archer: '4', balloon: '7' }))
    for (let count = 0; count < (FIRST.army[troop] ?? 0); count++) await page.keyboard.press(key);
  await button(page, 'Resume').click();
  await button(page, 'Fast-forward').click();
}

/** Returns the stars that the raid is won with. */
async function playToVictory(page) {
  await playOut(page);
  const stars = Number.parseInt(await result(page).getByRole('list').getAttribute('aria-label'), 10);
  expect(stars).toBeGreaterThan(0);
  await expect(result(page).getByText('Earned')).toHaveCount(stars);
  return stars;
}

async function backTo(page, title) {
  await page.goBack();
  await expect(heading(page, title).first()).toBeVisible();
}

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a first win opens the next village, and its stars are on the map, the records and the backup', async ({
    page,
  }) => {
    await page.clock.install();
    await arrive(page, { press: tap });
    await tap(link(page, /^Raid/));
    await button(page, 'Start Conquest').waitFor();
    await inspect(page, 'lobby', { mustFit: true });
    await tap(link(page, 'Map'));
    await expect(village(page, 2)).toContainText('Locked');
    await tap(village(page, 1));
    await expect(places(page)).toHaveText(`${FIRST.camp} of ${FIRST.camp} places`);
    await inspect(page, 'camp', { mustFit: true });
    await backTo(page, 'Conquest');
    await tap(village(page, 1));
    await tap(button(page, 'Raid!'));
    await landEveryone(page);
    const stars = await playToVictory(page);
    await expect(result(page)).toContainText(`Now open: ${SECOND.name}`);
    await inspect(page, 'result', { mustFit: true });

    await tap(link(page, 'Next village'));
    await expect(heading(page, SECOND.name)).toBeVisible();
    await backTo(page, 'Conquest');
    await expect(village(page, 1).getByRole('img', { name: `${stars} of 3 stars` })).toBeVisible();
    await expect(village(page, 2)).toContainText('Next to play');
    await inspect(page, 'map');
    await backTo(page, 'Classic');
    await expect(page.getByText(`Next: ${SECOND.name}`)).toBeVisible();
    await backTo(page, 'Ahoy');

    await page.goto('#/logbook?page=stars');
    await expect(heading(page, `Sunny Shore ${stars} of 18`)).toBeVisible();
    await page.goto('#/records?game=raid');
    await expect(link(page, `Ana vs ${FIRST.name}`)).toContainText('in Conquest');
    await expect(link(page, `Ana vs ${FIRST.name}`)).toContainText(new RegExp(`★{${stars}}☆* \\d+%`));
    await page.goto('#/players');
    const { conquest } = JSON.parse(await downloaded(page, button(page, 'Export')));
    expect(conquest.map((each) => each.stars)).toEqual([{ [FIRST.id]: stars }]);
  });
});

test('a Guest’s unfinished raid resumes from home under their new name, and another tab sees its stars', async ({
  page,
  context,
}) => {
  await page.clock.install();
  await page.goto('#/raid');
  await button(page, 'Start Conquest').click();
  await landEveryone(page);
  await passSeconds(page, 1);
  await leaveMatch(page);
  await page.getByLabel('What’s your name?').fill('Ben');
  await button(page, 'Set sail').click();
  await heading(page, 'Ahoy, Ben!').waitFor();
  const other = await context.newPage();
  await other.goto('#/raid/conquest/2');
  await expect(heading(other, `${SECOND.name} is locked`)).toBeVisible();

  await page.reload();
  await link(page, `Ben vs ${FIRST.name}`).click();
  await button(page, 'Resume').click();
  await button(page, 'Fast-forward').click();
  const stars = await playToVictory(page);
  await expect(button(other, 'Raid!')).toBeVisible();
  await button(other, 'Back').click();
  await expect(other.locator('.bar')).toContainText(`${stars} of 54`);
});

test('an address cannot open a locked village, and Back leads up from a first visit by a link', async ({ page }) => {
  await page.goto('#/raid/conquest/99');
  await expect(page.getByText('numbered 1 to 18')).toBeVisible();
  await page.goto('#/raid/conquest/3');
  await expect(page.getByText(`It opens with a win at ${SECOND.name}.`)).toBeVisible();
  await expect(button(page, 'Raid!')).toHaveCount(0);
  for (const title of ['Sunny Shore', 'Classic', 'Welcome aboard!']) {
    await button(page, 'Back').click();
    await expect(heading(page, title)).toBeVisible();
  }
});

test('the map and the camp are played by keys, and the camp names what an army lacks', async ({ page }) => {
  const { keyboard } = page;
  await page.goto('./');
  await button(page, 'Play as Guest').click();
  await heading(page, 'Ahoy').waitFor();
  const [stars, armies] = [{ [FIRST.id]: 3, [SECOND.id]: 1 }, { [SECOND.id]: { barbarian: 99 } }];
  await tamper(page, 'conquest:', { format: 1, owner: null, stars, armies });
  await page.goto('#/raid/conquest');
  await expect(village(page, 3)).toBeFocused();
  await expect(village(page, 3)).toContainText(THIRD.name);
  await inspectTight(page, 'map');
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await expect(page.getByText(`takes 99 places, which is over the camp’s limit of ${SECOND.camp}`)).toBeVisible();
  await inspectTight(page, 'camp');

  await keyboard.press('i');
  await expect(page.locator('.about-defence')).toContainText(/: .*\d+ damage/);
  await keyboard.press('1');
  await expect(places(page)).toHaveText('Free 1 place first');
  for (const key of ['Delete', '2', '2', '2', 'w', 'h', '6']) await keyboard.press(key);
  await expect(page.locator('.about-troop')).toContainText(/Healer.*Opens at/);
  await expect(places(page)).toHaveText(`2 of ${SECOND.camp} places`);
  await byKeys(button(page, 'Raid!'));
  await expect(button(page, 'Archers, 2 left')).toBeVisible();
  const { record } = await stored(page, `unfinished:${page.url().split('/').at(-1)}`);
  expect(record.setup).toMatchObject({ hero: 'queen', figures: { army: { barbarian: 0, archer: 2, healer: 0 } } });
});
