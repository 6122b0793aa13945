import { setImmediate as settle } from 'node:timers/promises';
import { createRoot } from 'solid-js';
import { expect, test } from 'vitest';
import { createTickTimer } from '../../src/ui/match/tick-timer.ts';
import { createPlayback } from '../../src/ui/replay/playback.ts';

/** Each animation lasts until the test calls `finish`. */
function scriptedPlayback({ length = 5, stride = undefined } = {}) {
  const log = [];
  const animations = [];
  let position = 0;
  const source = {
    length,
    stride,
    position: () => position,
    async advance(signal) {
      log.push(`animate ${position + 1}`);
      await new Promise((resolve) => animations.push(resolve));
      if (!signal.aborted) position++;
    },
    jumpTo(to) {
      log.push(`jump ${to}`);
      position = to;
    },
  };
  const finish = async (count = Infinity) => {
    for (let done = 0; done < count && animations.length > 0; done++) {
      animations.shift()();
      await settle();
    }
  };
  return createRoot((close) => ({ ...createPlayback(source), log, finish, close }));
}

test('Play animates each step and stops at the end, and then starts again from the beginning', async () => {
  const { toggle, isPlaying, log, finish } = scriptedPlayback({ length: 2 });
  toggle();
  await finish();
  expect(isPlaying()).toBe(false);
  toggle();
  expect(log).toEqual(['animate 1', 'animate 2', 'jump 0', 'animate 1']);
});

test('Pause lets the step under way finish, and starts no other', async () => {
  const { toggle, position, finish } = scriptedPlayback();
  toggle();
  await finish(1);
  toggle();
  await finish();
  expect(position()).toBe(2);
});

test('Step animates one step, and does nothing at the end', async () => {
  const { step, back, log, finish } = scriptedPlayback({ length: 2 });
  for (let presses = 0; presses < 3; presses++) {
    step();
    await finish();
  }
  back();
  expect(log).toEqual(['animate 1', 'animate 2', 'jump 1']);
});

test.each([
  [['step', 'step'], 2],
  [['step', 'step', 'step', 'step'], 4],
  [['step', 'back'], 0],
  [['step', 'step', 'back', 'step'], 2],
  [new Array(9).fill('step'), 5],
])('the quick presses %j each count', async (presses, expected) => {
  const playback = scriptedPlayback();
  for (const press of presses) playback[press]();
  await playback.finish();
  expect(playback.position()).toBe(expected);
});

test('Step counts from what is on screen once a step has run on into playing', async () => {
  const { step, toggle, position, isPlaying, finish } = scriptedPlayback();
  step();
  toggle();
  await finish(3);
  step();
  await finish();
  expect([position(), isPlaying()]).toEqual([4, false]);
});

test('a seek pauses, and abandons the step under way', async () => {
  const { toggle, seek, position, isPlaying, finish } = scriptedPlayback();
  toggle();
  seek(3);
  await finish();
  expect([position(), isPlaying()]).toEqual([3, false]);
});

test('Play just after a seek waits for the abandoned animation to end', async () => {
  const { toggle, seek, log, finish } = scriptedPlayback();
  toggle();
  seek(3);
  toggle();
  expect(log).toEqual(['animate 1', 'jump 3']);
  await finish();
  expect(log.slice(2)).toEqual(['animate 4', 'animate 5']);
});

test('with a stride, steps jump that far and stop at either end', () => {
  const { step, back, log } = scriptedPlayback({ length: 15, stride: 10 });
  for (const press of [step, step, back, back]) press();
  expect(log).toEqual(['jump 10', 'jump 15', 'jump 5', 'jump 0']);
});

test('a source with no steps never plays', () => {
  const { toggle, isPlaying } = scriptedPlayback({ length: 0 });
  toggle();
  expect(isPlaying()).toBe(false);
});

test('playing stops with its component', async () => {
  const { toggle, close, position, finish } = scriptedPlayback();
  toggle();
  close();
  await finish();
  expect(position()).toBe(0);
});

test('the tick timer carries part of a tick over, scales with the speed, and drops most of a stall', () => {
  const ticksDue = createTickTimer(10, 0);
  expect([ticksDue(60, 1), ticksDue(120, 1), ticksDue(220, 4), ticksDue(9000, 1)]).toEqual([0, 1, 4, 2]);
});
