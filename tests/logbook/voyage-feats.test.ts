import { expect, test } from 'vitest';
import { BUILDS, partsOf } from '../../src/series/voyage/relic.ts';
import { stopsPassed } from '../../src/series/voyage/score.ts';
import { after } from '../../src/series/voyage/voyage.ts';
import { BARS } from '../../src/ui/logbook/feats.ts';
import { anasDevice, featsOf, sail } from './playing.ts';

const MOST_VOYAGES = 25;

const bossesBeaten = (voyage) =>
  voyage.chart
    .flat()
    .filter(({ kind }) => kind === 'boss')
    .slice(0, stopsPassed(voyage, 'boss'))
    .map(({ name }) => name);
const inAll = (career, idsIn) => new Set(career.flatMap(({ state }) => idsIn(state))).size;

/** What each feat asks of the latest voyage, or of all of them so far. */
const ASKS = {
  'pit-won': ({ hasWonPit }) => hasWonPit,
  'first-boss': ({ state }) => bossesBeaten(state).length >= 1,
  'second-boss': ({ state }) => bossesBeaten(state).length >= 2,
  'three-elites': ({ state }) => stopsPassed(state, 'elite') >= 3,
  'evolved-crew': ({ state }) => state.crew.filter(({ isEvolved }) => isEvolved).length === 3,
  'full-build': ({ state }) => BUILDS.some((build) => partsOf(build, state) >= BARS.buildParts),
  win: ({ result }) => result.isWon,
  relic: (_, career) => inAll(career, ({ relics }) => relics.map(({ id }) => id)) >= 25,
  'boss-beaten': (_, career) => inAll(career, bossesBeaten) === 6,
  'storm-won': ({ result, tierName }) => result.isWon && tierName === 'Tempest',
};

test('each of Voyage’s feats is announced at the end of the first voyage that does what it asks', async () => {
  const tab = await anasDevice();
  const career = [];
  const left = new Set(featsOf('Voyage'));
  for (let seed = 1; seed <= MOST_VOYAGES && left.size > 0; seed++) {
    const tiersWon = career.filter(({ result }) => result.isWon).map(({ tier }) => tier);
    const tier = left.has('storm-won') ? Math.max(0, ...tiersWon) + 1 : 1;
    let hasWonPit = false;
    let previous;
    const watchPits = (state) => {
      hasWonPit ||= previous?.step.kind === 'arena' && state.gold > previous.gold;
      previous = state;
    };
    const voyage = await sail(tab, tab.ana, {
      seed,
      tier,
      seeksElites: left.has('three-elites'),
      favours: BUILDS[seed % BUILDS.length],
      until: watchPits,
    });
    career.push(voyage);
    const announced = (await tab.announced(tab.ana.id, { voyage })).filter((feat) => feat in ASKS);
    expect(announced).toEqual([...left].filter((feat) => ASKS[feat]({ ...voyage, hasWonPit }, career)));
    for (const feat of announced) left.delete(feat);
  }
  expect([...left]).toEqual([]);
});

/** Ana's voyage as it stands when `isWanted` first holds. */
async function sailUntil(isWanted, options = {}) {
  for (let seed = 1; seed <= MOST_VOYAGES; seed++) {
    const tab = await anasDevice();
    const saved = await sail(tab, tab.ana, { seed, until: isWanted, ...options });
    if (!saved.result) return { tab, saved };
  }
  throw new Error(`No voyage comes to ${isWanted}.`);
}

const marksLike = async (tab, kind) =>
  (await tab.scanLogbook(tab.ana.id)).marks.filter((mark) => mark.startsWith(`${kind}:`));

test('a boss is met on reaching it, and is not yet beaten', async () => {
  const { tab, saved } = await sailUntil(({ route, seas }) => route.length === seas[0].legs);
  const [boss] = saved.state.chart[saved.stops - 1];
  expect(await marksLike(tab, 'boss-met')).toEqual([`boss-met:${boss.foes.at(-1).species.id}`]);
  expect(await marksLike(tab, 'boss-beaten')).toEqual([]);
  expect(await tab.earned(tab.ana.id)).not.toContain('first-boss');
});

test('a mate’s evolved form is met when it evolves', async () => {
  const { tab, saved } = await sailUntil(({ news }) => news.some(({ kind }) => kind === 'evolved'));
  const { id } = saved.state.news.find(({ kind }) => kind === 'evolved');
  expect(await marksLike(tab, 'evolved')).toContain(`evolved:${id}`);
});

test('a voyage with hints still opens its ships and relics, and earns no feat of skill', async () => {
  const { tab } = await sailUntil((state) => state.pitsWon && stopsPassed(state, 'boss') > 0, { hasHint: true });
  const earned = await tab.earned(tab.ana.id);
  expect([earned.includes('first-boss'), earned.includes('pit-won')]).toEqual([true, false]);
  expect(await marksLike(tab, 'boss-beaten')).toEqual([]);
});

test('the feats of a voyage under way wait for its own end', async () => {
  const { tab, saved } = await sailUntil((state) => stopsPassed(state, 'boss') > 0);
  expect(await tab.announced(tab.ana.id, { date: '2027-03-01' })).toEqual([]);
  const voyage = await tab.saveStep(saved, after(saved.state, { kind: 'abandon' }));
  expect(await tab.announced(tab.ana.id, { voyage })).toEqual(expect.arrayContaining(['duel-won', 'first-boss']));
});
