import { cellName } from '../../../ecs/fleet/cells.ts';
import type { FleetCommand } from '../../../ecs/fleet/commands.ts';
import type { EnemyView, HuntView } from '../../../ecs/fleet/hunt/view.ts';
import type { Power } from '../../../ecs/fleet/setup.ts';
import { targetMarks } from '../../../ecs/fleet/sightings.ts';
import type { FleetView } from '../../../ecs/fleet/view.ts';
import type { Random } from '../../../ecs/random.ts';
import { aimPattern } from '../powers.ts';
import { pickBest } from '../shot-choosers.ts';
import { shipChances } from './chances.ts';
import { sureShot } from './sure-shot.ts';

/** How much more Hard values a hit on the most pressing ship than one on a harmless ship. */
const PRESSURE_WEIGHT = 3;

/** An enemy ship, and the hits that it takes to sink it. */
type Threat = EnemyView & { left: number };

/** The damage that sinking a ship would prevent, for each hit that it needs and each shot until that damage is due. */
function pressureOf({ countdown, reload, damage, left }: Threat): number {
  if (left === 0 || damage === 0) return 0;
  return damage / left / (countdown >= left ? countdown : countdown + reload);
}

/** Patterns find ships, so they are best used early. The rest wait for a ship to fire, and a wall for the heaviest. */
function isDue(power: Power, threats: Threat[], hulls: number[]): boolean {
  const afloat = threats.filter(({ left }) => left > 0);
  const firing = afloat.filter(({ countdown }) => countdown === 1);
  if (power.effect === 'wall') {
    const heaviest = Math.max(...afloat.map(({ damage }) => damage));
    const coming = firing.reduce((sum, { damage }) => sum + damage, 0);
    return coming * power.blocks >= heaviest || coming >= hulls.reduce((sum, hull) => sum + hull);
  }
  return 'pattern' in power || firing.length > 0;
}

/** Normal fires at the likeliest cell, and uses each power at once. Hard also weighs which ship it would hit, and in a puzzle deduces. */
export function chooseHuntMove(
  level: 'normal' | 'hard',
  view: FleetView,
  hunt: HuntView,
  random: Random,
): FleetCommand {
  const { size } = view;
  const sure = level === 'hard' && hunt.isPuzzle ? sureShot(view, hunt) : undefined;
  if (sure !== undefined) return { kind: 'fire', at: [cellName(sure, size)] };
  const marks = targetMarks(view);
  const chances = shipChances(view, hunt);
  const threats = hunt.enemies.map((enemy, ship) => ({
    ...enemy,
    left: view.foeShips[ship].length - enemy.hits.length,
  }));
  const pressures = threats.map(pressureOf);
  const scale = level === 'hard' && !hunt.isPuzzle ? PRESSURE_WEIGHT / Math.max(...pressures) : 0;
  /** By cell: the chance of a hit, where each ship counts for 1 and `bonus` times its pressure. */
  const worthWith = (bonus: number): number[] =>
    marks.map((mark, cell) =>
      mark === 'open'
        ? chances.reduce((sum, ofShip, ship) => sum + ofShip[cell] * (1 + bonus * pressures[ship]), 0)
        : 0,
    );
  const worth = worthWith(scale);

  for (const [index, power] of view.powers.entries()) {
    if (power.isSpent || (level === 'hard' && !isDue(power, threats, hunt.hulls))) continue;
    if (!('pattern' in power)) return { kind: 'power', power: index };
    // A scan tells most where a hit is as likely as a miss.
    const gains = power.effect === 'scan' ? worthWith(0).map((chance) => Math.max(0, chance * (1 - chance))) : worth;
    const at = aimPattern(power.pattern, gains, size, random);
    if (at) return { kind: 'power', power: index, at };
  }
  const open = [...marks.keys()].filter((cell) => marks[cell] === 'open');
  return { kind: 'fire', at: [cellName(pickBest(open, worth, random), size)] };
}
