import * as v from 'valibot';
import type { ArenaMonster } from '../../ecs/arena/setup.ts';
import { TEAM_SIZE } from '../../ecs/duel/roster.ts';
import type { Hero } from '../../ecs/raid/figures.ts';
import { HEROES } from '../../ecs/raid/kinds.ts';
import { createRandom, type Random } from '../../ecs/random.ts';
import { seedSchema } from '../../ecs/record.ts';
import { list, type Schema, text, wholeNumber } from '../../ecs/schema.ts';
import { FIGURES, MAX_FLEET, MAX_TOWERS, ROSTER, STOP_KINDS, type StopKind, speciesOf } from './figures.ts';
import { RELICS } from './relics.ts';

/** A place on the chart. What its kind has no use for is empty. */
export interface Stop {
  kind: StopKind;
  name: string;
  /** The lanes of the next leg that can be reached from it. */
  leads: number[];
  /** The ids of its wild monsters or guardians, or of a harbour's recruits. */
  monsters: string[];
  /** The sizes of the enemy's ships. */
  ships: number[];
  /** The type of each wizard tower. */
  towers: string[];
}

export interface Mate {
  id: string;
  wounds: number;
}

/** Where a voyage stands. Every offer is stored here when it is drawn. */
export type Step =
  | { kind: 'muster'; recruits: string[] }
  | { kind: 'sail' }
  | { kind: 'fleet' | 'raid' }
  /** `stars` are those of the Siege just before it, at the fortress. */
  | { kind: 'duel'; stars: number }
  | { kind: 'pit'; lineUp: ArenaMonster[] }
  /** `order` lists places in the crew. */
  | { kind: 'arena'; lineUp: ArenaMonster[]; order: number[]; wager: number }
  /** The recruits are offered first, and then the relics. */
  | { kind: 'spoils' | 'harbour'; recruits: string[]; relics: string[] }
  | { kind: 'over'; isWon: boolean };

export interface Voyage {
  format: 1;
  seed: number;
  tier: number;
  hero: Hero;
  /** By leg, and then by lane. */
  chart: Stop[][];
  /** The lane that was taken in each leg so far. */
  route: number[];
  crew: Mate[];
  ships: { size: number; isSunk: boolean }[];
  gold: number;
  relics: string[];
  stars: number;
  step: Step;
  /** What the latest step changed, in sentences. */
  news: string[];
}

const count = wholeNumber(0, 1_000_000);
const lane = wholeNumber(0, 2);
const monsters = list(v.picklist(ROSTER.monsters.map(({ id }) => id)), 0, TEAM_SIZE);
const relics = v.pipe(
  list(v.picklist(RELICS.map(({ id }) => id)), 0, RELICS.length),
  v.check((ids) => new Set(ids).size === ids.length, 'must not name a relic twice'),
);
const shipSize = wholeNumber(1, 5);
const type = v.picklist(Object.keys(ROSTER.chart));
const lineUp = list(
  v.object({ name: text(24), health: wholeNumber(1, 99), attack: wholeNumber(1, 99), type }),
  1,
  TEAM_SIZE,
);

const stopSchema: Schema<Stop> = v.pipe(
  v.object({
    kind: v.picklist(STOP_KINDS),
    name: text(30),
    leads: list(lane, 0, 3),
    monsters,
    ships: list(shipSize, 0, MAX_FLEET),
    towers: list(type, 0, MAX_TOWERS),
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
  v.object({ kind: v.literal('over'), isWon: v.boolean() }),
]);

function isOnChart({ chart, route, step }: Voyage): boolean {
  const isAtSea = ['muster', 'sail', 'over'].includes(step.kind);
  return (
    chart.every((leg, index) => leg.every(({ leads }) => leads.every((lead) => chart[index + 1]?.[lead]))) &&
    route.every((taken, leg) => chart[leg]?.[taken]) &&
    (isAtSea || route.length > 0)
  );
}

function hasCrewAndShips({ crew, ships, step }: Voyage): boolean {
  if (step.kind === 'muster' || step.kind === 'over') return true;
  const isOrdered = step.kind !== 'arena' || step.order.every((place) => crew[place]);
  const isFit = crew.length > 0 && crew.every(({ id, wounds }) => wounds < speciesOf(id).health);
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

export const voyageSchema: Schema<Voyage> = v.pipe(
  v.object({
    format: v.literal(1),
    seed: seedSchema,
    tier: wholeNumber(1, FIGURES.tiers.length),
    hero: v.picklist(HEROES),
    chart: list(list(stopSchema, 1, 3), 1, FIGURES.legs.length),
    route: list(lane, 0, FIGURES.legs.length),
    crew: list(v.object({ id: v.picklist(ROSTER.monsters.map(({ id }) => id)), wounds: count }), 0, TEAM_SIZE),
    ships: list(v.object({ size: shipSize, isSunk: v.boolean() }), 1, MAX_FLEET),
    gold: count,
    relics,
    stars: count,
    step: stepSchema,
    news: list(text(200), 0, 20),
  }),
  v.check(isOnChart, 'has a route that is not on its chart'),
  v.check(hasCrewAndShips, 'lacks the crew or the ships for its next step'),
  v.check((voyage) => !isOnChart(voyage) || canGoOn(voyage), 'is at a step that its stop does not have'),
);

/** The stop that the ship is at, once it has sailed. */
export function stopOf({ chart, route }: Voyage): Stop {
  return chart[route.length - 1][route[route.length - 1]];
}

export function afloat({ ships }: Voyage): Voyage['ships'] {
  return ships.filter(({ isSunk }) => !isSunk);
}

const PURPOSES = ['muster', 'relics', 'pit', 'village', 'match'] as const;

/** Every draw follows from the seed and the place, so neither a reload nor the way there can change it. */
export function randomFor({ seed, route }: Pick<Voyage, 'seed' | 'route'>, purpose: (typeof PURPOSES)[number]): Random {
  return createRandom(seed, route.length, route.at(-1) ?? 0, PURPOSES.indexOf(purpose));
}
