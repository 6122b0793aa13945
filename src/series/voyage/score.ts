import { share, sum } from './share.ts';
import { afloat } from './ships.ts';
import { legsPassed, seaAt, standing, type Voyage } from './state.ts';
import type { StopKind } from './stop.ts';

const POINTS = {
  stop: 100,
  star: 50,
  relic: 25,
  gold: 1,
  elite: 75,
  evolution: 50,
  sea: 300,
  win: 1000,
  mate: 100,
  ship: 50,
} as const;

export type Deed = keyof typeof POINTS;

export function isWon({ step }: Voyage): boolean {
  return step.kind === 'over' && step.ending === 'won';
}

/** How many stops of a kind lie behind the ship. */
export function stopsPassed(voyage: Voyage, kind: StopKind): number {
  const { chart, route } = voyage;
  return route.slice(0, legsPassed(voyage)).filter((lane, leg) => chart[leg][lane].kind === kind).length;
}

/** Where the ship lies: its sea, and its stop in that sea, both counted from 1. */
export function positionOf(voyage: Voyage): { sea: number; stop: number } {
  const leg = Math.max(0, voyage.route.length - 1);
  const { index, firstLeg } = seaAt(voyage, leg);
  return { sea: index + 1, stop: leg - firstLeg + 1 };
}

/** What the voyage has done, with the points for each before the tier multiplies them. */
export function deedsOf(voyage: Voyage): { deed: Deed; count: number; points: number }[] {
  const { route, stars, relics, gold, crew, ships } = voyage;
  const won = Number(isWon(voyage));
  const counts: Record<Deed, number> = {
    stop: route.length,
    sea: stopsPassed(voyage, 'boss') - won,
    elite: stopsPassed(voyage, 'elite'),
    star: stars,
    evolution: crew.filter(({ isEvolved }) => isEvolved).length,
    relic: relics.length,
    gold,
    win: won,
    mate: won * standing(voyage).length,
    ship: won * afloat(ships).length,
  };
  return (Object.keys(counts) as Deed[])
    .map((deed) => ({ deed, count: counts[deed], points: counts[deed] * POINTS[deed] }))
    .filter(({ count }) => count > 0);
}

export function scoreOf(voyage: Voyage): number {
  return share(sum(deedsOf(voyage).map(({ points }) => points)), voyage.tier.scorePercent);
}
