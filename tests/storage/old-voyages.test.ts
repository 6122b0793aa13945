// Voyages of formats 1 and 2, which are converted as they are read.
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src/ecs/random.ts';
import FROZEN from '../../src/frozen/format-1/voyage.json' with { type: 'json' };
import { resumeMatch } from '../../src/index.ts';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { priceOf } from '../../src/series/voyage/options.ts';
import { isWon, scoreOf } from '../../src/series/voyage/score.ts';
import { after, next } from '../../src/series/voyage/voyage.ts';
import { snapshotOf } from '../../src/storage/snapshot.ts';
import { newsInWords } from '../../src/ui/voyage/news.ts';
import { easyAction, finish } from '../voyage/playing.ts';
import { idsOf, luckyAction, offersOf, reloaded, shipsOf } from '../voyage/tiny-voyage.ts';
import { deviceWith, withVoyageSaving } from './device.ts';
import { BACKUP_2, ENTRIES_2, OLD_VOYAGE_STATES, VOYAGE_STATES, VOYAGES } from './fixtures.ts';

/** Format 1 has ids where format 2 has whole monsters and relics. */
const idOf = (item) => item.species?.id ?? item.id ?? item;
const statesAt = (kind) => VOYAGE_STATES.filter(({ step }) => step.kind === kind);
const recruitsOn = (voyage) => offersOf(voyage).flatMap(({ mate }) => mate?.species.id ?? []);
const relicsOn = (voyage) => offersOf(voyage).flatMap(({ relic }) => relic?.id ?? []);

function asConverted({ kind, name, leads, monsters, ships, towers }) {
  return {
    ...{ kind: kind === 'fortress' ? 'boss' : kind, name, leads },
    foes: (kind === 'harbour' ? [] : monsters).map((each) => ({ species: { id: idOf(each) } })),
    ...(ships.length > 0 && { hunt: { ships: ships.map((size) => ({ size })) } }),
    ...(towers.length > 0 && { siege: { towers } }),
  };
}

describe.each(OLD_VOYAGE_STATES)('state %#, of format $format, at $step.kind', (state) => {
  test('is read whole, as one long sea', () => {
    const voyage = reloaded(state);
    const { seed, hero, route, gold, stars, tier, chart, step } = state;
    expect(voyage).toMatchObject({ seed, hero, route, gold, stars, tier: { number: tier.number ?? tier } });
    expect(voyage).toMatchObject({ format: 3, step: { kind: step.kind }, seas: [{ legs: chart.length }] });
    expect(voyage.chart).toMatchObject(chart.map((leg) => leg.map(asConverted)));
    expect(voyage.crew).toMatchObject(state.crew.map((mate) => ({ species: { id: idOf(mate) }, wounds: mate.wounds })));
    expect(voyage.ships).toEqual(state.ships.map(({ size, isSunk }) => ({ size, damage: isSunk ? size : 0 })));
    expect(idsOf(voyage.relics)).toEqual(state.relics.map(idOf));
    expect(newsInWords(voyage)).toEqual(state.news);
    expect(reloaded(voyage)).toEqual(voyage);
  });

  test('is played to an end', () => {
    let voyage = reloaded(state);
    while (next(voyage)) voyage = reloaded(after(voyage, easyAction(voyage)));
    expect(voyage.route.slice(0, state.route.length)).toEqual(state.route);
  });
});

test('one that wins every battle beats its fortress by a Hunt, a Siege and a Duel', () => {
  const [random, games] = [createRandom(1), []];
  let voyage = reloaded(statesAt('muster')[0]);
  for (; next(voyage); voyage = after(voyage, luckyAction(voyage, random))) games.push(battleOf(voyage)?.game);
  expect([isWon(voyage), games.slice(-3)]).toEqual([true, ['fleet', 'raid', 'duel']]);
});

test('it keeps its healing under sail', () => {
  const voyage = reloaded(statesAt('sail')[0]);
  voyage.crew[0].wounds = 50;
  expect(after(voyage, next(voyage).choices[0]).crew[0].wounds).toBeLessThan(50);
});

test('what was on offer is still on offer', () => {
  for (const state of ['muster', 'spoils', 'harbour'].flatMap(statesAt)) {
    const { kind, recruits, relics = [] } = state.step;
    const voyage = reloaded(state);
    // Spoils offered their recruits first, and their relics had not been shown yet.
    const isRelicOwed = kind === 'spoils' && recruits.length > 0;
    expect([recruitsOn(voyage), relicsOn(voyage)]).toEqual([recruits, isRelicOwed ? [] : relics]);
    expect(voyage.drafts).toEqual(isRelicOwed ? [{ kind: 'draft', of: 'relic' }] : []);
  }
});

test('a harbour keeps the prices of its tier and its relics', () => {
  const { prices, tiers } = FROZEN;
  const state = statesAt('harbour').find(({ tier }) => tier === 2);
  const voyage = reloaded(state);
  const ware = voyage.step.options.find(({ changes }) => changes[0].kind === 'relic');
  // It has the Harbour Seal, which took 40% off.
  expect(priceOf(voyage, ware)).toBe(Math.round(((prices.relic * tiers[1].pricePercent) / 100) * 0.6));
});

test('a Pit keeps its line-up, and one that is being fought keeps its order and its wager', () => {
  for (const state of [...statesAt('pit'), ...statesAt('arena')])
    expect(reloaded(state).step).toMatchObject({ lineUp: state.step.lineUp, fighters: { length: state.crew.length } });
  const [state] = statesAt('arena');
  const voyage = reloaded(state);
  expect(voyage.step).toMatchObject({ order: state.step.order, stake: state.step.wager });
  expect(Math.abs(after(voyage, easyAction(voyage)).gold - state.gold)).toBe(state.step.wager);
});

test('an ended one keeps its score', () => {
  const { state, result } = VOYAGES.backup.voyages.find((each) => each.result);
  expect([isWon(reloaded(state)), scoreOf(reloaded(state))]).toEqual([result.isWon, result.score]);
  for (const ended of statesAt('over')) {
    const { route, stars, relics, gold, crew, ships, step, tier } = ended;
    const homecoming = 1000 + 100 * crew.length + 50 * ships.filter(({ isSunk }) => !isSunk).length;
    const points = 100 * route.length + 50 * stars + 25 * relics.length + gold + (step.isWon ? homecoming : 0);
    expect(scoreOf(reloaded(ended))).toBe(Math.round((points * FROZEN.tiers[tier - 1].scorePercent) / 100));
  }
});

test.each([
  ['a Siege', VOYAGES.entries, VOYAGES.backup],
  ['a two-sided match of Fleet', ENTRIES_2, BACKUP_2],
])('one that is in %s keeps that match, and sails on from it', async (_, entries, { matches }) => {
  const tab = await withVoyageSaving(await deviceWith(entries));
  const [saved] = (await tab.loadOverview()).voyages;
  const voyage = reloaded(saved.state);
  expect(await tab.catchUp(saved, voyage)).toBe(saved);
  const live = await tab.loadMatch(saved.live);
  expect(matches).toContainEqual(live);
  const match = resumeMatch(live.record);
  const outcome = finish(live.record.game, match);
  await tab.saveMatch(live, snapshotOf(match));
  expect(await tab.catchUp(saved, voyage)).toMatchObject({
    format: 3,
    matches: [...saved.matches, { id: live.id, stop: 3 }],
    state: after(voyage, { kind: 'outcome', outcome }),
  });
});

test('the ships that a two-sided match of Fleet sank stay sunk, and the rest are whole', () => {
  const voyage = reloaded(BACKUP_2.voyages[0].state);
  const won = after(voyage, { kind: 'outcome', outcome: { winner: 0, resigned: false, sunk: [[1], []] } });
  expect(won.ships).toEqual(shipsOf(-4, 3, -3, 2));
  expect(won.step.kind).toBe('spoils');
});
