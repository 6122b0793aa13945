import { TEAM_SIZE } from '../../src/ecs/duel/roster.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { openLanes } from '../../src/series/voyage/choices.ts';
import { readState } from '../../src/series/voyage/read-state.ts';
import { currentLeg, seaAt } from '../../src/series/voyage/state.ts';
import { result } from './duelling.ts';
import { KEYS } from './hands.ts';
import { button, click, link, radio, ready, stored } from './player.ts';
import { expect } from './site.ts';
import { FIGHTS, OFTEN } from './voyage-battles.ts';
import { choiceIn } from './voyage-bots.ts';

// Bots choose each move from what is stored, and the move is then made through the real controls.

const DIGITS = 9;

export const press = (control) => ready(control).then(() => control.click());

const orders = (page) => page.getByRole('group', { name: 'Orders' });
/** The button that confirms a step, and the one beside it that declines. */
export const confirm = (page) => orders(page).locator('.main');
export const decline = (page) => orders(page).locator('.button:not(.main)');
export const offers = (page) => page.getByRole('group', { name: /^(On offer|Monsters)$/ }).getByRole('button');
export const stopsInReach = (page) => page.locator('.place[data-standing="in reach"]');
export const fighters = (page) => page.getByRole('rowheader').getByRole('button');
export const dialog = (page) => page.getByRole('dialog');

/** Waits for the voyage that a lobby has started, and returns its id. */
export async function startedVoyage(page) {
  await page.waitForURL(/voyage\/./);
  await confirm(page).waitFor();
  return page.url().split('/').at(-1);
}

/** From the main menu to the muster. */
export async function setSail(page, seed, pressing = click) {
  await pressing(link(page, /^Voyage/));
  await radio(page, 'Chart', 'A seed').waitFor();
  await chooseRadio(page.getByRole('group', { name: 'Chart', exact: true }), 2, pressing);
  await page.getByLabel('Seed, or').fill(String(seed));
  await pressing(button(page, 'Set sail'));
  return startedVoyage(page);
}

/** Tab reaches only the radio button that is checked, and the arrows go on from there. */
async function chooseRadio(group, place, pressing) {
  const wanted = group.getByRole('radio').nth(place);
  if (pressing !== KEYS.press) return pressing(wanted);
  while (!(await wanted.isChecked())) await pressing(group.getByRole('radio', { checked: true }), 'ArrowRight');
}

export const savedVoyage = async (page, id) => (await stored(page, `voyage:${id}`)) ?? stored(page, `voyaged:${id}`);

async function sail(page, voyage, { lane }, hands) {
  const lanes = openLanes(voyage);
  const stop = stopsInReach(page).nth(lanes.filter((each) => each < lane).length);
  if ((await stop.getAttribute('aria-pressed')) === 'false') await hands.choose(stop, lanes.indexOf(lane) + 1);
  await hands.press(confirm(page));
}

async function take(page, { step, crew }, { option, replacing }, { hands, look }) {
  const offer = offers(page).nth(option);
  const isByItself = await page.getByRole('group', { name: 'Monsters' }).isVisible();
  // Past the last digit, the keyboard goes on by arrows.
  await hands.choose(offer, Math.min(option + 1, DIGITS));
  if (hands === KEYS) for (let place = DIGITS; place <= option; place++) await page.keyboard.press('ArrowRight');
  await hands.press(confirm(page));
  if (isByItself || step.options[option].changes.every(({ kind }) => kind !== 'recruit')) return;
  await dialog(page).waitFor();
  if (crew.length === TEAM_SIZE) await chooseRadio(dialog(page), replacing, hands.press);
  await look(crew.length === TEAM_SIZE ? 'recruit-for-a-mate' : 'recruit');
  await hands.press(button(dialog(page), /^Take/));
}

async function choose(page, voyage, player) {
  const { hands } = player;
  const choice = choiceIn(voyage);
  if (choice.kind === 'sail') return sail(page, voyage, choice, hands);
  if (choice.kind === 'take') return take(page, voyage, choice, player);
  if (choice.kind === 'leave') return hands.press(decline(page));
  for (const fighter of choice.order) await hands.choose(fighters(page).nth(fighter), fighter + 1);
  return hands.press(confirm(page));
}

/** Tells apart the screens of steps that are of one kind. */
function screenOf(voyage) {
  const { kind, options } = voyage.step;
  if (kind === 'sail') return `chart-${seaAt(voyage, currentLeg(voyage)).index + 1}`;
  return kind === 'spoils' ? `spoils-${options[0].changes[0].kind}` : kind;
}

/** Waits for a step's own screen, and dismisses an evolution that lies over it. */
async function arriveAt(page, { news }, { hands, look }) {
  await confirm(page).waitFor();
  if (!news.some(({ kind }) => kind === 'evolved') || !(await dialog(page).isVisible())) return;
  await look('evolution');
  await hands.press(dialog(page).locator('.main'));
  await dialog(page).waitFor({ state: 'detached' });
}

/** A win goes straight on, and any other end waits at its result. */
async function fight(page, voyage, live, player) {
  const { kind } = voyage.step;
  await confirm(page).or(button(page, 'Menu')).first().waitFor();
  if (await confirm(page).isVisible()) {
    await arriveAt(page, voyage, player);
    await player.look(`before-${kind}`);
    await player.hands.press(confirm(page));
  }
  await FIGHTS[kind](page, live, player);
  const { record } = await stored(page, `finished:${live}`);
  if (record.outcome.winner !== 0) {
    await result(page).waitFor();
    await player.look(`lost-${kind}`);
    await player.hands.press(result(page).locator('.main'));
  }
  await page.waitForURL(/voyage\/./);
}

/**
 * Plays one step, and returns the voyage as it is then stored. `hands` are `TOUCH` or `KEYS`, and `look` is called with
 * the name of each screen on the way.
 */
export async function takeStep(page, id, { hands = KEYS, look = async () => {} } = {}) {
  const player = { hands, look };
  await confirm(page).or(button(page, 'Menu')).first().waitFor();
  const { state, live, steps } = await savedVoyage(page, id);
  const voyage = orThrow(readState(state));
  if (live) await fight(page, voyage, live, player);
  else {
    await arriveAt(page, voyage, player);
    await look(screenOf(voyage));
    const screen = await page.locator('main').elementHandle();
    await (voyage.step.kind === 'arena' ? hands.press(confirm(page)) : choose(page, voyage, player));
    await expect.poll(() => screen.evaluate(({ isConnected }) => isConnected), OFTEN).toBe(false);
  }
  const saved = await savedVoyage(page, id);
  expect(saved.steps).toBe(steps + 1);
  return saved;
}

/** A `look` that inspects each screen the first time that it is met. */
export function onceEach(inspect) {
  const seen = new Set();
  return async (name) => {
    if (!seen.has(name)) await inspect(name);
    seen.add(name);
  };
}
