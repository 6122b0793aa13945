import { type Actor, Animation, AnimationStrategy, Vector, vec } from 'excalibur';
import { BEAT, TICKS_A_SECOND } from '../../ecs/raid/figures.ts';
import type { UnitView } from '../../ecs/raid/view.ts';
import { ELECTRIC, INK, MAGIC } from '../palette.ts';
import type { Picture } from '../picture.ts';
import { thereAndBack } from '../timeline.ts';
import { dust } from './blasts.ts';
import { fill, oval, stroke } from './brush.ts';
import type { Point } from './camera.ts';
import { centreOf, type DrawContext, type Graphics, LAYERS, stamp } from './draw-context.ts';
import type { Pose } from './drawings.ts';
import { FEET, isFlyer, unitScale, unitWidth } from './sizes.ts';

const BEAT_MS = (1000 * BEAT) / TICKS_A_SECOND;
const LUNGE_MS = 240;
/** The colours of a unit's disc, from full health down to dead. */
const DISC_COLOURS = ['#2A7FD4', '#7CC8F7', '#C9F4F7', '#FFFFFF'];
/** How high a flyer hovers, in cells. */
const HOVER = 0.95;
/** The hero is drawn as if he stood this many cells nearer, so that no troop hides him. */
const HERO_LEAD = 0.35;
/** Cells a second at which a unit steps aside to its place in a crowd, and more for a fast one. */
const SIDESTEP = 2.5;

function stepToward(from: Vector, to: Vector, stride: number): Vector {
  const left = from.distance(to);
  return stride >= left ? to : from.lerp(to, stride / left);
}

/** Draws a hero or troop on its disc. The rules move a unit a cell at a time, and its token follows smoothly. */
export class UnitToken {
  unit: UnitView;
  /** Where it should stand, from the middle of its cell. */
  aside: Point = { x: 0, y: 0 };
  /** The point on the ground that it is drawn over. */
  feet: Vector;
  readonly #draw: DrawContext;
  readonly #index: number;
  readonly #body: Actor;
  readonly #looks: { rest: Picture; walk: Animation; blow: Animation };
  #at: Vector;
  #aside: Vector | undefined;
  #facing = 1;
  #lunge = Vector.Zero;
  /** Milliseconds since each of these. */
  #since = { step: BEAT_MS, blow: BEAT_MS * 2 };

  /** `index` is the unit's place in the order of arrival, so the hero's is 0. */
  constructor(draw: DrawContext, unit: UnitView, index: number) {
    this.#draw = draw;
    this.unit = unit;
    this.#index = index;
    this.feet = this.#at = centreOf([unit.row, unit.column]);
    const posed = (pose: Pose): Picture =>
      draw.pictures.sprite(unit.monster ? `monster ${unit.monster.sprite}` : `${unit.kind} ${pose}`, unitWidth(unit));
    const frames = (poses: Pose[], duration: number) => poses.map((pose) => ({ graphic: posed(pose), duration }));
    this.#looks = {
      rest: posed('rest'),
      walk: new Animation({ frames: frames(['step', 'rest', 'stride', 'rest'], 100 + (index % 3) * 8) }),
      blow: new Animation({
        frames: frames(['strike', 'rest', 'ready'], BEAT_MS / 3),
        strategy: AnimationStrategy.Freeze,
      }),
    };
    this.#body = draw.stage.add(this.#looks.rest, { anchor: vec(FEET.x, FEET.y) });
    if (unit.health === 0) draw.stage.remove(this.#body);
  }

  /** The middle of its body, where missiles leave from and land. */
  get chest(): Vector {
    const height = unitWidth(this.unit) * 0.35 + (isFlyer(this.unit) ? HOVER : 0);
    return this.feet.sub(vec(0, height * unitScale(this.#draw.cell)));
  }

  /** Whether its last blow is long enough ago for the next to be its own, where several share a cell. */
  get isRested(): boolean {
    return this.#since.blow > BEAT_MS * 0.7;
  }

  show(unit: UnitView): void {
    const before = this.unit;
    this.unit = unit;
    if (unit.facing !== before.facing || unit.column !== before.column)
      this.#facing = { left: -1, right: 1, up: this.#facing, down: this.#facing }[unit.facing];
    if (unit.health > 0 || before.health === 0) return;
    const flatten = { scale: vec(this.#body.scale.x * 1.3, 0.1), duration: 260 };
    if (!this.#draw.reducesMotion) this.#body.actions.scaleTo(flatten);
    this.#draw.effects.removeAfter(this.#draw.reducesMotion ? 0 : flatten.duration, this.#body);
    dust(this.#draw, this.feet, 0.5, 3, 120);
  }

  strike(target: Vector): void {
    this.#facing = Math.sign(target.x - this.#at.x) || this.#facing;
    if (this.#draw.reducesMotion) return;
    this.#lunge = target.sub(this.feet).normalize();
    this.#since.blow = 0;
    this.#looks.blow.reset();
  }

  /** `elapsed` is in milliseconds of the raid's own time. Returns whether the token is still moving. */
  move(elapsed: number): boolean {
    const { row, column, health, speed } = this.unit;
    if (health === 0) return false;
    const { cell, clock, reducesMotion } = this.#draw;
    const [goal, aside, before] = [centreOf([row, column]), vec(this.aside.x, this.aside.y), this.feet];
    // A token that is more than a cell behind its unit moves faster.
    this.#at = stepToward(this.#at, goal, (elapsed * speed * Math.max(0.9, this.#at.distance(goal))) / BEAT_MS);
    this.#aside = this.#aside ? stepToward(this.#aside, aside, (elapsed * (SIDESTEP + speed)) / 1000) : aside;
    this.feet = vec(this.#at.x + this.#aside.x, this.#at.y + this.#aside.y + 0.2);
    const isMoving = this.#at !== goal || this.#aside !== aside;
    const since = this.#since;
    since.step = isMoving && !this.feet.equals(before) ? 0 : since.step + elapsed;
    since.blow += elapsed;

    const isStriking = since.blow < BEAT_MS * 1.2;
    const isWalking = since.step < 120 && !reducesMotion && !isFlyer(this.unit);
    const look = this.#looks[since.blow < LUNGE_MS ? 'blow' : isWalking ? 'walk' : isStriking ? 'blow' : 'rest'];
    if (this.#body.graphics.current !== look) this.#body.graphics.use(look);
    const phase = clock / 67 + this.#index * 2;
    const sway = isWalking ? Math.sin(phase) : 0;
    const lift = isFlyer(this.unit) ? HOVER + 0.1 * Math.sin(phase / 5) : Math.abs(sway) * 0.12;
    const lunge = since.blow < LUNGE_MS ? thereAndBack(0.3 + (0.7 * since.blow) / LUNGE_MS) : 0;
    const scale = unitScale(cell) * (this.unit.isRaging ? 1.15 : 1);
    const breath = 0.015 * Math.sin(phase / 6);
    const { x, y } = this.feet;
    this.#body.pos = vec(x + this.#lunge.x * lunge * 0.25, y + this.#lunge.y * lunge * 0.2 - lift * unitScale(cell));
    this.#body.scale = vec(this.#facing * scale * (1 + 0.08 * lunge), scale * (1 + breath - 0.06 * lunge));
    this.#body.rotation = 0.16 * lunge + 0.06 * sway;
    this.#body.z = (isFlyer(this.unit) ? LAYERS.flying : 0) + y + (this.#index === 0 ? HERO_LEAD : 0);
    return isMoving || isStriking || isWalking;
  }

  /** A hero's disc has a gold rim, and a raging unit's a purple one. A flyer's has its shadow on it. */
  drawDisc(graphics: Graphics): void {
    const { pictures, cell } = this.#draw;
    const { health, fullHealth, isRaging } = this.unit;
    const shade = health === 0 ? 3 : Math.min(2, Math.floor((1 - health / fullHealth) * 3));
    const rim = health > 0 && (isRaging ? MAGIC : this.#index === 0 && ELECTRIC);
    const disc = pictures.shape(`disc ${shade} ${rim}`, 1.6, 1, (context) => {
      if (rim) fill(context, oval(0, 0, 0.74, 0.44), rim);
      fill(context, oval(0, 0, 0.56, 0.29), DISC_COLOURS[shade]);
      stroke(context, oval(0, 0, 0.56, 0.29), `${INK}90`, 0.05);
      fill(context, oval(0.03, 0, 0.36, 0.15), `${INK}38`);
    });
    const scale = health > 0 ? (unitScale(cell) * unitWidth(this.unit)) / 1.8 : 0.55 * Math.sqrt(unitScale(cell));
    stamp(graphics, disc, this.feet, { scale });
    if (health === 0) stamp(graphics, pictures.sprite('grave', 1.5), this.feet, { scale, stands: true, opacity: 0.8 });
  }
}
