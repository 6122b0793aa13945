import { resume } from '../../src/ecs/replay.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { pause } from './fingers.ts';
import { button, ready, stored } from './player.ts';
import { timer } from './raiding.ts';
import { expect } from './site.ts';
import { GAMES, moveIn, planSiege } from './voyage-bots.ts';

// Plays a voyage's battles through their screens, from wherever the stored match stands.

export const OFTEN = { intervals: [20] };
/** A Siege may run to its time limit, and a busy machine drops frames. */
const SIEGE_MS = 120_000;

/** Undefined once the match is over. */
const recordOf = async (page, id) => (await stored(page, `unfinished:${id}`))?.record;

/** Waits until the stored match has more than `seen` commands, and it is the player's turn. Undefined once it is over. */
async function nextTurn(page, id, seen) {
  let match;
  const isDue = async () => {
    const record = await recordOf(page, id);
    match = record && orThrow(resume(GAMES[record.game], record));
    return !match || (record.commands.length > seen && match.waitingFor() === 0);
  };
  await expect.poll(isDue, OFTEN).toBe(true);
  return match;
}

async function playTurns(page, id, makeMove) {
  let match = await nextTurn(page, id, -1);
  while (match) {
    const { game, commands } = match.record();
    await makeMove(moveIn(game, match));
    match = await nextTurn(page, id, commands.length);
  }
}

function fightDuel(page, id, { hands, look }) {
  const order = (kind) => page.locator(`.orders .${kind}`);
  return playTurns(page, id, async ({ kind, ability, monster }) => {
    if (kind === 'lead') {
      await ready(button(page, /^Lead with/));
      await look('lead');
      await hands.choose(page.locator('.monster-tile[aria-pressed]').nth(monster), monster + 1);
      return hands.press(button(page, /^Lead with/));
    }
    await order(kind === 'replace' ? 'send-in' : 'ability')
      .first()
      .waitFor();
    await look(kind === 'replace' ? 'replace' : 'duel');
    if (kind === 'guard') return hands.choose(order('guard'), 'g');
    if (kind === 'ability') return hands.choose(order('ability').nth(ability), ability + 1);
    if (kind === 'switch') await hands.choose(order('switch'), 's');
    return hands.choose(order('send-in').nth(monster), monster + 1);
  });
}

function hunt(page, id, { hands, look }) {
  const board = page.getByRole('grid', { name: 'Enemy waters' });
  const powers = page.getByRole('group', { name: 'Powers' }).getByRole('button');
  return playTurns(page, id, async ({ kind, power, at }) => {
    await ready(board);
    await look('hunt');
    if (kind === 'fire') return hands.shoot(board, at[0]);
    await hands.choose(powers.nth(power), power + 1);
    return at && hands.aimPower(board, at);
  });
}

/** Every order is given in a pause, so the result does not depend on the machine's speed. */
async function storm(page, id, { hands, look }) {
  await timer(page).waitFor();
  await page.locator('.map canvas').waitFor();
  const { setup, commands } = await recordOf(page, id);
  const orders = planSiege(setup).orders.slice(commands.length);
  await look('siege');
  if (commands.length === 0) await hands.choose(button(page, 'Pause'), 'Escape');
  if (orders.at(0)?.troop) await hands.choose(button(page, /, [1-9]\d* left/).first(), 't');
  let cursor = setup.figures.heroStart;
  for (const [index, { troop, at, to }] of orders.entries()) {
    // A spent card gives way to the next, but a run of quick presses keeps to the one that it began with.
    if (troop !== orders[index - 1]?.troop) await pause();
    await hands.useCard(page, setup, at ?? to, cursor);
    cursor = at;
    const given = async () => (await recordOf(page, id)).commands.at(commands.length + index)?.command;
    await expect.poll(given, OFTEN).toEqual(orders[index]);
  }
  await hands.choose(button(page, 'Fast-forward'), 'f');
  await hands.choose(button(page, 'Resume'), 'Escape');
  await expect.poll(() => recordOf(page, id), { timeout: SIEGE_MS, intervals: [250] }).toBeUndefined();
}

/** By game. Each returns once the match is stored as over. */
export const FIGHTS = { duel: fightDuel, fleet: hunt, raid: storm };
