import * as v from 'valibot';
import { matchTypes, type Species, TEAM_SIZE } from '../../ecs/duel/roster.ts';
import { HEROES, LANDS } from '../../ecs/raid/kinds.ts';
import { seedSchema } from '../../ecs/record.ts';
import { list, type Schema, text, wholeNumber } from '../../ecs/schema.ts';
import { typeNameSchema } from '../../ecs/type-chart.ts';
import { deferredSchema, draftSchema, optionSchema } from './change.ts';
import { mateSchema } from './mate.ts';
import { newsSchema } from './news.ts';
import { idSchema, MAX_RELICS, relicSchema } from './relic.ts';
import { rulesSchema, tierSchema } from './rules.ts';
import { sum } from './share.ts';
import { afloat, MAX_SHIPS } from './ships.ts';
import { ENDINGS, type Step, standing, stopOf, VOYAGE_FORMAT, type Voyage } from './state.ts';
import { MAX_LANES, stopSchema } from './stop.ts';
import { siteSchema } from './stronghold-sites.ts';

const MAX_LEGS = 50;
const MAX_LISTED = 200;

const count = wholeNumber(0, 1_000_000);
const ids = list(idSchema, 0, MAX_LISTED);
const options = list(optionSchema, 0, MAX_LISTED);

const fighter = v.object({
  name: text(24),
  sprite: v.pipe(v.string(), v.maxLength(40)),
  health: wholeNumber(1, 9999),
  attack: wholeNumber(1, 999),
  type: v.optional(typeNameSchema),
});
const pit = { fighters: list(fighter, 1, TEAM_SIZE + 1), lineUp: list(fighter, 1, TEAM_SIZE), stake: count };

const stepSchema: Schema<Step> = v.variant('kind', [
  v.object({ kind: v.picklist(['sail', 'fleet', 'duel']) }),
  v.object({ kind: v.literal('raid'), site: siteSchema }),
  v.object({ kind: v.picklist(['muster', 'hero', 'spoils', 'cove', 'harbour']), options }),
  v.object({ kind: v.literal('event'), event: v.object({ id: idSchema, name: text(30), text: text(300) }), options }),
  v.object({ kind: v.literal('pit'), ...pit }),
  v.object({ kind: v.literal('arena'), ...pit, order: list(wholeNumber(0, TEAM_SIZE), 1, TEAM_SIZE) }),
  v.object({
    kind: v.literal('over'),
    ending: v.picklist(ENDINGS),
    isClear: v.boolean(),
    victors: v.optional(list(v.object({ name: text(24), health: count }), 0, TEAM_SIZE)),
  }),
]);

/** Every way leads to a stop, and every stop but the last boss has a way on. */
function isCharted({ chart, seas }: Voyage): boolean {
  const isSound = ({ kind, leads }: Voyage['chart'][number][number], leg: number): boolean =>
    leads.every((lead) => chart[leg + 1]?.[lead]) && (leg === chart.length - 1 ? kind === 'boss' : leads.length > 0);
  return (
    sum(seas.map(({ legs }) => legs)) === chart.length &&
    chart.every((stops, leg) => stops.every((stop) => isSound(stop, leg)))
  );
}

function isOnChart({ chart, route, step }: Voyage): boolean {
  const mayBeInPort =
    step.kind === 'over' ? step.ending === 'abandoned' : ['muster', 'sail', 'spoils'].includes(step.kind);
  return route.every((taken, leg) => chart[leg]?.[taken]) && (mayBeInPort || route.length > 0);
}

function hasCrewAndShips(voyage: Voyage): boolean {
  const { step, ships } = voyage;
  if (step.kind === 'over') return true;
  const recruits = step.kind === 'muster' && step.options.every(({ changes }) => changes[0]?.kind === 'recruit');
  return (recruits || standing(voyage).length > 0) && afloat(ships).length > 0;
}

function suitsItsStop(voyage: Voyage): boolean {
  const { step, route } = voyage;
  if (step.kind === 'arena' && !step.order.every((place) => step.fighters[place])) return false;
  if (step.kind === 'over' || route.length === 0) return true;
  const { foes, hunt, siege, leads } = stopOf(voyage);
  if (step.kind === 'duel') return foes.length > 0;
  if (step.kind === 'fleet') return Boolean(hunt);
  if (step.kind === 'hero' || step.kind === 'raid') return Boolean(siege);
  return leads.length > 0 && (step.kind !== 'event' || foes.length > 0);
}

function everySpecies({ chart, crew, step }: Voyage): Species[] {
  const offered = 'options' in step ? step.options.flatMap(({ changes }) => changes) : [];
  const recruits = offered.flatMap((change) => (change.kind === 'recruit' ? [change.mate] : []));
  return [...chart.flat().flatMap(({ foes }) => foes), ...crew, ...recruits].map(({ species }) => species);
}

/** No limit here depends on the data files, so no change to them can refuse a stored voyage. */
export const voyageSchema: Schema<Voyage> = v.pipe(
  v.object({
    format: v.literal(VOYAGE_FORMAT),
    seed: seedSchema,
    edition: text(20),
    tier: tierSchema,
    rules: rulesSchema,
    vessel: v.object({ id: idSchema, name: text(24) }),
    lockedRelics: ids,
    hero: v.optional(v.picklist(HEROES)),
    seas: list(v.object({ name: text(30), land: v.picklist(LANDS), legs: wholeNumber(1, MAX_LEGS) }), 1, MAX_LEGS),
    chart: list(list(stopSchema, 1, MAX_LANES), 1, MAX_LEGS),
    route: list(wholeNumber(0, MAX_LANES - 1), 0, MAX_LEGS),
    crew: list(mateSchema, 0, TEAM_SIZE),
    ships: list(
      v.pipe(
        v.object({ size: wholeNumber(1, 5), damage: wholeNumber(0, 5) }),
        v.check(({ size, damage }) => damage <= size, 'has more damage than hull'),
      ),
      1,
      MAX_SHIPS,
    ),
    gold: count,
    relics: v.pipe(
      list(relicSchema, 0, MAX_RELICS),
      v.check((held) => new Set(held.map(({ id }) => id)).size === held.length, 'must not name a relic twice'),
    ),
    stars: count,
    pitsWon: v.optional(count),
    recruited: ids,
    events: ids,
    drafts: list(draftSchema, 0, MAX_LISTED),
    deferred: list(deferredSchema, 0, MAX_LISTED),
    step: stepSchema,
    news: list(newsSchema, 0, MAX_LISTED),
  }),
  v.check(isCharted, 'has a chart with a way that leads nowhere'),
  v.check(isOnChart, 'has a route that is not on its chart'),
  v.check(hasCrewAndShips, 'lacks the crew or the ships for its next step'),
  v.check((voyage) => !isOnChart(voyage) || suitsItsStop(voyage), 'is at a step that its stop does not have'),
  v.rawTransform(({ dataset: { value: voyage }, addIssue }) => {
    for (const species of everySpecies(voyage))
      matchTypes(species, voyage.rules.typeChart, (fault) =>
        addIssue({ message: `has a monster whose type ${fault}` }),
      );
    return voyage;
  }),
);
