import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';

// Playwright presses sooner than a person could, so the game takes some of its presses for halves of a double tap.
// Such a press is made once more, after a pause. The tests of double taps use raw input, which is left alone.

const PAUSE_MS = 420;

/** A press that was dropped reaches the window, and not the document. */
function watchPresses() {
  const noting = (isPressDropped) => (event) => {
    // A raid's pads act as the finger lands, so their click decides nothing.
    if (event.type !== 'click' || !event.target.closest('.raid .pad')) Object.assign(window, { isPressDropped });
  };
  for (const type of ['pointerdown', 'click', 'keydown']) {
    window.addEventListener(type, noting(true), true);
    document.addEventListener(type, noting(false), true);
  }
}

function takeVerdict() {
  const { isPressDropped } = window;
  window.isPressDropped = false;
  return isPressDropped;
}

// A press may close or reload the page.
const wasDropped = (page) => page.evaluate(takeVerdict).catch(() => false);

function addPatience(owner, method, pageOf, isGuarded = () => true) {
  const press = owner[method];
  owner[method] = async function (...given) {
    await press.apply(this, given);
    if (!isGuarded(...given) || !(await wasDropped(pageOf(this)))) return;
    await sleep(PAUSE_MS);
    await press.apply(this, given);
    expect(await wasDropped(pageOf(this)), 'a press after a pause is dropped').toBeFalsy();
  };
}

const patientPrototypes = new WeakSet();

export async function pressPatiently(context) {
  await context.addInitScript(watchPresses);
  context.on('page', (page) => {
    addPatience(
      page.keyboard,
      'press',
      () => page,
      (key) => key === 'Enter' || key === ' ' || key === 'Space',
    );
    addPatience(page.mouse, 'click', () => page);
    const locators = Object.getPrototypeOf(page.locator('body'));
    if (patientPrototypes.has(locators)) return;
    patientPrototypes.add(locators);
    const { dblclick } = locators;
    locators.dblclick = async function (...given) {
      await this.waitFor();
      await sleep(PAUSE_MS);
      await dblclick.apply(this, given);
    };
    for (const method of ['click', 'tap', 'press']) addPatience(locators, method, (locator) => locator.page());
  });
}
