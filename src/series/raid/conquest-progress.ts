// What a player's stars have opened in Conquest. Villages go by their numbers, which count from 1.
import type { Outcome } from '../../ecs/game.ts';
import { CONQUEST } from '../../ecs/raid/conquest.ts';
import type { Land, Troop } from '../../ecs/raid/figures.ts';
import { TROOPS } from '../../ecs/raid/kinds.ts';
import type { Raid } from '../../ecs/raid/raid.ts';

/** A player's best at each village, in order. A village beyond the list's end has none. */
export type Stars = number[];

/** All that a locked village still waits for. */
export interface Lock {
  /** The total of stars that opens its land. */
  total?: number;
  /** The village that must be won first. */
  after?: number;
}

/** Under two stars a village, so that nobody has to perfect one, and one hard village bars no other land. */
const STARS_TO_OPEN: Record<Land, number> = { beach: 0, marsh: 10, ash: 22 };

export const VILLAGE_NUMBERS: number[] = CONQUEST.map((_, index) => index + 1);

export function idOfVillage(village: number): string {
  return CONQUEST[village - 1].id;
}

/** Undefined for a village that has been cut from the data. */
export function villageWithId(id: string | undefined): number | undefined {
  return VILLAGE_NUMBERS.find((village) => idOfVillage(village) === id);
}

/** Stars are stored by each village's id, so they stay with it wherever the data puts it. */
export function starsInOrder(byId: Record<string, number> = {}): Stars {
  return CONQUEST.map(({ id }) => byId[id] ?? 0);
}

export function villagesIn(land: Land): number[] {
  return VILLAGE_NUMBERS.filter((village) => CONQUEST[village - 1].land === land);
}

export function starsAt(stars: Stars, village: number): number {
  return stars[village - 1] ?? 0;
}

export function totalOf(stars: Stars, villages = VILLAGE_NUMBERS): number {
  return villages.reduce((total, village) => total + starsAt(stars, village), 0);
}

/** The total that a land waits for. Undefined once it is open, which it stays if a star was ever earned there. */
export function landLock(stars: Stars, land: Land): number | undefined {
  const isOpen = totalOf(stars) >= STARS_TO_OPEN[land] || totalOf(stars, villagesIn(land)) > 0;
  return isOpen ? undefined : STARS_TO_OPEN[land];
}

/** Stars open a land's first village, and a win opens the one after it. Undefined for a village that is open. */
export function lockOf(stars: Stars, village: number): Lock | undefined {
  if (starsAt(stars, village) > 0) return undefined;
  const { land } = CONQUEST[village - 1];
  const total = landLock(stars, land);
  const previous = villagesIn(land).findLast((each) => each < village);
  const after = previous && starsAt(stars, previous) === 0 ? previous : undefined;
  return total || after ? { total, after } : undefined;
}

export function openVillages(stars: Stars): number[] {
  return VILLAGE_NUMBERS.filter((village) => !lockOf(stars, village));
}

export function newlyOpened(before: Stars, after: Stars): number[] {
  return openVillages(after).filter((village) => lockOf(before, village));
}

/**
 * The village to play next: the first open one that is not won, or else the first that lacks a star. The search starts
 * after `last`, and never gives that one. Undefined where there is none.
 */
export function nextVillage(stars: Stars, last = 0): number | undefined {
  const open = openVillages(stars);
  const inTurn = [...open.filter((each) => each > last), ...open.filter((each) => each < last)];
  return inTurn.find((each) => starsAt(stars, each) === 0) ?? inTurn.find((each) => starsAt(stars, each) < 3);
}

/** The troops that cannot be taken to a village yet, each with the village that opens it. */
export function lockedTroops(stars: Stars, village: number): Map<Troop, number> {
  const openers = TROOPS.map((troop): [Troop, number] => [
    troop,
    CONQUEST.findIndex(({ opens }) => opens === troop) + 1,
  ]);
  return new Map(openers.filter(([, opener]) => opener > village && lockOf(stars, opener)));
}

/** What one finished raid earned, as it is stored. A raid that was given up earns nothing. */
export function starsFrom(id: string, { stars, resigned }: Outcome<Raid>): Record<string, number> {
  return resigned ? {} : { [id]: stars };
}

/** Whether every village is won, or even has all its stars. */
export function completionOf(stars: Stars): 'won' | 'perfect' | undefined {
  const least = Math.min(...VILLAGE_NUMBERS.map((village) => starsAt(stars, village)));
  if (least === 0) return undefined;
  return least === 3 ? 'perfect' : 'won';
}
