import type { RaidCommand } from '../../ecs/raid/commands.ts';
import { isInReach } from '../../ecs/raid/defences.ts';
import { type ErrandRoute, errandRoute, nextOrder } from '../../ecs/raid/errand-route.ts';
import type { Spot } from '../../ecs/raid/grid.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import { structureAt } from '../../ecs/raid/village.ts';
import { FACINGS, type Facing } from '../../ecs/systems/movement.ts';
import type { HeldInput } from './held-input.ts';

/** The cell of the nearest defence that can hit the hero. */
function nearestThreat({ figures, structures, units: [hero] }: RaidView): Spot | undefined {
  const threats = structures.flatMap(({ kind, row, column, health }) => {
    const { weapon } = figures.structures[kind];
    const distance = (row - hero.row) ** 2 + (column - hero.column) ** 2;
    const canHit = health > 0 && weapon && !weapon.sparesGround && isInReach(weapon.range, weapon.blindSpot, distance);
    return canHit ? [{ spot: [row, column] as Spot, distance }] : [];
  });
  return threats.sort((one, other) => one.distance - other.distance).at(0)?.spot;
}

/** A move is sent only when it changes. */
function moveOnce({ orders }: RaidView, facing: Facing | null): RaidCommand[] {
  return facing === orders.heading ? [] : [{ kind: 'move', facing }];
}

/**
 * Gives the hero his commands, tick by tick. A Siege's rules run his errands themselves. Classic has only moves and
 * blows, so there this walks him as the keys would. Once he is steered by hand, he waits to be sent again.
 */
export class HeroPilot {
  /** In Classic, the cell that he is bound for. */
  goal: Spot | undefined;
  /** Whether the last order to move him came from a key or the stick. */
  isByHand = false;
  readonly #heldInput: HeldInput;
  /** A route holds until a structure falls. */
  #plan: { route: ErrandRoute; standing: number; hadTarget: boolean } | undefined;

  constructor(heldInput: HeldInput) {
    this.#heldInput = heldInput;
  }

  /** Returns the command that begins the errand. */
  send({ rules, units: [hero] }: RaidView, to: Spot): RaidCommand {
    this.isByHand = false;
    if (rules === 'siege') return { kind: 'send', to };
    this.#head(hero.health > 0 ? to : undefined);
    return { kind: 'move', facing: null };
  }

  commands(view: RaidView): RaidCommand[] {
    const { facing, blows } = this.#heldInput.take(view);
    const isFallen = view.units[0].health === 0;
    if (facing) this.isByHand = true;
    if (facing || isFallen) this.#head(undefined);
    return isFallen ? [] : [...this.#steer(view, facing), ...blows];
  }

  #head(goal: Spot | undefined): void {
    this.goal = goal;
    this.#plan = undefined;
  }

  #steer(view: RaidView, held: Facing | null): RaidCommand[] {
    // The rules are steering him, and any move calls that off.
    if (view.errand !== undefined) return held ? [{ kind: 'move', facing: held }] : [];
    if (this.isByHand) return moveOnce(view, held);
    if (view.rules === 'classic') return this.#follow(view);
    const threat = nearestThreat(view);
    return threat ? [{ kind: 'send', to: threat }] : moveOnce(view, null);
  }

  #follow(view: RaidView): RaidCommand[] {
    const { figures, orders } = view;
    const [hero] = view.units;
    const structures = view.structures.filter(({ health }) => health > 0);
    const hasTargetAt = (spot: Spot): boolean => structureAt(structures, spot, figures) !== undefined;
    if (!this.goal || (this.#plan?.hadTarget && !hasTargetAt(this.goal))) this.#head(nearestThreat(view));
    if (!this.goal) return moveOnce(view, null);

    const stance = { row: hero.row, column: hero.column, facing: FACINGS.indexOf(hero.facing) };
    if (this.#plan?.standing !== structures.length) {
      const route = errandRoute({ figures, hero: hero.kind, structures }, stance, this.goal);
      this.#plan = { route, standing: structures.length, hadTarget: hasTargetAt(this.goal) };
    }
    const { heading, hasTarget } = nextOrder(this.#plan.route, stance);
    if (heading === null && !hasTarget) this.#head(undefined);
    const move = moveOnce(view, heading === null ? null : FACINGS[heading]);
    return hasTarget && orders.reload <= 1 && !orders.isStriking ? [...move, { kind: 'attack' }] : move;
  }
}
