import type { Species } from '../../ecs/duel/roster.ts';
import type { DuelSetup } from '../../ecs/duel/setup.ts';
import type { TypeChart } from '../../ecs/type-chart.ts';
import { duelSetup, fighterOf } from './battles.ts';
import type { Deferred, Option } from './change.ts';
import { type Choice, choicesOf } from './choices.ts';
import { healthOf, type Mate } from './mate.ts';
import { changesOf } from './options.ts';
import { prizeOf } from './prizes.ts';
import type { Relic } from './relic.ts';
import { positionOf } from './score.ts';
import type { Ship } from './ships.ts';
import { currentLeg, type Pit, type Step, seaAt, stopOf, type Voyage } from './state.ts';
import type { Foe, Stop } from './stop.ts';

export interface MateView extends Mate {
  /** As its next Duel will have it, with the relics counted in. */
  species: Species;
  /** 0 while it is down. */
  health: number;
}

/** A foe as a Duel would begin with it now. */
export interface FoeView extends Foe {
  health: number;
}

export interface StopView extends Stop {
  foes: FoeView[];
}

/** What a player may know of a voyage, as plain JSON. */
export interface VoyageView {
  step: Step['kind'];
  /** Where the ship lies, both counted from 1. */
  sea: number;
  stop: number;
  crew: MateView[];
  ships: Ship[];
  gold: number;
  relics: Relic[];
  deferred: Deferred[];
  typeChart: TypeChart;
  /** The legs still ahead in this sea, each by lane. A `sail` names a lane of the first, and the last is the boss. */
  ahead: StopView[][];
  /** What a `take` names. A price is among the changes, as gold with a minus. */
  options: Omit<Option, 'price'>[];
  pit?: Pit;
  choices: Choice[];
}

export function viewMate(voyage: Voyage, mate: Mate): MateView {
  return { ...mate, species: fighterOf(voyage, mate), health: healthOf(mate) };
}

/** No figure of a foe or of the guns depends on the crew, which may not have mustered yet, so a foe stands in for it. */
function anyDuel(voyage: Voyage, stop: Stop): DuelSetup {
  return duelSetup(voyage, stop, [{ species: stop.foes[0].species, wounds: 0 }]);
}

/** The attack behind the blows of the ships' guns. */
export function gunsOf(voyage: Voyage): number {
  return anyDuel(voyage, voyage.chart[voyage.chart.length - 1][0]).rules.guns?.[0] ?? 0;
}

function viewFoes(voyage: Voyage, stop: Stop): FoeView[] {
  const { teams, wounds } = anyDuel(voyage, stop);
  return stop.foes.map((foe, place) => {
    const species = teams[1][place];
    return { ...foe, species, health: Math.max(1, species.health - (wounds?.[1][place] ?? 0)) };
  });
}

/** A stop with the figures that its battles would use now. What lurks at an unknown stop is left out. */
export function viewStop(voyage: Voyage, stop: Stop): StopView {
  const isHidden = stop.kind === 'unknown' && !(voyage.step.kind === 'duel' && stopOf(voyage) === stop);
  const foes = isHidden || stop.foes.length === 0 ? [] : viewFoes(voyage, stop);
  return { ...stop, foes, prize: prizeOf(voyage, stop) };
}

export function viewVoyage(voyage: Voyage): VoyageView {
  const { step, crew, ships, gold, relics, deferred, rules, chart, route } = voyage;
  const { firstLeg, legs } = seaAt(voyage, currentLeg(voyage));
  const options = 'options' in step ? step.options : [];
  return {
    step: step.kind,
    ...positionOf(voyage),
    crew: crew.map((mate) => viewMate(voyage, mate)),
    ...{ ships, gold, relics, deferred },
    typeChart: rules.typeChart,
    ahead: chart.slice(route.length, firstLeg + legs).map((leg) => leg.map((stop) => viewStop(voyage, stop))),
    options: options.map(({ price, ...option }) => ({ ...option, changes: changesOf(voyage, { ...option, price }) })),
    ...(step.kind === 'pit' && { pit: { fighters: step.fighters, lineUp: step.lineUp, stake: step.stake } }),
    choices: choicesOf(voyage),
  };
}
