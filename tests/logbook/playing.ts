// Plays matches and voyages through the rules, and stores them as the screens do.
import { fighterFor, playOut } from '../../bench/balance/voyages.ts';
import { best } from '../../src/bots/bot.ts';
import { createDuelBot } from '../../src/bots/duel/duel-bot.ts';
import { createCaptain } from '../../src/bots/voyage/captain.ts';
import { pitOutcome } from '../../src/ecs/arena/pit.ts';
import { createBot, resumeMatch, startMatch } from '../../src/index.ts';
import { battleOf } from '../../src/series/voyage/battles.ts';
import { EVERYTHING, newVoyage } from '../../src/series/voyage/start.ts';
import { viewVoyage } from '../../src/series/voyage/view.ts';
import { after } from '../../src/series/voyage/voyage.ts';
import { snapshotOf } from '../../src/storage/snapshot.ts';
import { FEATS } from '../../src/ui/logbook/feats.ts';
import { earnedFeats } from '../../src/ui/logbook/marks.ts';
import { newDevice, seatPlayer, withVoyageSaving } from '../storage/device.ts';

const MOST_SEEDS = 400;
/** Hard, with a short search. */
const BUDGET = 400;

export const idsOf = (feats) => feats.map(({ id }) => id);
export const featsOf = (name) => idsOf(FEATS.filter(({ group }) => group === name));
export const computer = (level) => ({ kind: 'computer', level, seed: 1 });

/** Adds the logbook to the tab that was opened last. */
export async function withLogbook(tab) {
  Object.assign(
    await withVoyageSaving(tab),
    await import('../../src/storage/logbooks.ts'),
    await import('../../src/ui/logbook/update-logbook.ts'),
  );
  tab.announced = async (owner, occasion) => idsOf((await tab.addToLogbook(owner, occasion)).feats);
  tab.earned = async (owner) => idsOf(earnedFeats((await tab.scanLogbook(owner)).marks));
  return tab;
}

/** A new device, whose one player is `ana`. */
export async function anasDevice() {
  const tab = await withLogbook(await newDevice());
  return Object.assign(tab, { ana: await seatPlayer(tab, 'Ana') });
}

function botOf(game, level, seed) {
  return game === 'duel' ? createDuelBot(level, seed, { budget: BUDGET }) : createBot(game, level, seed);
}

function played(game, options, levels, seed) {
  const match = startMatch(game, options, seed);
  playOut(
    match,
    levels.map((level, seat) => botOf(game, level, seed + seat)),
  );
  return match;
}

/** Seeds are searched, so that a change of balance needs no new ones. `firstSeed` shortens the search for a rarity. */
export function firstPlayed(game, options, levels, isWanted, firstSeed = 1) {
  for (let seed = firstSeed; seed <= MOST_SEEDS; seed++) {
    const match = played(game, options, levels, seed);
    if (isWanted(match.outcome())) return match;
  }
  throw new Error(`No seed gives ${isWanted}.`);
}

export function firstWin(game, options, levels, isWanted = () => true, firstSeed = 1) {
  return firstPlayed(game, options, levels, (outcome) => outcome.winner === 0 && isWanted(outcome), firstSeed);
}

/** Stores a match from its start to its end, and returns its id. */
export async function store(tab, seats, match, { hasHint = false, followUp = {}, ...options } = {}) {
  const start = resumeMatch({ ...match.record(), commands: [], ticks: 0, outcome: null });
  const saved = await tab.createMatch(seats, snapshotOf(start), options);
  if (hasHint) await tab.markAssisted(saved.id);
  await tab.saveMatch(saved, snapshotOf(match), followUp);
  return saved.id;
}

/** The feats that Ana is told of at the result of a match, which she plays from seat 0. */
export async function resultOf(tab, rival, match, options = {}) {
  return tab.announced(tab.ana.id, { match: await store(tab, [tab.ana, rival], match, options) });
}

const SAILOR = { duels: 'hard', hunts: 'hard', sieges: 'normal', budget: BUDGET };

async function fight(tab, saved, hasHint) {
  if (hasHint) await tab.markAssisted(saved.live);
  const live = await tab.loadMatch(saved.live);
  const { game, seed } = live.record;
  const match = resumeMatch(live.record);
  playOut(match, [fighterFor(SAILOR, game, seed), createBot(game, 'normal', seed)]);
  await tab.saveMatch(live, snapshotOf(match), { alsoStore: tab.storeBattleEnd });
  return tab.loadVoyage(saved.id);
}

/** The most elites that can be met from a stop on. */
function elitesFrom(chart, leg, lane) {
  const { kind, leads } = chart[leg][lane];
  return Number(kind === 'elite') + Math.max(0, ...leads.map((next) => elitesFrom(chart, leg + 1, next)));
}

function towardsElites({ chart, route }, choices) {
  return best(choices, ({ lane }) => elitesFrom(chart, route.length, lane));
}

/** Bots sail a voyage to its end, or `until` its state is as wanted. It is stored at every step. */
export async function sail(tab, captain, { seed, tier = 1, favours, seeksElites, hasHint, until = () => false }) {
  const judge = createCaptain('hard', seed, favours);
  const choose = (state) => {
    const view = viewVoyage(state);
    return seeksElites && view.step === 'sail' ? towardsElites(state, view.choices) : judge(view);
  };
  let saved = await tab.saveNewVoyage(captain, newVoyage({ seed, tier, unlocks: EVERYTHING }));
  while (!saved.result && !until(saved.state)) {
    const { state } = saved;
    if (saved.live) saved = await fight(tab, saved, hasHint);
    else if (state.step.kind !== 'arena') saved = await tab.saveStep(saved, after(state, choose(state)));
    else
      saved = await tab.saveStep(saved, after(state, { kind: 'outcome', outcome: pitOutcome(battleOf(state).setup) }));
  }
  return saved;
}
