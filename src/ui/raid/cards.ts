import { FORCES, type Force, type Spell } from '../../ecs/raid/figures.ts';
import { SPELLS } from '../../ecs/raid/kinds.ts';
import { startingReserves } from '../../ecs/raid/reserves.ts';
import type { RaidView } from '../../ecs/raid/view.ts';

/** What a tap on the map uses. */
export type Card = Force | Spell | 'hero';

export function isTroop(card: Card): card is Force {
  return FORCES.some((troop) => troop === card);
}

export function isSpell(card: Card): card is Spell {
  return SPELLS.some((spell) => spell === card);
}

/** The troops that the army set out with. */
export function troopCards(view: RaidView): Force[] {
  return startingReserves(view).flatMap(([card, count]) => (count > 0 && isTroop(card) ? [card] : []));
}

/** The troops that can still land, in the order of their cards. `after` is counted last. */
export function troopsLeft({ reserves }: Pick<RaidView, 'reserves'>, after?: Force): Force[] {
  const first = after ? FORCES.indexOf(after) + 1 : 0;
  return [...FORCES.slice(first), ...FORCES.slice(0, first)].filter((troop) => reserves[troop] > 0);
}

/** The chosen card. A spent spell gives way to the card under it, and a spent troop or a fallen hero to the next troop. */
export function cardInHand({ reserves, units: [hero] }: RaidView, troop?: Force, spell?: Spell): Card {
  if (spell && reserves[spell] > 0) return spell;
  if (troop && reserves[troop] > 0) return troop;
  if (!troop && hero.health > 0) return 'hero';
  return troopsLeft({ reserves }, troop).at(0) ?? 'hero';
}

/** Whether the army has all landed and the hero has fallen, which leaves the player only the spells. */
export function isUnattended(view: RaidView): boolean {
  return troopsLeft(view).length === 0 && view.units[0].health === 0;
}

/** Splits the troops into even pages where they outnumber their slots. One slot then turns the page. */
export function pagesOf(troops: Force[], slots: number): Force[][] {
  if (troops.length <= slots) return [troops];
  const size = Math.ceil(troops.length / Math.ceil(troops.length / Math.max(1, slots - 1)));
  return Array.from({ length: Math.ceil(troops.length / size) }, (_, page) =>
    troops.slice(page * size, (page + 1) * size),
  );
}
