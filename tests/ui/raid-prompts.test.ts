import { describe, expect, it } from 'vitest';
import { createMapCursor } from '../../src/ui/raid/map-cursor.ts';
import { describeDefence } from '../../src/ui/raid/piece-words.ts';
import { awaited, LESSONS } from '../../src/ui/raid/prompts.ts';
import { buildingsStanding, whyItEnded } from '../../src/ui/raid/words.ts';
import { heroAt, tinyRaid } from '../rules/tiny-raid.ts';

const situationOf = (raid, more) => ({
  view: raid.view(),
  events: [],
  chosen: 'hero',
  isHeroBusy: false,
  isInspecting: false,
  ...more,
});
const withArmy = (army) => (figures) => Object.assign(figures, { army });

it('the lessons come one at a time, and each ends when it is done', () => {
  const raid = tinyRaid([], { rules: 'siege', alter: withArmy({ barbarian: 2 }) });
  let lessons = LESSONS;
  const prompt = (more) => {
    const situation = situationOf(raid, more);
    lessons = lessons.filter(({ isDone }) => !isDone(situation));
    return lessons.map((lesson) => lesson.prompt(situation)).find(Boolean);
  };
  expect(prompt()).toEqual({ words: 'Choose a card to land its troops.', pointsAt: 'barbarian' });
  expect(prompt({ chosen: 'barbarian' }).words).toBe('Tap the shore to land your barbarians.');
  raid.deploy('barbarian');
  raid.wait(1);
  expect(prompt({ chosen: 'barbarian' }).words).toMatch(/^Keep your finger down/);
  raid.deploy('barbarian');
  expect(prompt().words).toBe('Tap a building to send the King against it.');
  expect(prompt({ isHeroBusy: true }).pointsAt).toBe('rage');
  raid.cast('rage');
  expect(prompt().pointsAt).toBe('special');
  raid.order({ kind: 'special' });
  raid.wait(1);
  expect(prompt().words).toMatch(/^Press and hold a defence/);
  expect(prompt({ isInspecting: true })).toBeUndefined();
});

describe('however much has been learnt, the screen', () => {
  it('asks where a chosen spell should fall', () => {
    expect(awaited(situationOf(tinyRaid(), { chosen: 'heal' })).words).toBe('Tap where Heal should fall.');
  });

  it('points at the troops while the clock runs and nobody fights', () => {
    const raid = tinyRaid();
    expect(awaited(situationOf(raid))).toBeUndefined();
    raid.wait(1);
    expect(awaited(situationOf(raid)).pointsAt).toBe('barbarian');
    expect(awaited(situationOf(raid, { chosen: 'archer' })).pointsAt).toBe('gates');
    expect(awaited(situationOf(raid, { isHeroBusy: true }))).toBeUndefined();
    raid.deploy('archer');
    expect(awaited(situationOf(raid))).toBeUndefined();
  });

  it('asks for the hero to be sent, once the whole army has landed without him', () => {
    const raid = tinyRaid([], { rules: 'siege', alter: withArmy({ barbarian: 2 }) });
    raid.deploy('barbarian');
    raid.wait(1);
    expect(awaited(situationOf(raid))).toBeUndefined();
    raid.deploy('barbarian');
    expect(awaited(situationOf(raid)).words).toBe('Tap a building to send the King against it.');
    expect(awaited(situationOf(raid, { isHeroBusy: true }))).toBeUndefined();
    raid.order({ kind: 'send', to: [15, 3] });
    raid.wait(40);
    expect(awaited(situationOf(raid))).toBeUndefined();
  });

  it('asks for a target when only an idle hero is left', () => {
    const raid = tinyRaid([], { hero: 'queen', alter: withArmy({ barbarian: 0 }) });
    raid.wait(2000);
    expect(awaited(situationOf(raid)).words).toBe('Tap a building to send the Queen against it.');
  });
});

it.each([
  ['cannon', 'Cannon: 7 damage every 0.5 s to one walker, within 6 cells.'],
  ['tower', 'Wizard tower: 7 damage every 0.5 s to every walker or flyer in a 3 × 3, within 6 cells.'],
  ['mortar', 'Mortar: 14 damage every 2.5 s to every walker in a 3 × 3, beyond 4 cells and within 12.'],
])('a %s says what it hits', (kind, words) => {
  const { figures, structures } = tinyRaid([[kind, 5, 5]], { rules: 'siege' }).view();
  expect(describeDefence(figures, structures[0])).toBe(words);
});

it('the result says why a raid ended', () => {
  const timedOut = tinyRaid();
  timedOut.wait(6000);
  const wipedOut = tinyRaid([['cannon', 15, 3]], { alter: withArmy({ barbarian: 0 }) });
  wipedOut.wait(400);
  const ended = tinyRaid([], { rules: 'siege' });
  ended.order({ kind: 'retreat' });
  expect([timedOut, wipedOut, ended].map(({ view }) => whyItEnded(view()))).toEqual([
    'Time ran out, with 1 building still standing.',
    'Your hero and every troop fell, with 2 buildings still standing.',
    'You ended the raid, with 1 building still standing. The town hall held out.',
  ]);
});

describe('the cursor', () => {
  it('starts on the hero, stays on the map, and says what it is on', () => {
    const cursor = createMapCursor(tinyRaid([], { rules: 'siege', alter: heroAt(15, 1) }).view, () => {});
    const heard = [0, 0, 3].map((arrow) => {
      cursor.move(arrow);
      return cursor.words();
    });
    expect(heard).toEqual(['Shore. Row 15, column 0.', 'Shore. Row 15, column 0.', 'Ground, king. Row 15, column 1.']);
  });

  it('goes round the buildings in reading order, either way, and passes walls by', () => {
    const { view } = tinyRaid([
      ['hut', 20, 9],
      ['wall', 18, 5],
      ['cannon', 20, 4],
      ['hut', 3, 3],
    ]);
    const moves = [];
    const cursor = createMapCursor(view, (spot) => moves.push(String(spot)));
    for (const way of [1, 1, 1, 1, -1]) cursor.jump(buildingsStanding(view()), way);
    expect(moves).toEqual(['20,4', '20,9', '33,36', '3,3', '33,36']);
    expect(cursor.words()).toBe('Town hall, 100 health. Row 33, column 36.');
  });

  it('does not give a trap away', () => {
    const cursor = createMapCursor(tinyRaid([['trap', 9, 9]], { rules: 'siege' }).view, () => {});
    cursor.moveTo([9, 9]);
    expect(cursor.words()).toBe('Ground. Row 9, column 9.');
  });
});
