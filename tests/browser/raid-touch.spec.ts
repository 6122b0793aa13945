import { setUpRaid } from '../../src/ecs/raid/options.ts';
import { result } from './duelling.ts';
import { centreOf, pause, tapPoints } from './fingers.ts';
import { button, link, radio, tap } from './player.ts';
import { openLobby, passSeconds, playOut, pointOf, prompt, storedCommands, timer } from './raiding.ts';
import { expect, test } from './site.ts';

test.use({ hasTouch: true, isMobile: true });

async function touchesOn(page) {
  const devTools = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
}

/** One finger, which knows only points of the screen. */
async function fingerOn(page) {
  const touch = await touchesOn(page);
  const tapAt = (point) => pause().then(() => tapPoints(page, [point]));
  return {
    tapAt,
    tap: async (name) => tapAt(await centreOf(button(page, name))),
    async holdUntil(point, control) {
      await pause();
      await touch('touchStart', point);
      await control.waitFor();
      await touch('touchEnd');
    },
    async drag({ x, y }, across) {
      await touch('touchStart', { x, y });
      await touch('touchMove', { x: x + across, y });
      await touch('touchEnd');
    },
  };
}

function spotOf({ village }, wanted) {
  const { row, column } = village.structures.find(({ kind }) => kind === wanted);
  return [row, column];
}

/** The share of the screen where the map's canvas shows with no control, score or prompt over it. */
function uncoveredShare() {
  const boxesOf = (selector) => [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
  const [canvas, covers] = [boxesOf('.map canvas'), boxesOf('.button, .raid-status, .prompt span, .notices > *')];
  let pixels = 0;
  for (let y = 0; y < innerHeight; y++) {
    for (let x = 0; x < innerWidth; x++) {
      const holds = ({ left, right, top, bottom }) => x >= left && x < right && y >= top && y < bottom;
      if (canvas.some(holds) && !covers.some(holds)) pixels++;
    }
  }
  return pixels / innerWidth / innerHeight;
}

async function expectRoom(page, moment) {
  const share = await page.evaluate(uncoveredShare);
  const controls = await page.locator('main :is(button, a, input, [tabindex="0"]):visible').count();
  console.log(`${moment}: the map has ${(100 * share).toFixed(1)}% of the screen, and there are ${controls} controls`);
  expect(share, moment).toBeGreaterThanOrEqual(0.7);
  expect(controls, moment).toBeLessThanOrEqual(13);
}

test('Classic’s first level is won with one finger, on a screen that is mostly map', async ({ page }) => {
  const setup = setUpRaid({ level: 1 });
  await openLobby(page, tap);
  await tap(button(page, 'Start the run'));
  await page.locator('.map canvas').waitFor();
  const finger = await fingerOn(page);
  await expectRoom(page, 'Classic, at the start');

  // The orders are given in a pause, so that the result does not depend on the machine's speed.
  await finger.tap('Pause');
  await finger.tapAt(await pointOf(page, setup, spotOf(setup, 'town-hall')));
  await expectRoom(page, 'Classic, paused');
  for (const troop of ['Barbarians', 'Archers', 'Balloons']) {
    await finger.tap(new RegExp(`^${troop}`));
    await finger.holdUntil(await pointOf(page, setup, setup.figures.gates[0]), button(page, `${troop}, 0 left`));
  }
  await finger.tap('Rage');
  await finger.drag({ x: 150, y: 400 }, 60);
  await button(page, 'Follow the fight').waitFor();
  await expectRoom(page, 'Classic, landed and panned');
  for (const name of ['Follow the fight', 'Fast-forward', 'Resume']) await finger.tap(name);
  await expect(button(page, 'Follow the fight')).toBeHidden();
  await playOut(page);
  await expect(result(page)).toContainText('Village razed!');
  await expect(result(page)).toContainText('Every building is down.');
  const kinds = (await storedCommands(page)).map(({ kind }) => kind);
  expect(new Set(kinds)).toEqual(new Set(['move', 'deploy', 'spell', 'attack']));
});

test('Conquest’s first village is won with one finger, by doing as its prompts say', async ({ page }) => {
  const setup = setUpRaid({ conquest: 1 });
  await openLobby(page, tap);
  await page.goto('#/raid/conquest/1');
  await tap(button(page, 'Raid!'));
  await expect(prompt(page)).toHaveText('Choose a card to land its troops.');
  await page.locator('.map canvas').waitFor();
  const finger = await fingerOn(page);
  await expectRoom(page, 'Conquest, at the start');
  await finger.holdUntil(await pointOf(page, setup, spotOf(setup, 'cannon')), page.getByText(/^Cannon: .* one walker/));
  expect(await storedCommands(page)).toEqual([]);

  const [shore, hall] = [setup.figures.gates[0], spotOf(setup, 'town-hall')];
  await finger.tap(/^Barbarians/);
  await expect(prompt(page)).toHaveText('Tap the shore to land your barbarians.');
  await finger.tapAt(await pointOf(page, setup, shore));
  await expect(prompt(page)).toHaveText(/^Keep your finger down/);
  await expect(timer(page)).not.toHaveText('1:30');
  await finger.tap('Pause');
  await finger.holdUntil(await pointOf(page, setup, shore), button(page, 'Barbarians, 0 left'));
  await finger.tap('Rage');
  await expect(prompt(page)).toHaveText('Tap where Rage should fall.');
  await finger.tapAt(await pointOf(page, setup, hall));
  // A drag stops the camera, which would close in on the fight once the army has landed.
  await finger.drag({ x: 150, y: 400 }, 60);
  await finger.holdUntil(await pointOf(page, setup, shore), button(page, 'Archers, 0 left'));
  await finger.tapAt(await pointOf(page, setup, hall));
  for (const name of ['Fast-forward', 'Resume']) await finger.tap(name);
  await playOut(page);
  await expect(result(page)).toContainText(/Village razed!|Victory!/);
  const commands = await storedCommands(page);
  expect(commands[0]).toEqual({ kind: 'deploy', troop: 'barbarian', at: shore });
  expect(commands).toContainEqual({ kind: 'spell', spell: 'rage', at: hall });
  expect(commands).toContainEqual({ kind: 'send', to: hall });
});

test('with the stick turned on, one thumb steers while the other sends troops in', async ({ page }) => {
  await openLobby(page, tap);
  await tap(button(page, 'Start the run'));
  await timer(page).waitFor();
  await expect(page.locator('.stick')).toHaveCount(0);
  for (const control of [button(page, 'Menu'), radio(page, 'Stick in Raid', 'On'), button(page, 'Close')])
    await tap(control);
  const touch = await touchesOn(page);
  const stick = await centreOf(page.locator('.stick'));
  const thumb = { id: 0, x: stick.x + 45, y: stick.y };
  await pause();
  await touch('touchStart', thumb);
  for (const control of ['Rage', 'Attack', /^Archers/]) {
    const finger = { id: 1, ...(await centreOf(button(page, control))) };
    await touch('touchStart', thumb, finger);
    await touch('touchEnd', finger);
    await passSeconds(page, 1);
  }
  await touch('touchStart', thumb, { id: 1, ...(await centreOf(button(page, 'Gate 2'))) });
  await button(page, 'Archers, 0 left').waitFor();
  await touch('touchCancel');
  const told = async () =>
    (await storedCommands(page)).map((command) => (command.kind === 'move' ? command.facing : command.kind));
  await expect.poll(async () => (await told()).at(-1)).toBeNull();
  expect((await told()).filter((kind) => kind !== 'spell')).toEqual([
    'right',
    'attack',
    'deploy',
    'deploy',
    'deploy',
    null,
  ]);

  // A phone that is turned leaves the isle little room for a moment.
  await page.setViewportSize({ width: 568, height: 320 });
  await tap(button(page, 'Menu'));
  await expect(link(page, 'Main menu')).toBeVisible();
});
