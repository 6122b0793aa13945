// What a briefing or an option says beforehand is what is given.
import { describe, expect, test, vi } from 'vitest';
import { createRandom } from '../../src/ecs/random.ts';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { EVENTS } from '../../src/series/voyage/content/content.ts';
import { healthOf } from '../../src/series/voyage/mate.ts';
import { changesOf } from '../../src/series/voyage/options.ts';
import { prizeOf } from '../../src/series/voyage/prizes.ts';
import { sum } from '../../src/series/voyage/share.ts';
import { hullOf } from '../../src/series/voyage/ships.ts';
import { stopOf } from '../../src/series/voyage/state.ts';
import { viewStop, viewVoyage } from '../../src/series/voyage/view.ts';
import { after, foresee, next } from '../../src/series/voyage/voyage.ts';
import { lookOf, looksOf } from '../../src/ui/voyage/change-looks.ts';
import { prospectOf } from '../../src/ui/voyage/prospects.ts';
import {
  at,
  besieged,
  boundFor,
  duelled,
  FIRE,
  fresh,
  hunted,
  idsOf,
  luckyAction,
  mate,
  pitted,
  SAIL,
  seeds,
  shipsOf,
  take,
  termRelic,
  through,
  WATER,
} from './tiny-voyage.ts';

// This module can only be loaded in a browser.
vi.mock('../../src/ui/fleet/powers.tsx', () => ({ describePower: ({ effect }) => effect }));

/** Each step of some whole voyages, as the voyage before it, its action and the voyage after it. */
const STEPS = seeds(10).flatMap((seed) => {
  const [random, steps] = [createRandom(seed), []];
  for (let voyage = fresh(seed, { tier: 1 + (seed % 8) }); next(voyage); voyage = steps.at(-1).result) {
    const action = luckyAction(voyage, random);
    steps.push({ voyage, action, result: after(voyage, action) });
  }
  return steps.filter(({ result }) => result.news.every(({ kind }) => kind !== 'due'));
});

const holdingsOf = ({ gold, crew, ships, relics, deferred, hero }) => ({ gold, crew, ships, relics, deferred, hero });
const figureIn = (words, pattern) => Number(pattern.exec(words)[1].replace('−', '-'));
const briefingOn = (voyage) => prospectOf(voyage, viewVoyage(voyage).ahead[0][0]);

test('an option gives what was foreseen of its changes', () => {
  const taken = STEPS.filter(({ action }) => action.kind === 'take' && action.replacing === undefined);
  expect(taken.length).toBeGreaterThan(100);
  for (const { voyage, action, result } of taken) {
    const foreseen = changesOf(voyage, voyage.step.options[action.option]).reduce(foresee, voyage);
    expect(holdingsOf(result)).toEqual(holdingsOf(foreseen));
  }
});

test('the figure in a change’s words is what it gives or takes', () => {
  const FIGURES = {
    gold: ({ title }) => figureIn(title, /(\d+) gold/) * (title.startsWith('Pay') ? -1 : 1),
    health: ({ detail }) => (/No mate/.test(detail) ? 0 : figureIn(detail, /([+−]\d+) health/)),
    hull: ({ title, detail }) =>
      /No ship/.test(detail) ? 0 : figureIn(title, /(\d+) hull/) * (/^Lose/.test(title) ? -1 : 1),
  };
  const HELD = {
    gold: ({ gold }) => gold,
    health: ({ crew }) => sum(crew.map(healthOf)),
    hull: ({ ships }) => hullOf(ships),
  };
  for (const { voyage, action, result } of STEPS.filter(({ action }) => action.kind === 'take')) {
    const changes = changesOf(voyage, voyage.step.options[action.option]);
    const looks = changes.map((change) => ({ kind: change.kind, ...lookOf(voyage, change) }));
    expect(JSON.stringify(looks)).not.toMatch(/undefined|NaN/);
    if (looks.every(({ kind }) => kind in FIGURES || kind === 'draft' || kind === 'relic'))
      for (const look of looks.filter(({ kind }) => kind in FIGURES))
        expect(HELD[look.kind](result) - HELD[look.kind](voyage), look.title).toBe(FIGURES[look.kind](look));
  }
});

test('healing after a gain of full health is worded by the greater health', () => {
  const { voyage } = STEPS.find(({ voyage }) => voyage.crew.length > 0);
  const [mate] = voyage.crew;
  const hurt = { ...voyage, crew: [{ ...mate, species: { ...mate.species, health: 100 }, wounds: 90 }] };
  const changes = [
    { kind: 'stat', stat: 'health', amount: 20 },
    { kind: 'health', percent: 50 },
  ];
  expect(looksOf(hurt, changes)[1].detail).toBe('+60 health in all.');
});

test('a won Duel or Hunt gives the gold and the drafts of its prize', () => {
  const won = STEPS.filter(
    ({ voyage, result }) => ['duel', 'fleet'].includes(voyage.step.kind) && result.step.kind === 'spoils',
  );
  expect(won.length).toBeGreaterThan(50);
  for (const { voyage, result } of won) {
    const prize = prizeOf(voyage, stopOf(voyage));
    const [first, ...owed] = prize.filter(({ kind }) => kind === 'draft');
    expect(result.gold - voyage.gold).toBe(sum(prize.map(({ kind, amount }) => (kind === 'gold' ? amount : 0))));
    expect([result.step.options[0].changes[0].kind, result.drafts]).toEqual([first.of, owed]);
  }
});

test('the chart shows the crew and the foes as the Duel has them', () => {
  for (const { voyage } of STEPS.filter(({ voyage }) => voyage.step.kind === 'duel')) {
    const { teams, wounds } = battleOf(voyage).setup;
    const shown = [viewVoyage(voyage).crew.filter(({ health }) => health > 0), viewStop(voyage, stopOf(voyage)).foes];
    expect(shown.map((side) => side.map(({ species, health }) => [species, health]))).toEqual(
      teams.map((team, seat) => team.map((species, place) => [species, species.health - wounds[seat][place]])),
    );
  }
});

describe('on terms that double gold', () => {
  const relics = [termRelic('goldPercent', 200), termRelic('pitPercent', 300), termRelic('covePercent', 70)];

  test.each([
    ['isle', [duelled([1, 1])], 'A Duel. Win a recruit, 20 gold and an upgrade.', 20],
    ['elite', [duelled([1, 1])], 'A hard Duel. Win a recruit, 20 gold and a relic.', 20],
    ['blockade', [hunted([0, 0, 0])], 'Win 20 gold and a relic.', 20],
    [
      'stronghold',
      [besieged(1)],
      'with 6 barbarians and 3 archers. Its vault holds a relic, and a star pays 10 gold',
      10,
    ],
    ['pit', [{ kind: 'wager', order: [0, 1, 2] }, pitted(0)], 'Stake 30 gold, to win 90 gold and an upgrade.', 90],
  ])('the briefing for %s names the gold that it pays', (kind, actions, words, gold) => {
    const voyage = boundFor(kind, { relics });
    expect(briefingOn(voyage)).toContain(words);
    expect(through(voyage, SAIL, ...actions).gold).toBe(100 + gold);
  });

  test('an event’s fight names the gold that it pays', () => {
    const isPaidFight = ({ kind, prize }) => kind === 'fight' && prize.some((change) => change.kind === 'gold');
    const { id, options } = EVENTS.find((event) => event.options.some(({ changes }) => changes.some(isPaidFight)));
    const voyage = at('unknown', { relics, events: idsOf(EVENTS).filter((other) => other !== id) });
    const place = voyage.step.options.findIndex(({ changes }) => changes.some(isPaidFight));
    const named = figureIn(lookOf(voyage, voyage.step.options[place].changes.find(isPaidFight)).title, /(\d+) gold/);
    const written = options
      .flatMap(({ changes }) => changes)
      .find(isPaidFight)
      .prize.find(({ kind }) => kind === 'gold');
    const fighting = after(voyage, take(place));
    expect([named, after(fighting, duelled([1, 1])).gold - fighting.gold]).toEqual([2 * written.amount, named]);
  });

  test('a cove’s briefing names what it heals', () => {
    const voyage = boundFor('cove', { relics, crew: [mate(FIRE, 100), mate(WATER)] });
    expect(briefingOn(voyage)).toContain('Heal 70%');
    expect(through(voyage, SAIL, take(0)).crew[0].wounds).toBe(30);
  });
});

test.each([
  [shipsOf(4, 3), 'lose a ship.', 'sail'],
  [shipsOf(4, -3), 'lose your last ship, and the voyage.', 'over'],
])('a stronghold’s briefing says what no star costs (%#)', (ships, words, step) => {
  const voyage = boundFor('stronghold', { ships });
  expect(briefingOn(voyage)).toContain(words);
  expect(through(voyage, SAIL, besieged(0)).step.kind).toBe(step);
});
