import type { ArenaMonster } from '../../ecs/arena/setup.ts';
import type { Species } from '../../ecs/duel/roster.ts';
import type { DuelRules } from '../../ecs/duel/setup.ts';
import type { Hero, Figures as RaidFigures } from '../../ecs/raid/figures.ts';
import { createRandom, type Random } from '../../ecs/random.ts';
import type { TypeChart } from '../../ecs/type-chart.ts';
import type { Difficulty, RunFigures, StopKind, Tier } from './figures.ts';
import type { Relic } from './relics.ts';

export const VOYAGE_FORMAT = 2;

/** A place on the chart. What its kind has no use for is empty. */
export interface Stop {
  kind: StopKind;
  name: string;
  /** The lanes of the next leg that can be reached from it. */
  leads: number[];
  /** Its wild monsters or guardians, before its difficulty scales them, or a harbour's recruits. */
  monsters: Species[];
  /** The sizes of the enemy's ships. */
  ships: number[];
  /** The type of each wizard tower. */
  towers: string[];
  difficulty: Difficulty;
}

export interface Mate {
  species: Species;
  wounds: number;
}

export const ENDINGS = ['won', 'crew-beaten', 'fleet-sunk', 'last-ship-lost', 'abandoned'] as const;
export type Ending = (typeof ENDINGS)[number];

/** Where a voyage stands. Every offer is stored here in full when it is drawn. */
export type Step =
  | { kind: 'muster'; recruits: Species[] }
  | { kind: 'sail' }
  | { kind: 'fleet' | 'raid' }
  /** `stars` are those of the Siege just before it, at the fortress. */
  | { kind: 'duel'; stars: number }
  | { kind: 'pit'; lineUp: ArenaMonster[] }
  /** `order` lists places in the crew. */
  | { kind: 'arena'; lineUp: ArenaMonster[]; order: number[]; wager: number }
  /** The recruits are offered first, and then the relics. */
  | { kind: 'spoils' | 'harbour'; recruits: Species[]; relics: Relic[] }
  | { kind: 'over'; ending: Ending };

/** One thing that a step changed. Monsters go by name, and `ships` are places in the fleet. */
export type News =
  | { kind: 'gold-won' | 'wager-lost'; gold: number }
  | { kind: 'joined'; monster: string; replaced?: string }
  | { kind: 'knocked-out' | 'carried-back' | 'winning-order'; monsters: string[] }
  | { kind: 'raised' | 'sunk' | 'sunk-in-retreat'; ships: number[] };

/** All that a voyage's battles and prices are worked out from, as it was when the voyage began. */
export interface VoyageRules extends RunFigures {
  typeChart: TypeChart;
  duel: DuelRules;
  siege: RaidFigures;
}

/** It holds in full all that it has drawn, so no change to the data files reaches it. */
export interface Voyage {
  format: typeof VOYAGE_FORMAT;
  seed: number;
  /** Of the content that its chart was drawn from. */
  edition: string;
  /** Tiers are numbered from 1. */
  tier: Tier & { number: number };
  rules: VoyageRules;
  hero: Hero;
  /** By leg, and then by lane. */
  chart: Stop[][];
  /** The lane that was taken in each leg so far. */
  route: number[];
  crew: Mate[];
  ships: { size: number; isSunk: boolean }[];
  gold: number;
  relics: Relic[];
  stars: number;
  step: Step;
  /** What the latest step changed. */
  news: News[];
}

/** The stop that the ship is at, once it has sailed. */
export function stopOf({ chart, route }: Voyage): Stop {
  return chart[route.length - 1][route[route.length - 1]];
}

export function afloat({ ships }: Voyage): Voyage['ships'] {
  return ships.filter(({ isSunk }) => !isSunk);
}

export function healthOf({ species, wounds }: Mate): number {
  return species.health - wounds;
}

export function notInCrew<Monster extends { id: string }>(monsters: Monster[], { crew }: Voyage): Monster[] {
  return monsters.filter(({ id }) => crew.every(({ species }) => species.id !== id));
}

const PURPOSES = ['muster', 'relics', 'pit', 'village', 'match'] as const;

/** Every draw follows from the seed and the place, so neither a reload nor the way there can change it. */
export function randomFor({ seed, route }: Pick<Voyage, 'seed' | 'route'>, purpose: (typeof PURPOSES)[number]): Random {
  return createRandom(seed, route.length, route.at(-1) ?? 0, PURPOSES.indexOf(purpose));
}
