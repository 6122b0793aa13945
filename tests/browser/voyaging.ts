import { chooseForVoyage } from '../../bench/balance/voyage-choices.ts';
import { createDuelBot } from '../../src/bots/duel/duel-bot.ts';
import { createFleetBot } from '../../src/bots/fleet/fleet-bot.ts';
import { duel } from '../../src/ecs/duel/duel.ts';
import { fleet } from '../../src/ecs/fleet/fleet.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { resume } from '../../src/ecs/replay.ts';
import { choicesOf } from '../../src/series/voyage/choices.ts';
import { shipName } from '../../src/ui/voyage/news.ts';
import { awaitTurn, result } from './duelling.ts';
import { button, link, radio, ready, stored } from './player.ts';
import { orderInPause } from './raiding.ts';
import { expect } from './site.ts';

// Bots choose each move from what is stored, and the move is then made through the real controls.

export const press = (control) => ready(control).then(() => control.click());
const starting = (words) => new RegExp(`^${words}`);

export async function setSail(page, seed) {
  await link(page, /^Voyage/).click();
  await radio(page, 'Chart', 'A seed').click();
  await page.getByLabel('Seed, or').fill(seed);
  await button(page, 'Set sail').click();
  await page.waitForURL(/voyage\/./);
  return page.url().split('/').at(-1);
}

export const savedVoyage = async (page, id) => (await stored(page, `voyaged:${id}`)) ?? stored(page, `voyage:${id}`);

async function viewOf(page, game, id) {
  return resume(game, (await stored(page, `unfinished:${id}`)).record).value.view(0);
}

async function fightDuel(page, id, look) {
  const bot = createDuelBot('hard', 1, { budget: 20_000 });
  const opening = await viewOf(page, duel, id);
  if (opening.phase === 'lead') {
    await button(page, /^Lead with/).waitFor();
    await look('lead', true);
    await page.keyboard.press(String(bot(opening).monster + 1));
    await press(button(page, /^Lead with/));
  }
  while (await awaitTurn(page)) {
    await look(`duel-${opening.sides[0].monsters.length}`, true);
    const { kind, ability, monster } = bot(await viewOf(page, duel, id));
    if (kind === 'switch') await button(page, /Switch$/).click();
    await press(page.locator(kind === 'ability' ? '.orders .ability' : '.orders .send-in').nth(ability ?? monster));
  }
}

async function fightAtSea(page, id, look) {
  const bot = createFleetBot('hard', 1);
  const board = page.locator('.target [role=grid]');
  await press(button(page, 'Place at random'));
  await look('placing', true);
  await press(button(page, 'Ready'));
  for (;;) {
    await page.locator('.target [aria-disabled=false]').or(result(page)).waitFor();
    if (await result(page).isVisible()) return;
    const view = await viewOf(page, fleet, id);
    const { kind, power, at } = bot(view);
    if (view.sighted.length > 0) await look('sighted', true);
    if (kind === 'power') {
      await button(page, /^Powers/).click();
      await look('powers');
      await page.getByRole('dialog').getByRole('group').getByRole('button').nth(power).click();
    }
    const cell = at && board.getByRole('gridcell', { name: starting(`${[at].flat()[0]}\\b`) });
    if (kind === 'power' && cell) await cell.hover().then(() => look('aiming', true));
    if (cell) await cell.click();
  }
}

/** Every order is given before the clock starts, so the result does not depend on the machine's speed. */
async function storm(page, look) {
  await orderInPause(page, '3333333333366666699999cccr');
  await look('siege', true);
  await page.keyboard.press('f');
  await button(page, 'Resume').click();
  await result(page).waitFor({ timeout: 120_000 });
}

async function wager(page, { crew }, { order, gold }) {
  for (const [place, mate] of order.entries()) {
    const row = button(page, new RegExp(`${crew[mate].species.name},.*\\d$`)).last();
    while (!(await row.textContent()).includes(`:${place + 1}`)) await row.click();
  }
  await radio(page, 'Your wager', `${gold} gold`).click();
  await press(button(page, 'Fight'));
}

async function recruit(page, { step, crew }, { id, replacing }, look) {
  const { name } = step.recruits.find((species) => species.id === id);
  const isHired = step.kind === 'harbour';
  await press(button(page, starting(isHired ? `Hire ${name}` : `${name},`)).first());
  if (replacing !== undefined) await page.getByRole('radio', { name: crew[replacing].species.name }).click();
  await look(`recruit-${step.kind}-${crew.length === 3}`);
  await press(isHired ? page.getByRole('dialog').getByRole('button', { name: 'Hire' }) : button(page, `Take ${name}`));
}

async function choose(page, voyage, look) {
  const { step, chart, route, crew } = voyage;
  const choice = chooseForVoyage('hard', voyage, choicesOf(voyage), createRandom(voyage.seed, route.length));
  if (choice.kind === 'sail') {
    const { name } = chart[route.length][choice.lane];
    const stop = page.getByRole('button', { name: `${name}, stop`, pressed: false });
    if (await stop.isVisible()) await stop.click();
    return press(button(page, `Sail to ${name}`));
  }
  if (choice.kind === 'recruit') return recruit(page, voyage, choice, look);
  if (choice.kind === 'wager') return wager(page, voyage, choice);
  if (choice.kind === 'heal') return press(button(page, starting(`Heal ${crew[choice.mate].species.name}`)));
  if (choice.kind === 'repair') return press(button(page, starting(`Repair ${shipName(voyage, choice.ship)}`)));
  if (choice.kind === 'pass') return press(button(page, /^(Nobody|None|Leave the harbour)$/));
  const { name } = step.relics.find(({ id }) => id === choice.id);
  await press(button(page, starting(name)));
  return step.kind === 'spoils' && press(button(page, `Take ${name}`));
}

/** Plays one step, and returns the voyage as it is then stored. `look(name, mustFit)` is called on each screen. */
export async function takeStep(page, id, look = async () => {}) {
  const { state, live, steps } = await savedVoyage(page, id);
  const { kind, recruits } = state.step;
  if (live) {
    const orders = link(page, /^(To the battle|Break the|Storm the|Face the)/);
    await orders.or(button(page, 'Menu')).waitFor();
    if (await orders.isVisible()) await look(`before-${kind}`).then(() => press(orders));
    await (kind === 'raid' ? storm(page, look) : (kind === 'duel' ? fightDuel : fightAtSea)(page, live, look));
    await look(`after-${kind}`, true);
    await press(link(page, (await savedVoyage(page, id)).result ? 'See how it ended' : 'On with the voyage'));
  } else if (kind === 'arena') {
    await page
      .getByText(/wins!$/)
      .last()
      .waitFor();
    await look('pit-fight', true);
    await press(button(page, 'Settle the wager'));
  } else {
    await ready(page.getByRole('group', { name: 'Orders' }));
    await look(kind === 'sail' ? `chart-${state.route.length > 5}` : `${kind}-${recruits?.length > 0}`);
    await choose(page, state, look);
  }
  await expect.poll(async () => (await savedVoyage(page, id)).steps, { intervals: [50] }).toBe(steps + 1);
  // The step is stored a moment before its screen replaces the last.
  await page.waitForTimeout(100);
  return savedVoyage(page, id);
}
