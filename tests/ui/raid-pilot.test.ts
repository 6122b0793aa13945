import { describe, expect, it } from 'vitest';
import { HeldInput } from '../../src/ui/raid/held-input.ts';
import { HeroPilot } from '../../src/ui/raid/hero-pilot.ts';
import { heroAt, tinyRaid, wallAcross } from '../rules/tiny-raid.ts';

/** A tiny raid whose hero starts at (15, 10), and has a pilot as he has on the screen. */
function piloted(listed, options) {
  const raid = tinyRaid(listed, { alter: heroAt(15, 10), ...options });
  const input = new HeldInput();
  const pilot = new HeroPilot(input);
  return {
    ...raid,
    input,
    pilot,
    send: (row, column) => raid.order(pilot.send(raid.view(), [row, column])),
    run(seconds) {
      for (let tick = 0; tick < seconds * 20 && !raid.view().isOver; tick++) {
        for (const command of pilot.commands(raid.view())) raid.order(command);
        raid.wait(1);
      }
    },
    given: () => raid.match.record().commands.map(({ command }) => command),
  };
}

describe.each(['classic', 'siege'])('in %s, the hero', (rules) => {
  it('walks round a short wall to the ground that was tapped, and stops', () => {
    const raid = piloted(wallAcross(12, 9, 11), { rules });
    raid.send(9, 10);
    raid.run(10);
    expect(raid.spotOf(0)).toEqual([9, 10]);
    expect(raid.structures()).toEqual([100, 100, 100]);
    expect(raid.view().orders.heading).toBeNull();
  });

  it.each(['king', 'queen'])('razes the hut that was tapped behind a long wall, and no other, as the %s', (hero) => {
    const raid = piloted([['hut', 3, 10], ['hut', 20, 10], ...wallAcross(12, 0, 39)], { rules, hero });
    raid.send(3, 10);
    raid.run(30);
    expect(raid.structures().slice(0, 2)).toEqual([0, 100]);
  });

  it('fights back against a cannon that can hit him, and leaves one that cannot', () => {
    const raid = piloted(
      [
        ['cannon', 15, 13],
        ['cannon', 30, 30],
      ],
      { rules },
    );
    raid.run(10);
    expect(raid.structures()).toEqual([0, 100]);
  });

  it('drops his errand for a key, and then stands where the key left him, even under fire', () => {
    const raid = piloted(
      [
        ['hut', 3, 10],
        ['cannon', 17, 14],
      ],
      { rules },
    );
    raid.send(3, 10);
    raid.input.hold('KeyS', 'down');
    raid.run(0.5);
    raid.input.release('KeyS');
    raid.run(0.05);
    const [row, column] = raid.spotOf(0);
    raid.run(3);
    expect(row).toBeGreaterThan(15);
    expect(raid.spotOf(0)).toEqual([row, column]);
    expect(raid.units()[0]).toBeLessThan(100);
    expect(raid.structures()).toEqual([100, 100]);
  });
});

it('in Classic a tap gives only the commands of the keys, and none while nothing changes', () => {
  const raid = piloted([['hut', 9, 14]]);
  raid.send(9, 14);
  raid.run(15);
  const given = raid.given();
  expect(new Set(given.map(({ kind }) => kind))).toEqual(new Set(['move', 'attack']));
  // A hut of 100 takes seven blows of 15.
  expect(given.filter(({ kind }) => kind === 'attack')).toHaveLength(7);
  expect(raid.pilot.goal).toBeUndefined();
  raid.run(5);
  expect(raid.given()).toEqual(given);
});

it('in a Siege a tap is one command', () => {
  const raid = piloted([['hut', 9, 14]], { rules: 'siege' });
  raid.send(9, 14);
  raid.run(15);
  expect(raid.given()).toEqual([{ kind: 'send', to: [9, 14] }]);
});

it('a key that is pressed and released between two ticks still strikes, once', () => {
  const raid = piloted([['hut', 15, 11]]);
  raid.input.hold('Space', 'attack');
  raid.input.release('Space');
  raid.run(2);
  expect(raid.structures()).toEqual([85]);
});
