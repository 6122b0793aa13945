import type { PitTeams } from '../../ecs/arena/pit.ts';
import type { Hero, Land } from '../../ecs/raid/figures.ts';
import { createRandom, type Random } from '../../ecs/random.ts';
import type { Deferred, Draft, Option } from './change.ts';
import { isStanding, type Mate } from './mate.ts';
import type { News } from './news.ts';
import type { Relic } from './relic.ts';
import type { Tier, VoyageRules } from './rules.ts';
import type { Ship } from './ships.ts';
import type { Stop } from './stop.ts';
import type { Site } from './stronghold-sites.ts';

export const VOYAGE_FORMAT = 3;

export const ENDINGS = ['won', 'crew-beaten', 'drawn', 'gave-up', 'fleet-sunk', 'last-ship-lost', 'abandoned'] as const;
export type Ending = (typeof ENDINGS)[number];

/** A run of legs on the chart, the last of which is its boss. */
export interface Sea {
  name: string;
  land: Land;
  legs: number;
}

export interface Pit extends PitTeams {
  stake: number;
}

/** Where a voyage stands. Every offer is stored here in full when it is drawn. */
export type Step =
  | { kind: 'sail' | 'fleet' | 'duel' }
  | { kind: 'raid'; site: Site }
  | { kind: 'muster' | 'hero' | 'spoils' | 'cove' | 'harbour'; options: Option[] }
  | { kind: 'event'; event: { id: string; name: string; text: string }; options: Option[] }
  | ({ kind: 'pit' } & Pit)
  /** `order` lists places among the fighters. */
  | ({ kind: 'arena'; order: number[] } & Pit)
  /** `victors` are the foes that a lost Duel left standing. `isClear` is whether the last stop had been got past. */
  | { kind: 'over'; ending: Ending; isClear: boolean; victors?: { name: string; health: number }[] };

/** It holds in full all that it has drawn, so no change to the data files reaches it. */
export interface Voyage {
  format: typeof VOYAGE_FORMAT;
  seed: number;
  /** Of the content that its chart was drawn from. */
  edition: string;
  tier: Tier;
  rules: VoyageRules;
  /** The ship that it set out in, which names its drawing. */
  vessel: { id: string; name: string };
  /** The ids of relics that its player had not opened. */
  lockedRelics: string[];
  /** Chosen at the first Siege. */
  hero?: Hero;
  seas: Sea[];
  /** By leg, through all the seas, and then by lane. */
  chart: Stop[][];
  /** The lane that was taken in each leg so far. */
  route: number[];
  crew: Mate[];
  ships: Ship[];
  gold: number;
  relics: Relic[];
  stars: number;
  /** Left out until a wager is won. A Pit's fight is not stored as a match, so only this tells of it. */
  pitsWon?: number;
  /** The ids of all the monsters that have joined, and of the events that were met. */
  recruited: string[];
  events: string[];
  /** Choices that are owed before the ship sails on. */
  drafts: Draft[];
  /** Each counts down its `stops`. */
  deferred: Deferred[];
  step: Step;
  /** What the latest step changed. */
  news: News[];
}

/** The stop that the ship is at, once it has sailed. */
export function stopOf({ chart, route }: Voyage): Stop {
  return chart[route.length - 1][route[route.length - 1]];
}

export function standing({ crew }: Voyage): Mate[] {
  return crew.filter(isStanding);
}

export function notInCrew<Monster extends { id: string }>(monsters: Monster[], { crew }: Voyage): Monster[] {
  return monsters.filter(({ id }) => crew.every(({ species }) => species.id !== id));
}

/** The sea that a leg lies in, with its place among the seas and its first leg, all counted from 0. */
export function seaAt({ seas }: Voyage, leg: number): Sea & { index: number; firstLeg: number } {
  let firstLeg = 0;
  let index = 0;
  for (; index < seas.length - 1 && leg >= firstLeg + seas[index].legs; index++) firstLeg += seas[index].legs;
  return { ...seas[index], index, firstLeg };
}

/** The leg that the ship is at, or the one that it is about to sail into. */
export function currentLeg({ route, step }: Voyage): number {
  return Math.max(0, step.kind === 'sail' ? route.length : route.length - 1);
}

/** How many legs lie behind the ship. The one that it is at does not while its battles are unfinished, or were lost. */
export function legsPassed({ route, step }: Voyage): number {
  const isHeldUp = step.kind === 'over' ? !step.isClear : ['fleet', 'hero', 'raid', 'duel'].includes(step.kind);
  return Math.max(0, route.length - Number(isHeldUp));
}

/** The next boss that is still to be beaten. */
export function nextBoss(voyage: Voyage): Stop | undefined {
  return voyage.chart
    .slice(legsPassed(voyage))
    .flat()
    .find(({ kind }) => kind === 'boss');
}

const PURPOSES = ['muster', 'draft', 'pit', 'site', 'match', 'event', 'harbour'] as const;

/** Every draw follows from the seed and the place, so neither a reload nor a second tab can change it. */
export function randomFor(
  { seed, route }: Pick<Voyage, 'seed' | 'route'>,
  purpose: (typeof PURPOSES)[number],
  count = 0,
): Random {
  return createRandom(seed, route.length, route.at(-1) ?? 0, PURPOSES.indexOf(purpose), count);
}
