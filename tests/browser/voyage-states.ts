import { ROSTER } from '../../src/series/voyage/content/content.ts';
import { newMate } from '../../src/series/voyage/draw/offers.ts';
import { moveOn } from '../../src/series/voyage/progress.ts';
import { isWon, scoreOf } from '../../src/series/voyage/score.ts';
import { newVoyage } from '../../src/series/voyage/start.ts';
import { stopOf } from '../../src/series/voyage/state.ts';
import { unlocksFrom } from '../../src/series/voyage/unlocks.ts';
import { after } from '../../src/series/voyage/voyage.ts';
import { SAVED_VOYAGE_FORMAT } from '../../src/storage/voyages.ts';
import { stored, tamper } from './player.ts';
import { rehearseStep } from './voyage-bots.ts';

// Voyages that stand where a test needs them. Each is searched for or made by hand, so none depends on what a seed draws.

const SEEDS = 100;
export const NOTHING_OPEN = { feats: [], mates: [] };

export const inPort = (seed = 1, changes = {}) => newVoyage({ seed, tier: 1, unlocks: NOTHING_OPEN, ...changes });

/** The lanes that lead to a stop, ending with its own. */
function routeTo(chart, leg, lane) {
  if (leg === 0) return [lane];
  const from = chart[leg - 1].findIndex(({ leads }) => leads.includes(lane));
  return [...routeTo(chart, leg - 1, from), lane];
}

/** A voyage with a full crew and purse, one sail short of the first stop that `isWanted`, and the lane of that stop. */
export function boundFor(isWanted, changes = {}) {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const voyage = inPort(seed);
    const laneIn = (stops, leg) => stops.findIndex((stop) => isWanted(stop, leg, voyage));
    const lanes = voyage.chart.map(laneIn);
    const leg = lanes.findIndex((lane) => lane >= 0);
    if (leg < 0) continue;
    const crew = voyage.step.options.map(({ changes: [{ mate }] }) => mate);
    const route = routeTo(voyage.chart, leg, lanes[leg]).slice(0, -1);
    const recruited = crew.map(({ species }) => species.id);
    const underWay = { route, crew, recruited, gold: 900, hero: 'king', step: { kind: 'sail' } };
    return { voyage: { ...voyage, ...underWay, ...changes }, lane: lanes[leg] };
  }
  throw new Error('No chart has such a stop.');
}

/** Just arrived at a stop of a kind, or at one that passes a test. */
export function arrivedAt(wanted, changes) {
  const { voyage, lane } = boundFor(typeof wanted === 'string' ? ({ kind }) => kind === wanted : wanted, changes);
  return after(voyage, { kind: 'sail', lane });
}

/** About to sail into a sea, counted from 0. */
export function enteringSea(index) {
  const legsBefore = ({ seas }) => seas.slice(0, index).reduce((total, { legs }) => total + legs, 0);
  return boundFor((_, leg, voyage) => leg === legsBefore(voyage)).voyage;
}

/** Offered an upgrade, a relic or a recruit. */
export function offered(of, changes) {
  const voyage = { ...arrivedAt('isle', changes), drafts: [{ kind: 'draft', of }] };
  moveOn(voyage);
  return voyage;
}

/** The same voyage, where one blow fells each foe of its stop. */
export function withFeebleFoes(given) {
  const voyage = structuredClone(given);
  const stop = stopOf(voyage);
  stop.armaments = [];
  for (const foe of stop.foes) foe.species = { ...foe.species, health: 1, attack: 1, traits: [] };
  return voyage;
}

/** In the Duel with the last boss. */
export function atTheLastBoss() {
  return { ...arrivedAt((_, leg, { chart }) => leg === chart.length - 1), step: { kind: 'duel' } };
}

/** Won on a tier, by a captain who has met every monster. */
export function won(tier = 1) {
  const voyage = rehearseStep(withFeebleFoes(atTheLastBoss()));
  return { ...voyage, tier: inPort(1, { tier }).tier, recruited: ROSTER.monsters.map(({ id }) => id) };
}

/** In a Duel that a lone mate, with one point of health and no strength, is sure to lose. */
export function doomed() {
  const voyage = arrivedAt('elite');
  const { species, ...mate } = newMate(voyage, ROSTER.monsters[0]);
  return { ...voyage, crew: [{ ...mate, species: { ...species, attack: 1 }, wounds: species.health - 1 }] };
}

/** The one player that `arrive` has added. */
export async function currentCaptain(page) {
  const [{ id, name }] = (await stored(page, 'players')).players;
  return { kind: 'player', id, name };
}

/** Stores a voyage behind the game's back. If it is at a battle, the game starts that as the voyage is opened. */
export function storeVoyage(page, state, { id = 'made', captain = { kind: 'guest' } } = {}) {
  const isOver = state.step.kind === 'over';
  return tamper(page, `${isOver ? 'voyaged' : 'voyage'}:${id}`, {
    format: SAVED_VOYAGE_FORMAT,
    id,
    captain,
    updated: '2026-01-01T00:00:00.000Z',
    steps: 1,
    matches: [],
    tier: state.tier.number,
    tierName: state.tier.name,
    stops: state.route.length,
    unlocks: unlocksFrom(state),
    ...(isOver && { result: { isWon: isWon(state), score: scoreOf(state) } }),
    state,
  });
}

let opened = 0;

/** Stores a voyage under an id of its own, opens it, and returns the id. */
export async function openVoyage(page, state, captain) {
  const id = `made${++opened}`;
  await storeVoyage(page, state, { id, captain });
  await page.goto(`${page.url().split('#')[0]}#/`);
  await page.locator('a[href$="#/voyage"]').waitFor();
  await page.goto(`${page.url().split('#')[0]}#/voyage/${id}`);
  await page.getByRole('group', { name: /^(Orders|What next)$/ }).waitFor();
  return id;
}
