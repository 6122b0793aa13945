import * as v from 'valibot';
import { matchTypes, type Species, speciesSchema, TEAM_SIZE } from '../../ecs/duel/roster.ts';
import { rulesSchema as duelRulesSchema } from '../../ecs/duel/setup.ts';
import { figuresSchema as raidFiguresSchema } from '../../ecs/raid/figures.ts';
import { HEROES } from '../../ecs/raid/kinds.ts';
import { seedSchema } from '../../ecs/record.ts';
import { list, type Schema, text, wholeNumber } from '../../ecs/schema.ts';
import { chartSchema, typeNameSchema } from '../../ecs/type-chart.ts';
import {
  difficultySchema,
  MAX_FLEET,
  MAX_LEGS,
  MAX_TIERS,
  MAX_TOWERS,
  runFiguresSchema,
  STOP_KINDS,
  tierSchema,
} from './figures.ts';
import { MAX_RELICS, relicSchema } from './relics.ts';
import { ENDINGS, healthOf, type News, type Step, type Stop, stopOf, VOYAGE_FORMAT, type Voyage } from './state.ts';

const count = wholeNumber(0, 1_000_000);
const lane = wholeNumber(0, 2);
const monsters = list(speciesSchema, 0, TEAM_SIZE);
const relics = v.pipe(
  list(relicSchema, 0, MAX_RELICS),
  v.check((held) => new Set(held.map(({ id }) => id)).size === held.length, 'must not name a relic twice'),
);
const shipSize = wholeNumber(1, 5);
const monsterName = text(24);
const fighter = v.object({
  name: monsterName,
  health: wholeNumber(1, 9999),
  attack: wholeNumber(1, 999),
  type: v.optional(typeNameSchema),
});
const lineUp = list(fighter, 1, TEAM_SIZE);

const stopSchema: Schema<Stop> = v.pipe(
  v.object({
    kind: v.picklist(STOP_KINDS),
    name: text(30),
    leads: list(lane, 0, 3),
    monsters,
    ships: list(shipSize, 0, MAX_FLEET),
    towers: list(typeNameSchema, 0, MAX_TOWERS),
    difficulty: difficultySchema,
  }),
  v.check(({ kind, monsters }) => monsters.length > 0 || (kind !== 'isle' && kind !== 'fortress'), 'has no monsters'),
  v.check(({ kind, ships }) => ships.length > 0 || (kind !== 'blockade' && kind !== 'fortress'), 'has no ships'),
);

const stepSchema: Schema<Step> = v.variant('kind', [
  v.object({ kind: v.literal('muster'), recruits: monsters }),
  v.object({ kind: v.literal('sail') }),
  v.object({ kind: v.picklist(['fleet', 'raid']) }),
  v.object({ kind: v.literal('duel'), stars: wholeNumber(0, 3) }),
  v.object({ kind: v.literal('pit'), lineUp }),
  v.object({ kind: v.literal('arena'), lineUp, order: list(lane, 1, TEAM_SIZE), wager: count }),
  v.object({ kind: v.picklist(['spoils', 'harbour']), recruits: monsters, relics }),
  v.object({ kind: v.literal('over'), ending: v.picklist(ENDINGS) }),
]);

const newsSchema: Schema<News> = v.variant('kind', [
  v.object({ kind: v.picklist(['gold-won', 'wager-lost']), gold: count }),
  v.object({ kind: v.literal('joined'), monster: monsterName, replaced: v.optional(monsterName) }),
  v.object({
    kind: v.picklist(['knocked-out', 'carried-back', 'winning-order']),
    monsters: list(monsterName, 1, TEAM_SIZE),
  }),
  v.object({
    kind: v.picklist(['raised', 'sunk', 'sunk-in-retreat']),
    ships: list(wholeNumber(0, MAX_FLEET - 1), 1, MAX_FLEET),
  }),
]);

function isOnChart({ chart, route, step }: Voyage): boolean {
  const mayBeInPort = step.kind === 'over' ? step.ending === 'abandoned' : ['muster', 'sail'].includes(step.kind);
  return (
    chart.every((leg, index) => leg.every(({ leads }) => leads.every((lead) => chart[index + 1]?.[lead]))) &&
    route.every((taken, leg) => chart[leg]?.[taken]) &&
    (mayBeInPort || route.length > 0)
  );
}

function hasCrewAndShips({ crew, ships, step }: Voyage): boolean {
  if (step.kind === 'muster' || step.kind === 'over') return true;
  const isOrdered = step.kind !== 'arena' || step.order.every((place) => crew[place]);
  const isFit = crew.length > 0 && crew.every((mate) => healthOf(mate) > 0);
  return isFit && ships.some(({ isSunk }) => !isSunk) && isOrdered;
}

function canGoOn(voyage: Voyage): boolean {
  const { step, route } = voyage;
  if (step.kind === 'muster') return step.recruits.length > 0;
  if (step.kind === 'over' || route.length === 0) return true;
  const { monsters, ships, leads } = stopOf(voyage);
  if (step.kind === 'duel') return monsters.length > 0;
  if (step.kind === 'fleet') return ships.length > 0;
  return step.kind === 'raid' || leads.length > 0;
}

function everySpecies({ chart, crew, step }: Voyage): Species[] {
  const offered = 'recruits' in step ? step.recruits : [];
  return [...chart.flat().flatMap((stop) => stop.monsters), ...crew.map(({ species }) => species), ...offered];
}

/** No limit here depends on the data files, so no change to them can refuse a stored voyage. */
export const voyageSchema: Schema<Voyage> = v.pipe(
  v.object({
    format: v.literal(VOYAGE_FORMAT),
    seed: seedSchema,
    edition: text(20),
    tier: v.object({ number: wholeNumber(1, MAX_TIERS), ...tierSchema.entries }),
    rules: v.object({
      ...runFiguresSchema.entries,
      typeChart: chartSchema,
      duel: duelRulesSchema,
      siege: raidFiguresSchema,
    }),
    hero: v.picklist(HEROES),
    chart: list(list(stopSchema, 1, 3), 1, MAX_LEGS),
    route: list(lane, 0, MAX_LEGS),
    crew: list(v.object({ species: speciesSchema, wounds: count }), 0, TEAM_SIZE),
    ships: list(v.object({ size: shipSize, isSunk: v.boolean() }), 1, MAX_FLEET),
    gold: count,
    relics,
    stars: count,
    step: stepSchema,
    news: list(newsSchema, 0, 20),
  }),
  v.check(isOnChart, 'has a route that is not on its chart'),
  v.check(hasCrewAndShips, 'lacks the crew or the ships for its next step'),
  v.check((voyage) => !isOnChart(voyage) || canGoOn(voyage), 'is at a step that its stop does not have'),
  v.rawTransform(({ dataset: { value: voyage }, addIssue }) => {
    for (const species of everySpecies(voyage))
      matchTypes(species, voyage.rules.typeChart, (fault) =>
        addIssue({ message: `has a monster whose type ${fault}` }),
      );
    return voyage;
  }),
);
