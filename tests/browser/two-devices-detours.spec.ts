import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import {
  test as base,
  comeBack,
  continueRow,
  expectSameRecord,
  finishedRound,
  host,
  invitationLink,
  join,
  leave,
  moveLink,
  openLobby,
  sinkFleet,
  startOwnRelay,
  status,
} from './devices.ts';
import { openOrders, pickTeam, result } from './duelling.ts';
import { centreOf, pause } from './fingers.ts';
import { EMPTY_CELLS, fireAt, ownBoard, placeInRows, SHIP_CELLS, target } from './fleet-play.ts';
import { inspect } from './looking.ts';
import {
  arrive,
  button,
  downloaded,
  giveUp,
  heading,
  leaveMatch,
  link,
  ready,
  restore,
  stored,
  tamper,
} from './player.ts';
import { expect } from './site.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  relay: async ({}, use) => {
    const relay = await startOwnRelay();
    await use(relay.url);
    relay.stop();
  },
});

const LONG_NAME = 'WWWWWWWWWWWWWWWWWWWW';
const remoteKey = (page) => `remote:${page.url().split('/').at(-1)}`;

async function startFleet(device, relay) {
  const [ana, bo] = [await device(), await device()];
  await join(bo, await host(ana, 'Fleet', relay));
  for (const { page } of [ana, bo]) await placeInRows(page);
  await ready(target(ana.page));
  return [ana, bo];
}

/** Copies the link that `from` is shown, and pastes it where `to` is waiting. */
async function paste(from, to) {
  const move = await moveLink(from.page);
  await from.page.getByLabel('Your move, as a link').dispatchEvent('copy');
  await expect(from.page.getByText('Sent by link.')).toBeVisible();
  await to.page.getByLabel('Paste your friend’s link').fill(`Your move in Skirmish Isles\n${move}\n`);
  await button(to.page, 'Open it').click();
  return move;
}

test('a whole Fleet game by pasted links makes no request to another origin', async ({ device }) => {
  const [ana, bo] = [await device(), await device()];
  const invitation = await host(ana, 'Fleet', null);
  await arrive(bo.page, { name: 'Bo' });
  await link(bo.page, 'Open a link').click();
  await bo.page.getByRole('textbox').fill(`> Play me! ${invitation.slice(0, 90)}\n> ${invitation.slice(90)}`);
  await button(bo.page, 'Open the link').click();
  await expect(bo.page.getByText('No relay is used.')).toBeVisible();
  await button(bo.page, 'Join').click();
  await placeInRows(bo.page);
  await inspect(bo.page, 'waiting-by-link');
  const first = await paste(bo, ana);
  await placeInRows(ana.page);
  let shots = 0;
  await sinkFleet(ana, bo, async (from, to) => {
    if (shots++ === 2) await inspect(from.page, 'link-dialog');
    await paste(from, to);
  });
  await expect(result(bo.page)).toContainText('Unverified');
  await expect(button(bo.page, 'Review')).toHaveCount(0);
  await inspect(bo.page, 'unverified');
  await button(bo.page, 'Send your friend the result').click();
  await paste(bo, ana);
  await button(ana.page, 'Send your friend the result').click();
  await paste(ana, bo);
  await button(ana.page, 'Close').click();
  await expectSameRecord(ana, bo);
  expect([...ana.requests, ...bo.requests]).toEqual([]);

  await ana.page.goto(first);
  await expect(ana.page.getByText('That link holds nothing new')).toBeVisible();
  await bo.page.goto(first);
  await expect(bo.page.getByRole('alert')).toContainText('it is for your friend to open');
});

test('nothing is sent before the player has been told of the relay, and has said so', async ({ device, relay }) => {
  const [ana, bo] = [await device(), await device()];
  await arrive(ana.page, { name: LONG_NAME });
  await openLobby(ana.page, 'Duel');
  await expect(button(ana.page, 'Through ntfy.sh')).toBeVisible();
  await inspect(ana.page, 'lobby');
  await button(ana.page, 'Invite').click();
  await expect(ana.page.getByRole('dialog')).toContainText('the relay at ntfy.sh. It sees your network address');
  await inspect(ana.page, 'relay');
  await ana.page.getByLabel('The relay’s address').fill('my relay');
  await button(ana.page, 'Make the invitation').click();
  await expect(ana.page.getByRole('dialog').getByRole('alert')).toContainText('is not a relay’s address');
  await ana.page.getByLabel('The relay’s address').fill(` ${relay}/ `);
  expect(ana.requests).toEqual([]);
  await button(ana.page, 'Make the invitation').dblclick();
  const invitation = await invitationLink(ana.page);
  await inspect(ana.page, 'invitation');

  // A first visit, by the link.
  await bo.page.goto(invitation);
  await expect(heading(bo.page, `${LONG_NAME} invites you to Duel`)).toBeVisible();
  await expect(bo.page.getByText(`the relay at ${new URL(relay).host}`)).toBeVisible();
  await inspect(bo.page, 'join');
  expect(bo.requests).toEqual([]);
  await bo.page.getByLabel('Or give your name first').fill('<b>Bo</b>');
  await button(bo.page, 'Join').dblclick();
  await pickTeam(ana.page);
  await expect(heading(ana.page, 'Waiting for <b>Bo</b> to pick a team')).toBeVisible();
  await inspect(ana.page, 'waiting');
  await pickTeam(bo.page);
  await inspect(bo.page, 'lead', { mustFit: true });
  for (const { page } of [ana, bo]) await button(page, /^Lead with/).click();
  await expect(openOrders(ana.page).first()).toBeVisible();
  await inspect(bo.page, 'their-turn', { mustFit: true });

  // The link leads each of them to the match again, and there is only one.
  await bo.page.goto(invitation);
  await expect(status(bo.page)).toBeVisible();
  await ana.page.goto(invitation);
  await link(ana.page, 'Go to the match').click();
  await leaveMatch(ana.page);
  await expect(continueRow(ana.page)).toHaveText(/vs <b>Bo<\/b>Duel.*Your move$/);
  await inspect(ana.page, 'home');
  await leaveMatch(bo.page);
  await expect(heading(bo.page, 'Ahoy, <b>Bo</b>!')).toBeVisible();
  await expect(continueRow(bo.page)).toContainText('their move (yours: received)');
});

test('a game that its own server served uses that as its relay, and plays a terminal', async ({ device, relay }) => {
  const ana = await device();
  await arrive(ana.page, { url: relay });
  await openLobby(ana.page, 'Fleet');
  await button(ana.page, 'Invite').click();
  await expect(ana.page.getByRole('dialog')).toContainText(`the relay at ${new URL(relay).host}`);
  await button(ana.page, 'Make the invitation').click();
  const terminal = spawn(process.execPath, ['dist/node/cli.js', 'fleet', '--join', await invitationLink(ana.page)]);
  const [exit, lines] = [once(terminal, 'close'), []];
  createInterface({ input: terminal.stdout }).on('line', (line) => lines.push(line));
  terminal.stdin.end(['A1 4', 'B1 3', 'C1 2', ...EMPTY_CELLS, ''].join('\n'));
  await placeInRows(ana.page);
  await inspect(ana.page, 'firing', { mustFit: true });
  for (const at of SHIP_CELLS) await fireAt(ana.page, at);
  await expect(result(ana.page)).toContainText('Victory!');
  await expect(link(ana.page, 'Watch or send it')).toBeVisible();
  await inspect(ana.page, 'result');
  expect(await exit).toEqual([0, null]);
  expect(lines).toContain('Ana wins!');
});

test('a third person with the link is turned away, and a Guest can give up before the first shot', async ({
  device,
  relay,
}) => {
  const [ana, guest, cy] = [await device(), await device(), await device()];
  const invitation = await host(ana, 'Fleet', relay);
  await guest.page.goto(invitation);
  await button(guest.page, 'Join').click();
  await ownBoard(ana.page).waitFor();
  await cy.page.goto(invitation);
  await button(cy.page, 'Join').click();
  await expect(cy.page.getByRole('alert')).toContainText('Someone else joined this match first');
  await inspect(cy.page, 'taken');
  await link(cy.page, 'Main menu').click();
  await expect(heading(cy.page, 'Welcome aboard!')).toBeVisible();
  await expect(continueRow(cy.page)).toHaveCount(0);

  await status(ana.page).click();
  await expect(ana.page.getByRole('dialog')).toContainText('Someone else opened your invitation');
  await giveUp(guest.page);
  await expectSameRecord(ana, { ...guest, isGuest: true });
  await expect(result(ana.page)).toContainText('Your friend gave up.');
});

test('a ship that was moved is named, and is the honest side’s win', async ({ device, relay }) => {
  const [ana, bo] = await startFleet(device, relay);
  const key = remoteKey(ana.page);
  const remote = await stored(ana.page, key);
  await leaveMatch(ana.page);
  remote.secrets.opening.json = remote.secrets.opening.json.replace('"C1"', '"E1"');
  await tamper(ana.page, key, remote);
  await ana.page.reload();
  await continueRow(ana.page).click();
  await expect(ana.page.getByRole('alert')).toContainText('This copy of the match was altered');
  await expect(bo.page.getByRole('alert')).toHaveText('Ana moved a ship after placing it. That is a win for you.');
  expect(await finishedRound(bo.page)).toMatchObject({ noReplay: 'broken', record: { outcome: { winner: 1 } } });
  await link(bo.page, 'Main menu').click();
  await expect(link(bo.page, /^Fleet/)).toContainText('1 win · 0 losses');
  await bo.page.goto('./#/records?game=fleet');
  await link(bo.page, /Bo won · the loser broke the rules/).click();
  await expect(bo.page.getByRole('alert')).toContainText('Ana moved a ship');
});

test('several matches wait at once, and one that the friend has left can be dropped', async ({ device, relay }) => {
  const [ana, bo] = await startFleet(device, relay);
  await leaveMatch(ana.page);
  await openLobby(ana.page, 'Duel');
  await button(ana.page, 'Invite').click();
  await button(ana.page, 'Pick a team').click();
  await ana.page.goBack();
  await expect(heading(ana.page, 'Waiting for a friend to join')).toBeVisible();
  await ana.page.goBack();
  await expect(continueRow(ana.page)).toHaveText([/Ana vs BoFleet.*Your move/, /Duel, nobody has joined yet/]);
  await continueRow(ana.page).last().click();
  await button(ana.page, 'Drop the match').click();
  await button(ana.page, 'Yes, drop it').click();
  await expect(continueRow(ana.page)).toHaveCount(1);

  await continueRow(ana.page).click();
  await status(ana.page).click();
  await expect(button(ana.page, 'Drop the match')).toHaveCount(0);
  await leave(ana);
  await status(bo.page).click();
  await expect(bo.page.getByRole('dialog')).toContainText('you can drop the match here after 10 minutes');
  await bo.context.clock.setSystemTime(Date.now() + 11 * 60_000);
  await bo.page.reload();
  await status(bo.page).click();
  await button(bo.page, 'Drop the match').click();
  await button(bo.page, 'Yes, drop it').click();
  await expect(link(bo.page, /^Fleet/)).not.toContainText('1 ');
  await expect(continueRow(bo.page)).toHaveCount(0);
  await comeBack(ana);
  await continueRow(ana.page).filter({ hasText: 'Match over' }).click();
  await expect(ana.page.getByRole('alert')).toHaveText('Bo called this match off. It counts for neither side.');
  expect(await finishedRound(ana.page)).toBeUndefined();
});

test('a second tab follows the match, and a move made with no signal goes when it returns', async ({
  device,
  relay,
}) => {
  const [ana, bo] = await startFleet(device, relay);
  const tab = await ana.context.newPage();
  await tab.goto(ana.page.url());
  await fireAt(tab, 'A1');
  await fireAt(bo.page, 'G1');
  await ready(target(tab));
  await ready(target(ana.page));

  await ana.context.setOffline(true);
  await fireAt(ana.page, 'A2');
  await expect(status(ana.page)).toHaveText('Not sent');
  await expect(button(ana.page, 'Awaiting the answer')).toBeVisible();
  await inspect(ana.page, 'not-sent', { mustFit: true });
  await status(ana.page).click();
  await expect(ana.page.getByRole('dialog')).toContainText('cannot be reached');
  await inspect(ana.page, 'not-sent-dialog');
  await button(ana.page, 'Close').click();
  await ana.context.setOffline(false);
  await fireAt(bo.page, 'G2');
  await ready(target(tab));
  await giveUp(tab);
  await expectSameRecord(bo, ana);
  await expect(result(tab)).toContainText('0 wins · 1 loss');
  expect((await finishedRound(tab)).record.commands.filter(({ command }) => command.kind === 'fire')).toHaveLength(4);
});

test('a match moves to a new phone in a backup, and the old copy stops itself', async ({ device, relay }) => {
  const [ana, bo] = await startFleet(device, relay);
  await leaveMatch(ana.page);
  await link(ana.page, 'Players').click();
  const backup = JSON.parse(await downloaded(ana.page, button(ana.page, 'Export')));
  await leave(ana);

  const phone = await device();
  await restore(phone.page, { ...backup, settings: { ...backup.settings, allowedRelays: [] } });
  await continueRow(phone.page).filter({ hasText: 'Paused' }).click();
  await expect(phone.page.getByText('It sees your network address')).toBeVisible();
  expect(phone.requests).toEqual([]);
  await button(phone.page, 'Go on').click();
  await fireAt(phone.page, 'A1');
  await fireAt(bo.page, 'G1');
  await ready(target(phone.page));

  await comeBack(ana);
  await continueRow(ana.page).filter({ hasText: 'Match over' }).click();
  await expect(ana.page.getByRole('alert')).toContainText('This copy of the match is out of date');
  await giveUp(bo.page);
  await expectSameRecord(phone, bo);
});

test('Safari on an iPhone offers to play here, or to copy the link for the installed game', async ({ device }) => {
  const ana = await device();
  const bo = await device({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)' });
  await bo.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const invitation = await host(ana, 'Fleet', null);
  await bo.page.goto(invitation);
  await expect(button(bo.page, 'Play here')).toBeVisible();
  await button(bo.page, 'Copy for the app').click();
  expect(await bo.page.evaluate(() => navigator.clipboard.readText())).toBe(invitation);
  await bo.page.goto(invitation.slice(0, -20));
  await expect(bo.page.getByRole('alert')).toContainText('damaged or was cut short');
});

test('the status takes a press while the network rewords it', async ({ device, relay }) => {
  const [ana, bo] = await startFleet(device, relay);
  await leave(bo);
  await fireAt(ana.page, SHIP_CELLS[0]);
  await expect(status(ana.page)).toHaveText('Sent');
  const { x, y } = await centreOf(status(ana.page));
  await pause();
  await ana.page.mouse.move(x, y);
  await ana.page.mouse.down();
  await comeBack(bo);
  await continueRow(bo.page).click();
  await expect(status(ana.page)).toHaveText('Received');
  await ana.page.mouse.up();
  await expect(ana.page.getByRole('dialog')).toContainText('Bo has all your moves');
});
