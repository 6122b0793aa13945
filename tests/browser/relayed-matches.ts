// Whole matches through a relay. They run against the game's own, and in the long tests against a real ntfy.
import {
  test as base,
  comeBack,
  continueRow,
  expectSameRecord,
  finishedRound,
  host,
  join,
  leave,
  moveLink,
  sinkFleet,
  status,
} from './devices.ts';
import { openOrders, pickTeam, result } from './duelling.ts';
import { fireAt, placeInRows, target } from './fleet-play.ts';
import { button, heading, link, logLines, ready, stored } from './player.ts';
import { expect } from './site.ts';

const HOUR_MS = 3_600_000;

/** Whether the relay still holds a message on the topic that a post went to. */
async function holdsMessage(postUrl) {
  const { body } = await fetch(`${postUrl.split('?')[0]}/sse?since=all`, { signal: AbortSignal.timeout(700) });
  const chunks = [];
  await body.pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk) })).catch(() => {});
  return Buffer.concat(chunks).includes('"event":"message"');
}

export function testRelayedMatches(startRelay) {
  const test = base.extend({
    limits: [{}, { option: true }],
    relay: async ({ limits }, use) => {
      const relay = await startRelay(limits);
      await use(relay.url);
      await relay.stop();
    },
  });

  async function startFleet(device, relay, options) {
    const [ana, bo] = [await device(options), await device(options)];
    await join(bo, await host(ana, 'Fleet', relay, options));
    for (const { page } of [ana, bo]) await placeInRows(page, options?.rows);
    return [ana, bo];
  }

  test('a whole Duel, live', async ({ device, relay }) => {
    const [ana, bo] = [await device(), await device()];
    await join(bo, await host(ana, 'Duel', relay));
    await pickTeam(ana.page);
    await expect(heading(ana.page, 'Waiting for Bo to pick a team')).toBeVisible();
    await pickTeam(bo.page, ['Kettlehog', 'Lodesteer', 'Mantishear']);
    for (const { page } of [bo, ana]) await button(page, /^Lead with/).click();
    const isOver = async () => (await result(ana.page).isVisible()) && result(bo.page).isVisible();
    await expect(openOrders(ana.page).first()).toBeVisible();
    await expect(button(ana.page, 'Hint')).toHaveCount(0);
    // Each has their own team in the near place.
    await expect(ana.page.locator('.team-card[data-seat="0"] .owner')).toHaveText('Ana');
    await expect(bo.page.locator('.team-card[data-seat="0"] .owner')).toHaveText('Bo');
    for (let turn = 0; !(await isOver()); turn++) {
      expect(turn).toBeLessThan(2000);
      for (const { page } of [ana, bo]) if (await openOrders(page).count()) await openOrders(page).first().click();
    }
    const hasAnaWon = await heading(ana.page, 'Victory!').isVisible();
    await expectSameRecord(...(hasAnaWon ? [ana, bo] : [bo, ana]));
    await button(bo.page, 'Review').click();
    await expect(bo.page.getByRole('dialog')).toContainText('Ana');
  });

  test('a whole Fleet game, live, then a rematch that is given up', async ({ device, relay }) => {
    const [ana, bo] = await startFleet(device, relay);
    await sinkFleet(ana, bo);
    await expectSameRecord(ana, bo);

    await button(bo.page, 'Rematch').click();
    await expect(result(ana.page)).toContainText('Bo wants a rematch!');
    await button(ana.page, 'Rematch').click();
    for (const { page } of [ana, bo]) await placeInRows(page);
    // The other side now fires first.
    await fireAt(bo.page, 'A1');
    await ready(target(ana.page));
    await button(ana.page, 'Menu').click();
    await button(ana.page, 'Give up').click();
    await button(ana.page, 'Yes, give up').click();
    await expectSameRecord(bo, ana, 1);
    for (const { page } of [ana, bo]) await expect(result(page)).toContainText('1 win · 1 loss');

    await link(ana.page, 'Main menu').click();
    await expect(continueRow(ana.page)).toHaveCount(0);
    await link(ana.page, 'Records').click();
    await ana.page.getByRole('radio', { name: 'Fleet' }).click();
    await link(ana.page, /Ana vs Bo.*Ana won/).click();
    await expect(button(ana.page, /^(Play|Pause)$/)).toBeVisible();
  });

  test('a Fleet game whose players are never online together', async ({ device, relay }) => {
    test.slow();
    const [ana, bo] = [await device(), await device()];
    const invitation = await host(ana, 'Fleet', relay);
    await button(ana.page, 'Place ships').click();
    await placeInRows(ana.page);
    await expect(heading(ana.page, 'Waiting for a friend to join')).toBeVisible();
    await leave(ana);
    await join(bo, invitation);
    await placeInRows(bo.page);
    // Until the fleet is stored, "Sent" speaks of the joining.
    await expect(heading(bo.page, 'Waiting for Ana to open the game')).toBeVisible();

    const handOver = async (from, to, call = 'Your move') => {
      await expect(from.page.getByText(/^Sent\b/)).toBeVisible();
      await leave(from);
      await comeBack(to);
      await continueRow(to.page).filter({ hasText: call }).click();
    };
    await handOver(bo, ana);
    let shots = 0;
    await sinkFleet(ana, bo, (from, to) => handOver(from, to, ++shots === 17 ? 'Match over' : 'Your move'));
    await expect(result(bo.page)).toContainText('Unverified: Ana has not yet shown their fleet');
    await expect(result(bo.page)).toContainText('0 wins · 1 loss');
    const key = `finished:${(await finishedRound(bo.page)).id}`;
    await handOver(bo, ana, 'Match over');
    await expect(status(ana.page)).toHaveText('Sent');
    await comeBack(bo);
    await expect.poll(async () => (await stored(bo.page, key)).noReplay).toBeUndefined();
    expect((await stored(bo.page, key)).record).toEqual((await finishedRound(ana.page)).record);
    await expect(link(bo.page, /^Fleet/)).toContainText('0 wins · 1 loss');
  });

  test('on the direct channel, a classic Fleet game costs the relay at most 15 posts', async ({ device, relay }) => {
    const [ana, bo] = await startFleet(device, relay, { hasDirect: true, board: 'Classic', rows: 'ABCDE' });
    const cellsOf = (rows, lengths) =>
      [...rows].flatMap((row, index) => Array.from({ length: lengths[index] }, (_, column) => row + (column + 1)));
    const misses = cellsOf('FGHIJ', [10, 10, 10, 10, 5]);
    const shots = [...misses.slice(0, 28), ...cellsOf('ABCDE', [5, 4, 3, 3, 2])];
    for (const [turn, at] of shots.entries()) {
      await fireAt(ana.page, at);
      if (turn < shots.length - 1) await fireAt(bo.page, misses[turn]);
    }
    await expectSameRecord(ana, bo);
    const posts = ana.posts().length + bo.posts().length;
    console.log(`${2 * shots.length - 1} shots cost the relay ${posts} posts.`);
    expect(posts).toBeLessThanOrEqual(15);
  });

  test('a direct channel that is lost falls back to the relay unseen', async ({ device, relay }) => {
    const [ana, bo] = await startFleet(device, relay, { hasDirect: true });
    await fireAt(ana.page, 'A1');
    await fireAt(bo.page, 'G1');
    await ready(target(ana.page));
    await leave(bo);
    await fireAt(ana.page, 'A2');
    await expect(status(ana.page)).toHaveText('Sent');
    await comeBack(bo);
    await continueRow(bo.page).filter({ hasText: 'Your move' }).click();
    await fireAt(bo.page, 'G2');
    await expect.poll(() => logLines(ana.page)).toHaveLength((await logLines(bo.page)).length);
    await ready(target(ana.page));
  });

  test.describe('a relay that answers 429', () => {
    test.use({ limits: { burst: 12 } });

    test('is not pressed, and the match ends by its links meanwhile', async ({ device, relay }) => {
      const [ana, bo] = await startFleet(device, relay);
      const refusals = [];
      for (const { context } of [ana, bo])
        context.on('response', (response) => response.status() === 429 && refusals.push(response));
      let timesBusy = 0;
      /** Where the relay will not take a letter, its link goes by hand. */
      const deliver = async (from, to) => {
        await expect(status(from.page)).not.toHaveText('Sending');
        if ((await status(from.page).textContent()) !== 'Not sent') return;
        await status(from.page).click();
        // The relay may have taken it by now.
        const words = await from.page.getByRole('dialog').textContent();
        expect(words).not.toContain('cannot be reached');
        if (words.includes('is busy')) timesBusy++;
        await to.page.goto(await moveLink(from.page));
        await button(from.page, 'Close').click();
        await status(to.page).waitFor();
      };
      await deliver(ana, bo);
      await deliver(bo, ana);
      const started = Date.now();
      await sinkFleet(ana, bo, deliver);
      // A side has its last letter to send only once it knows the result.
      await expect(result(bo.page)).toContainText('Defeat');
      await deliver(bo, ana);
      await expect(result(ana.page)).toContainText('Victory!');
      await deliver(ana, bo);
      await expectSameRecord(ana, bo);
      expect(timesBusy).toBeGreaterThan(0);
      // A header of the game's own would need a preflight, whose 429 the page could not read.
      for (const post of ana.posts())
        expect([post.url().split('?')[1], post.headers().firebase]).toEqual(['firebase=no', undefined]);
      // After a refusal, neither side asks again for at least a second, and most waits are longer.
      expect(refusals.length).toBeGreaterThan(0);
      expect(refusals.length).toBeLessThanOrEqual(2 * (1 + (Date.now() - started) / 1000));
    });
  });

  test.describe('a relay that lets a letter expire', () => {
    test.use({ limits: { keepSeconds: 5 } });

    test('is found out, and the move is offered as a link and posted again', async ({ device, relay }) => {
      const [ana, bo] = await startFleet(device, relay);
      await expect(status(bo.page)).toHaveText('Received');
      await leave(bo);
      await fireAt(ana.page, 'A1');
      await expect(status(ana.page)).toHaveText('Sent');
      const topic = ana.posts().at(-1).url();
      expect(await holdsMessage(topic)).toBe(true);
      await leave(ana);
      await expect.poll(() => holdsMessage(topic), { timeout: 60_000 }).toBe(false);

      for (const { context } of [ana, bo]) await context.clock.setSystemTime(Date.now() + 13 * HOUR_MS);
      await comeBack(bo);
      await expect(continueRow(bo.page)).toContainText('their move');
      await leave(bo);
      const postsBefore = ana.posts().length;
      await comeBack(ana);
      await continueRow(ana.page).filter({ hasText: 'Expired' }).click();
      await expect(ana.page.getByRole('dialog')).toContainText('Bo did not pick up your move within 12 hours');
      await expect.poll(() => ana.posts().length).toBeGreaterThan(postsBefore);
      const move = await moveLink(ana.page);
      await button(ana.page, 'Close').click();
      await comeBack(bo);
      await bo.page.goto(move);
      await fireAt(bo.page, 'G1');
      await ready(target(ana.page));
      await expect(status(ana.page)).toHaveText('Received');
    });
  });
}
