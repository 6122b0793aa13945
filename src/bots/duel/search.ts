import { type Action, actionCount, isReplacing, seatToAct, whyIllegal } from '../../ecs/duel/actions.ts';
import { act } from '../../ecs/duel/turn.ts';
import { activeOf, type DuelWorld } from '../../ecs/duel/world.ts';
import type { Seat } from '../../ecs/seat.ts';
import { isOver, verdictOf } from '../../ecs/systems/turn-order.ts';
import { appraise } from './appraise.ts';
import { appraiseCost } from './appraise-cost.ts';
import { appraiseEnding } from './appraise-ending.ts';

/**
 * Values are for seat 0, and lie within ±`WIN`. A later win is worth a little less, so the search takes the
 * quickest.
 */
const WIN = 1.25;
const DELAY_COST = 0.001;
const MAX_DEPTH = 40;
/** Traits can bring dozens of chances to one action. Those after this many are taken to fall the likelier way. */
const MAX_ROLLS = 6;
/** This many effects of traits take about as long as a plain action, and count as one. */
const EFFECTS_AN_ACTION = 4;
/** The first pass may do this much work whatever the budget. Only a storm of chances from traits needs more. */
const FIRST_PASS_WORK = 5000;

/** Narrows what a seat may consider, to measure what a kind of choice is worth. */
export type Restriction = (world: DuelWorld, seat: Seat, action: Action) => boolean;

/**
 * Expectimax with alpha-beta pruning, over the real systems. Each chance is tried both ways and weighed by its odds,
 * so the search never sees a die. Work is counted in actions played.
 */
export class Search {
  work = 0;
  /** Whether the last pass stopped anywhere short of the end of the battle. */
  isCutShort = false;
  readonly #world: DuelWorld;
  readonly #allows: Restriction | undefined;
  /** The position at each distance from the root. */
  readonly #saved: Int32Array[] = [];
  /**
   * By the two fighters and the distance from the root: the action that was best there last time, to be tried
   * first.
   */
  readonly #bestActions = new Int8Array(1 << 16);
  #limit = Number.POSITIVE_INFINITY;
  /** Bit n is set where the action's nth chance is to fail. */
  #failures = 0;
  #rolls = 0;
  #odds = 1;

  constructor(world: DuelWorld, allows?: Restriction) {
    this.#world = world;
    this.#allows = allows;
    world.luck = (_, percent) => {
      if (this.#rolls === MAX_ROLLS) return percent >= 50;
      const succeeds = ((this.#failures >> this.#rolls++) & 1) === 0;
      this.#odds *= (succeeds ? percent : 100 - percent) / 100;
      return succeeds;
    };
  }

  /**
   * Values each action for the seat to act, looking ever deeper until the budget is spent. Unless `exact`, only the
   * best one's value is exact, and the others are known to be no better.
   */
  weigh(actions: Action[], budget: number, exact = false): { action: Action; value: number }[] {
    const sign = seatToAct(this.#world) === 0 ? 1 : -1;
    const limit = this.work + budget;
    let ranked = actions.map((action) => ({ action, value: 0 }));
    this.#save(0);
    for (let depth = 1; depth <= MAX_DEPTH; depth++) {
      this.#limit = depth === 1 ? Math.max(limit, this.work + FIRST_PASS_WORK) : limit;
      this.isCutShort = false;
      const deeper: typeof ranked = [];
      let toBeat = -WIN;
      for (const { action } of ranked) {
        const value = sign * this.#valueOfAction(action, depth, 0, sign > 0 ? toBeat : -WIN, sign > 0 ? WIN : -toBeat);
        // The first pass values every action, if only at a glance.
        if (depth > 1 && this.work > limit) break;
        deeper.push({ action, value });
        if (!exact) toBeat = Math.max(toBeat, value);
      }
      // An unfinished pass began with the best action so far, so one that beat it is better still.
      if (!exact || deeper.length === ranked.length) {
        ranked = [...deeper.sort((one, other) => other.value - one.value), ...ranked.slice(deeper.length)];
      }
      if (this.work > limit || !this.isCutShort) break;
    }
    this.#world.state.set(this.#saved[0]);
    return ranked;
  }

  #save(ply: number): void {
    this.#saved[ply] ??= new Int32Array(this.#world.state.length);
    this.#saved[ply].set(this.#world.state);
  }

  /** The mean over every way that the action's chances can fall. It stops once the rest cannot bring it into range. */
  #valueOfAction(action: Action, depth: number, ply: number, alpha: number, beta: number): number {
    const world = this.#world;
    let failures = 0;
    let total = 0;
    let untried = 1;
    for (;;) {
      world.state.set(this.#saved[ply]);
      const seat = seatToAct(world);
      // A replacement is free, so it costs no depth. Nor does a move whose reply is shown, so that the reply is seen.
      const depthLeft = isReplacing(world, seat) || (world.setup.patterns && seat === 0) ? depth : depth - 1;
      this.#failures = failures;
      this.#rolls = 0;
      this.#odds = 1;
      act(world, seat, action);
      this.work += 1 + Math.floor(world.traitEffects / EFFECTS_AN_ACTION);
      let rolls = this.#rolls;
      if (rolls === 0) return this.#value(depthLeft, ply + 1, alpha, beta);

      const odds = this.#odds;
      untried -= odds;
      const low = (alpha - total - untried * WIN) / odds;
      const high = (beta - total + untried * WIN) / odds;
      const value = this.#value(depthLeft, ply + 1, Math.max(-WIN, low), Math.min(WIN, high));
      if (value <= low) return alpha;
      if (value >= high) return beta;
      total += odds * value;

      // Counts through the outcomes: the last chance that succeeded now fails, and those after it start afresh.
      while (rolls > 0 && (failures >> (rolls - 1)) & 1) failures ^= 1 << --rolls;
      if (rolls === 0) return total;
      failures |= 1 << (rolls - 1);
    }
  }

  #value(depth: number, ply: number, floor: number, ceiling: number): number {
    const world = this.#world;
    if (isOver(world)) {
      if (world.setup.turnLimit) return appraiseEnding(world);
      const winner = verdictOf(world)?.winner;
      if (world.setup.patterns) return winner === 0 ? appraiseCost(world) - ply * DELAY_COST : ply * DELAY_COST - WIN;
      return winner === null ? 0 : (winner === 0 ? 1 : -1) * (WIN - ply * DELAY_COST);
    }
    const seat = seatToAct(world);
    if ((depth === 0 && !isReplacing(world, seat)) || this.work > this.#limit) {
      this.isCutShort = true;
      return world.setup.patterns ? appraiseCost(world) : appraise(world);
    }

    const actions = actionCount(world);
    let open = 0;
    for (let action = 0; action < actions; action++) {
      if (whyIllegal(world, seat, action) === null && (this.#allows?.(world, seat, action) ?? true))
        open |= 1 << action;
    }
    this.#save(ply);
    // Free replacements can take a line past the 128 distances that the table has.
    const key = ((ply & 127) << 9) | (seat << 8) | (activeOf(world, 0) << 4) | activeOf(world, 1);
    const favourite = this.#bestActions[key];
    let [alpha, beta] = [floor, ceiling];
    for (let step = 0; step < actions && alpha < beta; step++) {
      const action = step === 0 ? favourite : step === favourite ? 0 : step;
      if (((open >> action) & 1) === 0) continue;
      const value = this.#valueOfAction(action, depth, ply, alpha, beta);
      if (seat === 0 ? value <= alpha : value >= beta) continue;
      this.#bestActions[key] = action;
      if (seat === 0) alpha = value;
      else beta = value;
    }
    return seat === 0 ? alpha : beta;
  }
}
