import { type Actor, type Vector, vec } from 'excalibur';
import { particlePicture } from '../particles.ts';
import type { Picture } from '../picture.ts';
import type { Stage } from '../stage.ts';
import { easeOut, pop, thereAndBack } from '../timeline.ts';
import { type Condition, marksOf, postureOf, WELL } from './condition.ts';

/** Sprites stand on y = 118 of 128, and every pose pivots there. */
const FEET = vec(0.5, 118 / 128);

export interface FighterPosition {
  feet: Vector;
  size: number;
  /** 1 faces right, -1 left. */
  facing: 1 | -1;
}

/** `advance` is toward the foe and `lift` is up, in body sizes. `squash` widens and flattens. `marks` is their opacity. */
const AT_REST = { advance: 0, lift: 0, squash: 0, scale: 1, flash: 0, opacity: 1, marks: 1 };
type Pose = typeof AT_REST;

/** One monster on the stage. Its poses are transforms of a single drawing. */
export class Fighter {
  readonly #stage: Stage;
  readonly #position: FighterPosition;
  readonly #body: Actor;
  readonly #flash: Actor;
  #pose: Pose = AT_REST;
  #condition: Condition = WELL;
  #marks: Actor[] = [];

  constructor(stage: Stage, drawing: HTMLImageElement, position: FighterPosition) {
    const { size, feet } = position;
    const paint = (isFlash: boolean): Picture =>
      stage.picture(`${drawing.src} ${size} ${isFlash}`, size, size, (context) => {
        context.drawImage(drawing, 0, 0, size, size);
        if (!isFlash) return;
        context.globalCompositeOperation = 'source-in';
        context.fillStyle = 'white';
        context.fillRect(0, 0, size, size);
      });
    this.#stage = stage;
    this.#position = position;
    this.#body = stage.add(paint(false), { anchor: FEET, z: feet.y });
    this.#flash = stage.add(paint(true), { anchor: FEET, z: feet.y + 0.5 });
    // On the 2D canvas, a leaning body would have jagged lines.
    this.#body.graphics.onPreDraw = (context) => {
      context.smoothing = true;
    };
  }

  /** Puts the actors into the present pose. A `now` of 0 turns the breathing animation off. */
  draw(now: number): void {
    const { feet, size, facing } = this.#position;
    const { flash, opacity, marks } = this.#pose;
    const { advance, lift, squash, scale } = this.#stage.animation.reducesMotion() ? AT_REST : this.#pose;
    const { slump, lean, breathMs, sway } = postureOf(this.#condition);
    const breath = now && Math.sin((now / breathMs) * 2 * Math.PI + facing);
    const flatness = squash + slump - 0.02 * breath;
    for (const actor of [this.#body, this.#flash]) {
      actor.pos = feet.add(vec(advance * facing, -lift).scale(size));
      actor.scale = vec(facing * (1 + flatness), 1 - flatness).scale(Math.max(0.01, scale));
      // The mirroring turns the rotation round too.
      actor.rotation = lean + sway * breath;
    }
    this.#body.graphics.opacity = opacity;
    this.#flash.graphics.opacity = this.#stage.animation.reducesMotion() ? 0 : flash * opacity;
    for (const mark of this.#marks) mark.graphics.opacity = marks * opacity;
  }

  /** Sets the posture, and the row of marks at the feet, where no drawing hides them. */
  setCondition(condition: Condition): void {
    const { feet, size } = this.#position;
    const markSize = Math.round(Math.max(28, size * 0.19));
    this.#condition = condition;
    for (const mark of this.#marks) this.#stage.remove(mark);
    this.#marks = marksOf(condition).map((particle, index, all) => {
      const gap = Math.min(markSize, size / all.length);
      const pos = feet.add(vec((index - (all.length - 1) / 2) * gap, markSize * 0.3));
      return this.#stage.add(particlePicture(this.#stage, particle, markSize), { pos, z: feet.y + 1 });
    });
  }

  arrive(): Promise<void> {
    return this.#move(420, (t) => ({ scale: pop(t), lift: 0.25 * thereAndBack(t), flash: 1 - t, opacity: easeOut(t) }));
  }

  lunge(): Promise<void> {
    return this.#move(340, (t) =>
      t < 0.45
        ? { squash: 0.16 * thereAndBack(t / 0.45), advance: -0.06 * thereAndBack(t / 0.45) }
        : { squash: -0.1 * thereAndBack((t - 0.45) / 0.55), advance: 0.3 * thereAndBack((t - 0.45) / 0.55) },
    );
  }

  hop(): Promise<void> {
    return this.#move(360, (t) => ({ lift: 0.12 * thereAndBack(t), squash: -0.08 * thereAndBack(t) }));
  }

  /** Crouches, and then rises to its full height. */
  gather(duration: number): Promise<void> {
    return this.#move(duration, (t) => ({
      squash: 0.12 * Math.sin(t * 2 * Math.PI),
      scale: 1 + 0.14 * thereAndBack(t),
      lift: 0.1 * thereAndBack(t ** 2),
    }));
  }

  async cheer(): Promise<void> {
    for (let hops = 0; hops < 3 && this.#condition.hasWon; hops++) await this.hop();
  }

  /** Holds still, flattened and white. */
  freeze(duration: number): Promise<void> {
    return this.#move(duration, () => ({ squash: 0.12, flash: 0.8 }));
  }

  brace(): Promise<void> {
    return this.#move(620, (t) => ({ squash: 0.14 * thereAndBack(t), advance: -0.06 * thereAndBack(t) }));
  }

  recoil(force: number): Promise<void> {
    return this.#move(420, (t) => ({ advance: -0.14 * force * thereAndBack(easeOut(t)), flash: (1 - t) ** 2 }));
  }

  shudder(): Promise<void> {
    return this.#move(460, (t) => ({ advance: 0.035 * Math.sin(t * 8 * Math.PI) }));
  }

  async withdraw(): Promise<void> {
    await this.#move(220, (t) => ({ advance: -0.4 * t, scale: 1 - 0.6 * t, opacity: 1 - t, marks: 0 }));
    this.remove();
  }

  async fall(): Promise<void> {
    await this.#move(620, (t) => ({ squash: 0.55 * easeOut(t), opacity: 1 - t ** 2 }));
    this.remove();
  }

  remove(): void {
    for (const actor of [this.#body, this.#flash, ...this.#marks]) this.#stage.remove(actor);
  }

  #move(duration: number, poseAt: (progress: number) => Partial<Pose>): Promise<void> {
    return this.#stage.animate(duration, (progress) => {
      this.#pose = { ...AT_REST, ...poseAt(progress) };
    });
  }
}
