import { CONQUEST } from '../../../ecs/raid/conquest.ts';
import type { Land } from '../../../ecs/raid/figures.ts';
import {
  completionOf,
  type Lock,
  newlyOpened,
  type Stars,
  starsAt,
  totalOf,
  villagesIn,
} from '../../../series/raid/conquest-progress.ts';
import { counted, listed } from '../../controls/words.ts';

export const MOST_STARS = 3 * CONQUEST.length;

export const LAND_NAMES: Record<Land, string> = { beach: 'Sunny Shore', marsh: 'Misty Marsh', ash: 'Ashen Isles' };

export function villageName(village: number): string {
  return CONQUEST[village - 1].name;
}

/** What opens a locked village. */
export function lockInWords(stars: Stars, { total, after }: Lock): string {
  const needs = [
    total && `${counted(total - totalOf(stars), 'more star')} (${total} in all)`,
    after && `a win at ${villageName(after)}`,
  ];
  return `It opens with ${listed(needs.filter((need) => typeof need === 'string'))}.`;
}

export function completionInWords(stars: Stars): string | undefined {
  const completion = completionOf(stars);
  if (completion === 'perfect') return `All ${MOST_STARS} stars! You are the master of the isles.`;
  const left = counted(MOST_STARS - totalOf(stars), 'star is', 'stars are');
  return completion && `All ${CONQUEST.length} villages have fallen! ${left} still out there.`;
}

/** What a raid on a village has changed, as short sentences. */
export function newsInWords(village: number, before: Stars, after: Stars): string[] {
  const [had, has] = [starsAt(before, village), starsAt(after, village)];
  const openings = newlyOpened(before, after).flatMap((each) => {
    const { name, land, opens } = CONQUEST[each - 1];
    return [villagesIn(land)[0] === each ? `the ${LAND_NAMES[land]}` : name, opens ? `the ${opens}` : []].flat();
  });
  return [
    had > 0 && has > had && `A new best, up from ${counted(had, 'star')}!`,
    openings.length > 0 && `Now open: ${listed(openings)}.`,
    completionOf(after) !== completionOf(before) && completionInWords(after),
  ].filter((line) => typeof line === 'string');
}
