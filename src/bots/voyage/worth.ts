// Rules of thumb for what a change is worth to a voyage, in gold.
import { type Species, TEAM_SIZE } from '../../ecs/duel/roster.ts';
import type { Change } from '../../series/voyage/change.ts';
import { healthOf, type Mate, UPGRADES_TO_EVOLVE } from '../../series/voyage/mate.ts';
import { type Build, partsOf } from '../../series/voyage/relic.ts';
import { sum } from '../../series/voyage/share.ts';
import { damageOf, hullOf, largestWreck } from '../../series/voyage/ships.ts';
import type { VoyageView } from '../../series/voyage/view.ts';

export const WORTH = { upgrade: 60, relic: 95, emptyPlace: 250, evolution: 50, armament: 25, fight: -45 };
/** For each relic or upgrade of the same build that is aboard. */
const SYNERGY = 8;
const FAVOUR = 60;
const STAT_POINT = { health: 5, attack: 7, defence: 7 };

/** How far the crew is from full health, from 0 to 1. */
export function hurtShare({ crew }: VoyageView): number {
  return 1 - sum(crew.map(({ health }) => health)) / Math.max(1, sum(crew.map(({ species }) => species.health)));
}

/** Health is worth more, the less there is. */
export function healthWorth(view: VoyageView, percent: number, revives = false): number {
  const changes = view.crew.map(({ health, species }) =>
    health > 0 || revives ? Math.min(species.health - health, (species.health * percent) / 100) : 0,
  );
  return sum(changes) * (0.3 + 1.2 * hurtShare(view));
}

export function hullWorth({ ships }: VoyageView, amount: number): number {
  return Math.min(amount, damageOf(ships)) * (2 + 30 / (hullOf(ships) + Math.min(0, amount)));
}

/** Above 0 where a monster has the better of the foes by type. */
export function edgeOver({ typeChart }: VoyageView, { type }: Species, foes: Species[]): number {
  const scale = (attacker: string, defender: string): number => typeChart[attacker]?.[defender] ?? 1;
  return sum(foes.map((foe) => scale(type, foe.type) - scale(foe.type, type))) / Math.max(1, foes.length);
}

function buildWorth(view: VoyageView, build: Build | undefined, favoured: Build | undefined): number {
  return build ? SYNERGY * Math.min(4, partsOf(build, view)) + (build === favoured ? FAVOUR : 0) : 0;
}

function mateWorth(view: VoyageView, mate: Mate, others: Mate[]): number {
  const boss = view.ahead.at(-1)?.[0].foes.map(({ species }) => species) ?? [];
  const isTypeNew = others.every(({ species }) => species.type !== mate.species.type);
  return (
    WORTH.upgrade * mate.upgrades.length +
    WORTH.evolution * Number(mate.isEvolved) +
    0.6 * healthOf(mate) +
    30 * Number(isTypeNew) +
    20 * edgeOver(view, mate.species, boss)
  );
}

function recruitWorth(view: VoyageView, mate: Mate, replacing: number | undefined): number {
  const others = view.crew.filter((_, place) => place !== replacing);
  // A mate whose upgrades were chosen is worth more than one with as many that were not.
  const loss = replacing === undefined ? -WORTH.emptyPlace : 25 + mateWorth(view, view.crew[replacing], others);
  return mateWorth(view, mate, others) - loss;
}

function upgradeWorth(view: VoyageView, { monster, upgrade }: Change & { kind: 'upgrade' }, favoured?: Build): number {
  const count = view.crew.find(({ species }) => species.id === monster)?.upgrades.length ?? 0;
  const towardsEvolution = count < UPGRADES_TO_EVOLVE ? (WORTH.evolution * (count + 1)) / (2 * UPGRADES_TO_EVOLVE) : 0;
  return WORTH.upgrade + towardsEvolution + buildWorth(view, upgrade.build, favoured);
}

function changeWorth(view: VoyageView, change: Change, replacing?: number, favoured?: Build): number {
  const { ships, crew } = view;
  switch (change.kind) {
    case 'gold':
      return change.amount * 0.7;
    case 'health':
      return healthWorth(view, change.percent, change.revives);
    case 'stat':
      return change.amount * STAT_POINT[change.stat];
    case 'hull':
      return hullWorth(view, change.amount);
    case 'new-ship':
      return -hullWorth(view, -1) * change.size * 2;
    case 'raise-ship':
      return -hullWorth(view, -1) * (largestWreck(ships)?.size ?? 0) * 2;
    case 'lose-ship':
      return hullWorth(view, -1) * 8;
    case 'arm-boss':
      return -2 * WORTH.armament;
    case 'disarm-boss':
      return WORTH.armament;
    case 'draft':
      if (change.of !== 'recruit') return WORTH[change.of];
      return crew.length < TEAM_SIZE ? WORTH.emptyPlace : (WORTH.upgrade / 2) * (change.extra ?? 0);
    case 'later':
      return 0.8 * optionWorth(view, change.changes);
    case 'fight':
      return optionWorth(view, change.prize) + WORTH.fight * (1 + 4 * hurtShare(view));
    case 'relic':
      return WORTH.relic + buildWorth(view, change.relic.build, favoured);
    case 'lose-relic':
      return -WORTH.relic - buildWorth(view, change.relic.build, favoured);
    case 'upgrade':
      return upgradeWorth(view, change, favoured);
    case 'recruit':
      return recruitWorth(view, change.mate, replacing);
    case 'hero':
      return 0;
  }
}

export function optionWorth(view: VoyageView, changes: Change[], replacing?: number, favoured?: Build): number {
  return sum(changes.map((change) => changeWorth(view, change, replacing, favoured)));
}
