import { isInReach } from '../../ecs/raid/defences.ts';
import { CELLS, UNREACHED } from '../../ecs/raid/distance-field.ts';
import { BEAT, type Hero, isBuilding } from '../../ecs/raid/figures.ts';
import { COLUMNS, MAP } from '../../ecs/raid/grid.ts';
import { axeArea, type Stance, swordCells, volleyArea } from '../../ecs/raid/hero-blows.ts';
import { type HeroRoute, obstaclesIn, postsAgainst, routeTo, UNBREAKABLE } from '../../ecs/raid/hero-route.ts';
import type { RaidView, StructureView } from '../../ecs/raid/view.ts';
import { groundCosts } from '../../ecs/raid/village.ts';
import { cellsIn } from '../../ecs/systems/area-attack.ts';

/** How the hero weighs danger. */
export type Caution = 'wary' | 'bold' | 'reckless';

/** Costs are in ticks. Each point of damage taken counts for this many. */
const FEAR: Record<Caution, number> = { wary: 40, bold: 6, reckless: 0 };
/**
 * A post is a cell and a facing to fight from. It costs `POST_COST`, less this worth for each structure
 * that it hits.
 */
const WORTH = { defence: 320, building: 120 };
const POST_COST = 3000;
/** A post that hits only walls, and a safe place to wait, are for when there is nothing better. */
const WALL_POST_COST = 6000;
const REST_COST = 8000;
/** By cell: the damage a beat that a walker would take there. */
function dangerOf({ figures }: RaidView, standing: StructureView[]): Float64Array {
  const danger = new Float64Array(CELLS);
  for (const { kind, row, column } of standing) {
    const { weapon } = figures.structures[kind];
    if (!weapon || weapon.sparesGround) continue;
    for (const cell of cellsIn({ row, column, reach: weapon.range, isRound: true }, MAP)) {
      const [down, across] = [Math.floor(cell / COLUMNS) - row, (cell % COLUMNS) - column];
      if (isInReach(weapon.range, weapon.blindSpot, down * down + across * across))
        danger[cell] += (weapon.damage * BEAT) / weapon.reload;
    }
  }
  return danger;
}

/**
 * The cells that the hero's usual blow covers. The King's is his axe where it has no cooldown, and
 * otherwise his sword.
 */
function usualBlow({ figures, units: [hero] }: RaidView, stance: Stance): number[] {
  if (hero.kind === 'queen') return cellsIn(volleyArea(figures, stance), MAP);
  if (figures.specialCooldown === 0) return cellsIn(axeArea(figures, stance), MAP);
  // His own cell counts, as it does for the axe: to reach a structure's cell, he must break the structure.
  const cell = stance.row * COLUMNS + stance.column;
  return [cell, ...swordCells(cell)];
}

/** Where the hero should fight from, and the way there. It depends only on which structures stand. */
export function mapForHero(view: RaidView, caution: Caution): HeroRoute {
  const {
    figures,
    units: [hero],
  } = view;
  const { damage, speed } = figures.units[hero.kind as Hero];
  const standing = view.structures.filter(({ health }) => health > 0);
  const danger = dangerOf(view, standing);
  const costOf = (beats: number, cell: number): number => Math.round(beats * (BEAT + FEAR[caution] * danger[cell]));
  // A hut stands for any structure. A table that has no huts still has a town hall.
  const beatsToFell = Math.ceil((figures.structures.hut ?? figures.structures['town-hall']).health / damage);

  const obstacles = obstaclesIn({ figures, hero: hero.kind, structures: standing });
  const worths = new Int32Array(CELLS * 4).fill(-1);
  for (const structure of standing) {
    // The King breaks walls as he comes to them. The Queen must stand off to shoot her way in.
    if (structure.kind === 'pool' || (structure.kind === 'wall' && hero.kind === 'king')) continue;
    const worth = figures.structures[structure.kind].weapon
      ? WORTH.defence
      : isBuilding(structure.kind)
        ? WORTH.building
        : 0;
    for (const post of postsAgainst(figures, structure, (stance) => usualBlow(view, stance)))
      worths[post] = Math.max(0, worths[post]) + worth;
  }

  const breaking = (cell: number): number => (hero.kind === 'king' ? costOf(beatsToFell, cell) : UNBREAKABLE);
  const stepCosts = groundCosts(standing, figures).map((ground, cell) =>
    ground === UNREACHED ? ground : costOf(1 / speed, cell) + (obstacles[cell] ? breaking(cell) : 0),
  );
  const posts = worths.map((worth, post) => {
    const cell = post >> 2;
    if (worth < 0 || (caution === 'wary' && danger[cell] > 0)) return danger[cell] === 0 ? REST_COST : UNREACHED;
    return (worth === 0 ? WALL_POST_COST : Math.max(0, POST_COST - worth)) + costOf(beatsToFell, cell);
  });

  return routeTo(posts, stepCosts, obstacles);
}
