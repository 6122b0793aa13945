import { describe, expect, test } from 'vitest';
import { deedsOf, isWon, positionOf, scoreOf } from '../../src/series/voyage/score.ts';
import { after, next } from '../../src/series/voyage/voyage.ts';
import { newsInWords } from '../../src/ui/voyage/news.ts';
import {
  ABANDON,
  at,
  atLastBoss,
  besieged,
  boundFor,
  duelled,
  FIRE,
  FORT,
  fresh,
  hunted,
  mate,
  reloaded,
  SAIL,
  shipsOf,
  TRINKET,
  termRelic,
  WATER,
} from './tiny-voyage.ts';

const GAVE_UP = { winner: 1, resigned: true };
const BEATEN = duelled([], {
  winner: 1,
  healths: [
    [0, 0],
    [0, 12],
  ],
});
const LAST_SHIP = { ships: shipsOf(4, -3) };

test.each([
  ['crew-beaten', at('isle'), BEATEN, 'Your crew was beaten at Gull Rock by Cordeel, with 12 health left.'],
  ['crew-beaten', atLastBoss(), BEATEN, 'Your crew was beaten by Cordeel, with 12 health left.'],
  ['drawn', at('isle'), duelled([0, 0], { winner: null }), 'fell together at Gull Rock, and a draw is not a win.'],
  ['gave-up', at('isle'), duelled([50, 50], GAVE_UP), 'You gave up the battle at Gull Rock.'],
  ['gave-up', at('blockade'), hunted([0, 0, 0], GAVE_UP), 'You gave up the battle at Gull Rock.'],
  [
    'fleet-sunk',
    at('blockade', { relics: [termRelic('shipsRaised', 1)] }),
    hunted([4, 3, 2], { winner: 1, sunk: [0, 1, 2] }),
    'Your fleet went down at Gull Rock.',
  ],
  [
    'last-ship-lost',
    at('stronghold', LAST_SHIP),
    besieged(0),
    'Your last ship was sunk in the retreat from Gull Rock.',
  ],
  ['last-ship-lost', atLastBoss({ siege: FORT }, LAST_SHIP), besieged(0), 'Your last ship was sunk in the retreat'],
  ['abandoned', at('harbour'), ABANDON, 'You turned for home.'],
  ['abandoned', fresh(1), ABANDON, 'You turned for home.'],
])('a voyage is lost as %s, and says so (%#)', (ending, voyage, action, reason) => {
  const ended = reloaded(after(voyage, action));
  expect(ended).toMatchObject({ step: { kind: 'over', ending }, gold: voyage.gold });
  expect(newsInWords(ended)).toEqual([expect.stringContaining(reason)]);
  expect([isWon(ended), next(ended)]).toEqual([false, null]);
});

describe('a voyage whose last boss falls', () => {
  const won = after(atLastBoss(), duelled([1, 0]));

  test('is won', () =>
    expect([isWon(won), next(won), newsInWords(won)]).toEqual([true, null, ['Gull Rock has fallen.']]));

  test.each([SAIL, ABANDON, BEATEN])('cannot be changed by $kind', (action) => {
    expect(() => after(won, action)).toThrow('The voyage is over.');
  });
});

describe('the score', () => {
  const pointsOf = (voyage) => Object.fromEntries(deedsOf(voyage).map(({ deed, points }) => [deed, points]));
  const crew = [mate(FIRE, 0, { isEvolved: true }), mate(WATER)];
  const holdings = { gold: 7, stars: 2, relics: [TRINKET], ships: shipsOf(4, -3, -2), crew };
  const atTheEnd = (changes) =>
    after(boundFor('elite', { later: ['boss'], route: [0, 0], ...holdings, ...changes }), SAIL);
  const ON_THE_WAY = { stop: 300, sea: 300, elite: 75, star: 100, evolution: 50, relic: 25, gold: 7 };

  test('counts stops, seas, elites, stars, evolutions, relics and gold', () => {
    expect(pointsOf(after(atTheEnd(), BEATEN))).toEqual(ON_THE_WAY);
  });

  test('does not count the elite that ended the voyage', () => {
    expect(pointsOf(after(at('elite'), BEATEN))).toEqual({ stop: 100, gold: 100 });
  });

  test('of a win adds the last boss and all that came home, and the tier multiplies the whole', () => {
    const won = after(atTheEnd({ tier: { ...at('cove').tier, scorePercent: 200 } }), duelled([1, 0]));
    expect(pointsOf(won)).toEqual({ ...ON_THE_WAY, win: 1000, mate: 100, ship: 50 });
    expect(scoreOf(won)).toBe(2 * 2007);
  });
});

test('a position is a sea and a stop in it, both counted from 1', () => {
  const seas = [{ legs: 2 }, { legs: 2 }];
  expect([[], [0], [0, 0], [0, 0, 0]].map((route) => Object.values(positionOf({ seas, route })))).toEqual([
    [1, 1],
    [1, 1],
    [1, 2],
    [2, 1],
  ]);
});
