import type { RaidCommand } from '../../ecs/raid/commands.ts';
import { COLUMNS, MAP, type Spot } from '../../ecs/raid/grid.ts';
import { axeArea, eagleArea } from '../../ecs/raid/hero-blows.ts';
import type { RaidView, StructureView } from '../../ecs/raid/view.ts';
import { cellsIn } from '../../ecs/systems/area-attack.ts';
import { FACINGS } from '../../ecs/systems/movement.ts';
import { best } from '../bot.ts';
import { spotOfPlace, squaredGap, standingBuildings, stepsFrom } from './places.ts';

/** How many steps further the hero will go for a defence. */
const DEFENCE_STEPS = 4;
/** The special is kept for this many buildings at once. A defence counts as two. */
const SPECIAL_WORTH = 2;

function isSpecialDue(view: RaidView, standing: StructureView[]): boolean {
  const { figures, orders, units } = view;
  if (orders.cooldown > 0 || orders.isStriking || orders.heading) return false;
  const stance = { ...units[0], facing: FACINGS.indexOf(units[0].facing) };
  const area = units[0].kind === 'king' ? axeArea(figures, stance) : eagleArea(figures, stance);
  const cells = area ? cellsIn(area, MAP) : [];
  const caught = standing.filter(({ row, column }) => cells.includes(row * COLUMNS + column));
  const worth = caught.reduce((total, { kind }) => total + (figures.structures[kind].weapon ? 2 : 1), 0);
  return worth >= Math.min(SPECIAL_WORTH, standing.length);
}

function nextTarget(view: RaidView, standing: StructureView[]): StructureView {
  const [hero] = view.units;
  // The Queen shoots over walls, so they count only for the King.
  const barriers = view.structures.filter(
    ({ kind, health }) => kind !== 'wall' || (health > 0 && hero.kind === 'king'),
  );
  const steps = stepsFrom(hero, barriers, view.figures);
  return best(
    standing,
    ({ kind, row, column }) =>
      (view.figures.structures[kind].weapon ? DEFENCE_STEPS : 0) - steps[row * COLUMNS + column],
  );
}

/** Sends the hero to his first goal, and then from each building to the next. */
export function heroOrder(view: RaidView, firstGoal: Spot): RaidCommand | null {
  if (view.units[0].health === 0) return null;
  const standing = standingBuildings(view);
  if (isSpecialDue(view, standing)) return { kind: 'special' };
  if (view.errand) return null;
  const target = standing.find((each) => squaredGap(firstGoal, each) === 0) ?? nextTarget(view, standing);
  return { kind: 'send', to: spotOfPlace(target) };
}
