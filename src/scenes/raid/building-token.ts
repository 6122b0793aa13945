import { type Actor, Vector, vec } from 'excalibur';
import { type Figures, type StructureKind, TICKS_A_SECOND } from '../../ecs/raid/figures.ts';
import type { StructureView } from '../../ecs/raid/view.ts';
import { DANGER, ELECTRIC, MAGIC, STONE } from '../palette.ts';
import { paintParticle, particleOfType } from '../particles.ts';
import type { Picture } from '../picture.ts';
import { thereAndBack } from '../timeline.ts';
import { collapse, dust, spark } from './blasts.ts';
import type { VillageContents } from './contents.ts';
import { type DrawContext, type Graphics, stamp } from './draw-context.ts';
import { TURRETS } from './drawings.ts';
import { drawFlames } from './flames.ts';
import { damageLevel, drawHealthBar } from './health-bar.ts';
import { buildingPlace, buildingScale, FEET } from './sizes.ts';

const FALL_MS = 480;
const RECOIL_MS = 260;
/** Radians a millisecond. A turret must be on its target by the time that its shot is seen. */
const TURN_SPEED = 0.03;
/** The sizes that a lit barrel goes through. */
const THROBS = [1.25, 1.05, 1.4, 1.2, 1.65];
const CHIP_COLOURS: Partial<Record<StructureKind, string>> = {
  hut: DANGER,
  'town-hall': ELECTRIC,
  vault: ELECTRIC,
  cage: STONE,
  tower: MAGIC,
};

/** Draws a building or a trap, larger than its cells. It shakes when it is hit, and burns from half health. */
export class BuildingToken {
  readonly width: number;
  readonly #draw: DrawContext;
  readonly #kind: StructureKind;
  readonly #figures: Figures['structures'][StructureKind];
  readonly #feet: Vector;
  readonly #body: Actor;
  readonly #top: Picture | undefined;
  readonly #emblem: Picture | undefined;
  #share: number;
  #angle: number;
  #aim: number;
  #sinceShot = RECOIL_MS;

  constructor(draw: DrawContext, structure: StructureView, contents: VillageContents, facing: number) {
    const { kind, type } = structure;
    const { width, feet } = buildingPlace(structure, contents);
    [this.#draw, this.#kind, this.width, this.#feet] = [draw, kind, width, vec(feet.x, feet.y)];
    this.#figures = contents.figures.structures[kind];
    this.#share = structure.health / this.#figures.health;
    this.#angle = this.#aim = facing;
    this.#top = TURRETS.includes(kind) ? draw.pictures.sprite(`${kind}-top`, width) : undefined;
    this.#emblem = type
      ? draw.pictures.shape(`type ${type}`, 1.4, 1.4, (context) => {
          context.translate(-0.7, -0.7);
          paintParticle(context, particleOfType(type), 1.4);
        })
      : undefined;
    const picture = draw.pictures.sprite(this.#top ? `${kind}-base` : kind, width);
    this.#body = draw.stage.add(picture, { pos: this.#feet.clone(), anchor: vec(FEET.x, FEET.y), z: feet.y - 0.45 });
    this.#body.graphics.onPostDraw = (graphics) => this.#drawParts(graphics);
  }

  /** Where its shots leave from, and where blows land on it. */
  get middle(): Vector {
    const height = this.#kind === 'tower' ? 0.7 : 0.42;
    return this.#feet.sub(vec(0, this.width * this.#scale * height));
  }

  get #scale(): number {
    return buildingScale(this.#figures, this.#draw.cell);
  }

  showHealth(health: number): void {
    const before = this.#share;
    this.#share = health / this.#figures.health;
    if (this.#share < before) this.#jolt(vec(1.06, 0.93));
  }

  /** Turns to a target and recoils. Returns where the shot leaves from. */
  fire(target: Vector): Vector {
    this.#aim = target.sub(this.middle).toAngle();
    const muzzle = this.middle.add(Vector.fromAngle(this.#aim).scale(this.#top ? this.width * 0.42 : 0));
    if (this.#draw.reducesMotion) return muzzle;
    this.#sinceShot = 0;
    if (!this.#top) this.#jolt(vec(1.12, 0.85));
    if (this.#kind === 'cannon' || this.#kind === 'mortar') dust(this.#draw, muzzle, 0.3, 1, 60);
    spark(this.#draw, muzzle, 0.9, 30);
    return muzzle;
  }

  /** Returns whether it is still turning or recoiling. */
  move(elapsed: number): boolean {
    if (this.#body.scale.x !== this.#scale && this.#body.actions.getQueue().isComplete)
      this.#body.scale = vec(this.#scale, this.#scale);
    if (this.#angle === this.#aim && this.#sinceShot >= RECOIL_MS) return false;
    this.#sinceShot += elapsed;
    const turn = Math.atan2(Math.sin(this.#aim - this.#angle), Math.cos(this.#aim - this.#angle));
    const most = this.#draw.reducesMotion ? Math.PI : elapsed * TURN_SPEED;
    this.#angle = Math.abs(turn) <= most ? this.#aim : this.#angle + Math.sign(turn) * most;
    return true;
  }

  drawBar(graphics: Graphics): void {
    if (this.#share === 1) return;
    const at = {
      x: this.#feet.x,
      y: this.#feet.y - this.width * this.#scale * (this.#figures.columns > 1 ? 0.74 : 0.88),
    };
    drawHealthBar(graphics, this.#draw, at, this.#share, Math.sqrt(this.width / 2));
  }

  fall(): void {
    const { effects, reducesMotion } = this.#draw;
    const { explosion } = this.#figures;
    this.#body.actions.clearActions();
    if (explosion) {
      this.#swell((1000 * explosion.fuse) / TICKS_A_SECOND);
      return;
    }
    if (!reducesMotion) {
      this.#body.actions
        .scaleTo({ scale: vec(0.95, 1.15).scale(this.#scale), duration: FALL_MS * 0.2 })
        .scaleTo({ scale: vec(1.15, 0.15).scale(this.#scale), duration: FALL_MS * 0.6 });
    }
    this.#body.actions.fade(0, FALL_MS * 0.2);
    effects.removeAfter(FALL_MS, this.#body);
    collapse(this.#draw, this.#feet, this.width, CHIP_COLOURS[this.#kind] ?? STONE);
  }

  remove(): void {
    this.#draw.stage.remove(this.#body);
  }

  /** A barrel whose fuse is lit throbs and grows, and is gone as its blast is shown. */
  #swell(fuseMs: number): void {
    const draw = this.#draw;
    this.#share = 1;
    for (const size of draw.reducesMotion ? [] : THROBS)
      this.#body.actions.scaleTo({ scale: Vector.One.scale(size * this.#scale), duration: fuseMs / THROBS.length });
    draw.effects.removeAfter(fuseMs, this.#body);
  }

  #jolt(squash: Vector): void {
    if (this.#draw.reducesMotion || !this.#body.actions.getQueue().isComplete) return;
    this.#body.actions
      .scaleTo({ scale: squash.scale(this.#scale), duration: 50 })
      .moveTo({ pos: this.#feet.add(vec(0.07, 0)), duration: 30 })
      .moveTo({ pos: this.#feet, duration: 30 })
      .scaleTo({ scale: vec(this.#scale, this.#scale), duration: 90 });
    this.#draw.effects.wait(320);
  }

  /** The origin is at the building's feet. */
  #drawParts(graphics: Graphics): void {
    const { width } = this;
    if (this.#top) {
      const recoil = 0.3 * thereAndBack(Math.min(1, this.#sinceShot / RECOIL_MS) ** 0.5);
      const at = vec(0, width * (0.46 - FEET.y)).sub(Vector.fromAngle(this.#angle).scale(recoil));
      stamp(graphics, this.#top, at, { rotation: this.#angle });
    }
    if (this.#emblem) stamp(graphics, this.#emblem, { x: width * 0.3, y: -width * 0.3 });
    drawFlames(graphics, this.#draw, width, damageLevel(this.#share), this.#feet.x);
  }
}
