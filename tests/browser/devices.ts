// Two profiles that stand for two devices, and what their players do.
import { once } from 'node:events';
import { createSite } from '../../src/cli/site.ts';
import { result } from './duelling.ts';
import { EMPTY_CELLS, fireAt, SHIP_CELLS } from './fleet-play.ts';
import { arrive, button, heading, link, radio, stored } from './player.ts';
import { test as base, expect, prepareProfile } from './site.ts';

/** The game's own server, which is also a relay. */
export async function startOwnRelay({ burst, keepSeconds } = {}) {
  const server = createSite('dist/web', {
    ...(burst && { burst, requestsPerSecond: 0.2 }),
    ...(keepSeconds && { keepHours: keepSeconds / 3600 }),
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export const test = base.extend({
  /** Makes a profile. It notes the requests that go to any origin but the game's. */
  device: async ({ browser, site }, use) => {
    const faults = [];
    const contexts = [];
    await use(async ({ hasDirect = false, ...options } = {}) => {
      // With leave to use a camera, a page offers its real address, and so needs no multicast to be found.
      const context = await browser.newContext({ ...options, permissions: hasDirect ? ['camera'] : [] });
      contexts.push(context);
      await prepareProfile(context, faults, 1000 * contexts.length);
      // Each tab counts its own loads, so a later tab would draw an earlier one's keys again.
      context.on('page', (page) => page.addInitScript((tab) => (sessionStorage.loads ??= tab), 100 * ++tabs));
      let tabs = 0;
      if (!hasDirect) await context.addInitScript(() => delete window.RTCPeerConnection);
      const requests = [];
      context.on('request', (request) => {
        if (request.url().startsWith('http') && !request.url().startsWith(site.url)) requests.push(request);
      });
      const posts = () => requests.filter((request) => request.method() === 'POST');
      return { context, page: await context.newPage(), requests, posts };
    });
    await Promise.all(contexts.map((context) => context.close()));
    // The browser itself logs each request that fails, and these tests make some fail.
    expect(faults.filter((fault) => !fault.startsWith('Failed to load resource'))).toEqual([]);
  },
});

export const status = (page) => page.locator('.status-button');
export const continueRow = (page) =>
  page.getByRole('region', { name: /^(Continue|Waiting for you)$/ }).getByRole('link');
export const moveLink = (page) => page.getByLabel('Your move, as a link').inputValue();

/** From the main menu to a lobby that is set for a friend on another device. */
export async function openLobby(page, game, { board = 'Quick' } = {}) {
  await link(page, new RegExp(`^${game}`)).click();
  await radio(page, 'Against', 'A friend on another device').click();
  if (game === 'Fleet') await radio(page, /^Board/, board).click();
}

async function chooseRelay(page, relay) {
  await page.locator('.relay-button').click();
  if (relay) await page.getByLabel('The relay’s address').fill(relay);
  else await radio(page, 'Send them by', 'Links alone').click();
  await button(page, 'Use this').click();
}

export const invitationLink = (page) => page.getByLabel(/scan the code/).inputValue();

/** A first visit, up to the invitation's link. With no relay, the match is played by links. */
export async function host({ page }, game, relay, { name = 'Ana', ...lobby } = {}) {
  await arrive(page, { name });
  await openLobby(page, game, lobby);
  await chooseRelay(page, relay);
  await button(page, 'Invite').click();
  return invitationLink(page);
}

/** Bo has been here before, with animations turned off, and joins up to the first choice. */
export async function join({ page }, invitation, name = 'Bo') {
  await arrive(page, { name });
  await page.goto(invitation);
  await button(page, 'Join').click();
}

/** Closes the game, and later opens it at the main menu. */
export async function leave(device) {
  await device.page.close();
}

export async function comeBack(device) {
  device.page = await device.context.newPage();
  await device.page.goto('./');
  await heading(device.page, 'Ahoy').waitFor();
}

/** The first player sinks the other's quick fleet without a miss. `after` is told who has just fired. */
export async function sinkFleet(first, second, after = () => {}) {
  for (const [turn, at] of SHIP_CELLS.entries()) {
    await fireAt(first.page, at);
    await after(first, second);
    if (!EMPTY_CELLS[turn]) break;
    await fireAt(second.page, EMPTY_CELLS[turn]);
    await after(second, first);
  }
}

export async function finishedRound(page, round = 0) {
  return stored(page, `finished:${page.url().split('/').at(-1)}-${round}`);
}

/** Both show the result with its replay, count it once, and hold the same record. */
export async function expectSameRecord(winner, loser, round = 0) {
  await expect(result(winner.page)).toContainText('Victory!');
  await expect(result(loser.page)).toContainText('Defeat');
  for (const { page } of [winner, loser]) await expect(link(page, 'Watch or send it')).toBeVisible();
  const [one, other] = await Promise.all([winner, loser].map(({ page }) => finishedRound(page, round)));
  expect(one.record).toEqual(other.record);
  expect(one.record.commands.length).toBeGreaterThan(0);
  if (round > 0) return;
  await expect(result(winner.page)).toContainText('1 win · 0 losses');
  if (!loser.isGuest) await expect(result(loser.page)).toContainText('0 wins · 1 loss');
}
