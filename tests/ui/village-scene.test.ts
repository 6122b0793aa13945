import { describe, expect, test } from 'vitest';
import { startMatch } from '../../src/index.ts';
import { Camera } from '../../src/scenes/raid/camera.ts';
import { isSameIsle } from '../../src/scenes/raid/contents.ts';
import { spreadOut } from '../../src/scenes/raid/crowd.ts';
import { fightBox, isleBox } from '../../src/scenes/raid/framing.ts';
import { villageContents } from '../../src/ui/raid/village-contents.ts';

const MIDDLE = { x: 0, y: 0 };
const stack = (count, at = { x: 10.5, y: 10.5 }) => Array(count).fill({ at, aside: MIDDLE, width: 1.2 });
const anywhere = () => true;

function leastGap(places) {
  return Math.min(
    ...places.flatMap((one, index) => places.slice(0, index).map(({ x, y }) => Math.hypot(one.x - x, one.y - y))),
  );
}

describe('a crowd', () => {
  test('of twelve on one cell stands apart, and near it', () => {
    const places = spreadOut(stack(12), anywhere);
    expect(leastGap(places)).toBeGreaterThan(1);
    expect(Math.max(...places.map(({ x, y }) => Math.hypot(x, y)))).toBeLessThan(3);
  });

  test('never spreads through a wall', () => {
    const places = spreadOut(stack(20), ({ x }) => Math.floor(x) !== 11);
    expect(Math.max(...places.map(({ x }) => 10.5 + x))).toBeLessThan(11);
    expect(leastGap(places)).toBeGreaterThan(0.6);
  });

  test('keeps its shape on the march', () => {
    const before = spreadOut(stack(8), anywhere);
    const moved = stack(8, { x: 11.5, y: 10.5 }).map((member, index) => ({ ...member, aside: before[index] }));
    expect(spreadOut(moved, anywhere)).toEqual(before);
  });

  test('of one goes back to the middle of its cell', () => {
    const [{ x, y }] = spreadOut([{ ...stack(1)[0], aside: { x: 2, y: 1 } }], anywhere);
    expect(Math.hypot(x, y)).toBe(0);
  });
});

test('two views of one raid are the same isle, and another village is not', () => {
  const contentsOf = (conquest) => villageContents(startMatch('raid', { conquest }, 1).view(0));
  expect(isSameIsle(contentsOf(1), contentsOf(1))).toBe(true);
  expect(isSameIsle(contentsOf(1), contentsOf(2))).toBe(false);
});

test('the camera shows a whole fight clear of the controls, and closer than the isle', () => {
  const camera = new Camera();
  camera.insets = { top: 60, right: 0, bottom: 140, left: 0 };
  camera.fit(390, 844, isleBox(undefined));
  camera.frame();
  camera.glide(Number.POSITIVE_INFINITY);
  const wide = camera.cell;
  camera.frame({ left: 2, top: 3, right: 14, bottom: 30 });
  camera.glide(Number.POSITIVE_INFINITY);
  const [from, to] = [camera.toStage({ x: 2, y: 3 }), camera.toStage({ x: 14, y: 30 })];
  expect(camera.cell).toBeGreaterThan(2 * wide);
  expect(Math.min(from.x, from.y - 60, 390 - to.x, 844 - 140 - to.y)).toBeGreaterThanOrEqual(0);
});

test('a fight on the north shore is drawn clear of the score, however far its crowd spreads', () => {
  const camera = new Camera();
  camera.insets = { top: 60, right: 0, bottom: 140, left: 0 };
  camera.fit(390, 844, { left: 0, top: 0, right: 26, bottom: 26 });
  camera.frame({ left: 6, top: -1, right: 20, bottom: 12 });
  camera.glide(Number.POSITIVE_INFINITY);
  expect(camera.toStage({ x: 13, y: -4 }).y).toBeGreaterThan(60);
});

test('the camera leaves out a hero who waits while the troops fight', () => {
  const contents = villageContents(startMatch('raid', { level: 1 }, 1).view(0));
  const [hero] = contents.units;
  const troop = { ...hero, kind: 'barbarian', row: 19, column: 38 };
  const showsHero = (...units) => fightBox({ ...contents, units }).left < hero.column;
  expect([showsHero(hero), showsHero(hero, troop), showsHero({ ...hero, column: 2 }, troop)]).toEqual([
    true,
    false,
    true,
  ]);
});
