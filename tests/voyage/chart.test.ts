import { expect, test } from 'vitest';
import { MAX_SEED } from '../../src/ecs/random.ts';
import { BOSSES, VESSELS } from '../../src/series/voyage/content/content.ts';
import { FIGURES } from '../../src/series/voyage/content/figures.ts';
import { drawSeaChart } from '../../src/series/voyage/draw/sea-chart.ts';
import { STOP_KINDS } from '../../src/series/voyage/stop.ts';
import { fresh, seeds } from './tiny-voyage.ts';

const charts = [...seeds(200), MAX_SEED].map(drawSeaChart);
const stops = charts.flat(2);
const isBossLeg = ([{ kind }]) => kind === 'boss';

/** For every stop and for port: the stops that can be sailed to next. */
const waysOn = (chart) => [
  chart[0],
  ...chart.slice(0, -1).flatMap((leg, index) => leg.map(({ leads }) => leads.map((lane) => chart[index + 1][lane]))),
];

test('a chart has three seas of about five stops, each closed by its boss alone', () => {
  const { seas, chart } = fresh(1);
  expect(new Set(seas.map(({ land }) => land)).size).toBe(3);
  const shape = seas.flatMap(({ legs }) => [...new Array(legs - 1).fill(0), 1]);
  for (const { legs } of seas) expect([5, 6, 7]).toContain(legs);
  for (const each of charts) expect(each.map((leg) => leg.filter(({ kind }) => kind === 'boss').length)).toEqual(shape);
  expect(chart.filter(isBossLeg).flat()).toHaveLength(3);
});

test('every stop can be reached, and only the last boss has no way on', () => {
  for (const chart of charts) {
    const reached = chart.map((leg) => [...new Set(leg.flatMap(({ leads }) => leads))].sort());
    expect(reached).toEqual([...chart.slice(1).map((leg) => [...leg.keys()]), []]);
    expect(chart.flat().filter(({ leads }) => leads.length === 0)).toEqual(chart.at(-1));
  }
});

test('there are two ways on, until the boss', () => {
  expect(charts.flatMap(waysOn).filter((ways) => new Set(ways).size < 2 && !isBossLeg(ways))).toEqual([]);
});

test('an elite can always be sailed round', () => {
  expect(charts.flatMap(waysOn).filter((ways) => ways.every(({ kind }) => kind === 'elite'))).toEqual([]);
});

test('about a quarter of the stops are unknown, and every kind and every boss turns up', () => {
  const unknown = stops.filter(({ kind }) => kind === 'unknown').length;
  expect(unknown / stops.filter(({ kind }) => kind !== 'boss').length).toBeCloseTo(0.25, 1);
  expect(new Set(stops.map(({ kind }) => kind))).toEqual(new Set(STOP_KINDS));
  expect(stops.map(({ name }) => name)).toEqual(expect.arrayContaining(BOSSES.map(({ name }) => name)));
});

test('every route has two Duels that give recruits, so that the first boss can meet three', () => {
  for (const chart of charts) {
    const fewestFrom = (leg, lane) => {
      const { kind, leads } = chart[leg][lane];
      if (kind === 'boss') return 0;
      return Number(kind === 'isle' || kind === 'elite') + Math.min(...leads.map((lead) => fewestFrom(leg + 1, lead)));
    };
    expect(Math.min(...chart[0].map((_, lane) => fewestFrom(0, lane)))).toBeGreaterThanOrEqual(2);
  }
});

test('the first boss is approached by a Hunt, and the second by a Siege', () => {
  for (const [[first], [second]] of charts.map((chart) => chart.filter(isBossLeg)))
    expect([first.hunt, second.siege, first.armaments[0], second.armaments[0]]).not.toContain(undefined);
});

test('no two stops of a chart have one name', () => {
  for (const each of charts) expect(new Set(each.flat().map(({ name }) => name)).size).toBe(each.flat().length);
});

test('a chart is its seed’s own, on every tier, in every ship and whatever has been opened', () => {
  expect(new Set(charts.map((chart) => String(chart.flat().map(({ name }) => name)))).size).toBe(charts.length);
  const otherwise = { tier: FIGURES.tiers.length, vessel: VESSELS.at(-1).id, unlocks: { feats: [], mates: [] } };
  expect(fresh(7, otherwise).chart).toEqual(fresh(7).chart);
});
