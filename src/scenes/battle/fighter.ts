import { type Actor, type Vector, vec } from 'excalibur';
import type { Picture } from '../picture.ts';
import type { Stage } from '../stage.ts';
import { easeOut, pop, thereAndBack } from '../timeline.ts';

/** Sprites stand on y = 118 of 128, and every pose pivots there. */
const FEET = vec(0.5, 118 / 128);
const BREATH_MS = 2600;

export interface FighterPosition {
  feet: Vector;
  size: number;
  /** 1 faces right, -1 left. */
  facing: 1 | -1;
}

/** `advance` is toward the foe and `lift` is up, in body sizes. `squash` widens and flattens. */
const AT_REST = { advance: 0, lift: 0, squash: 0, scale: 1, flash: 0, opacity: 1 };
type Pose = typeof AT_REST;

/** One monster on the stage. Its poses are transforms of a single drawing. */
export class Fighter {
  readonly #stage: Stage;
  readonly #position: FighterPosition;
  readonly #body: Actor;
  readonly #flash: Actor;
  #pose: Pose = AT_REST;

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
  }

  /** Puts the actors into the present pose. A `now` of 0 turns the breathing animation off. */
  draw(now: number): void {
    const { feet, size, facing } = this.#position;
    const { flash, opacity } = this.#pose;
    const { advance, lift, squash, scale } = this.#stage.animation.reducesMotion() ? AT_REST : this.#pose;
    const breath = now && 0.02 * Math.sin((now / BREATH_MS) * 2 * Math.PI + facing);
    for (const actor of [this.#body, this.#flash]) {
      actor.pos = feet.add(vec(advance * facing, -lift).scale(size));
      actor.scale = vec(facing * (1 + squash - breath), 1 - squash + breath).scale(Math.max(0.01, scale));
    }
    this.#body.graphics.opacity = opacity;
    this.#flash.graphics.opacity = this.#stage.animation.reducesMotion() ? 0 : flash * opacity;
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
    await this.#move(220, (t) => ({ advance: -0.4 * t, scale: 1 - 0.6 * t, opacity: 1 - t }));
    this.remove();
  }

  async fall(): Promise<void> {
    await this.#move(620, (t) => ({ squash: 0.55 * easeOut(t), opacity: 1 - t ** 2 }));
    this.remove();
  }

  remove(): void {
    this.#stage.remove(this.#body);
    this.#stage.remove(this.#flash);
  }

  #move(duration: number, poseAt: (progress: number) => Partial<Pose>): Promise<void> {
    return this.#stage.animate(duration, (progress) => {
      this.#pose = { ...AT_REST, ...poseAt(progress) };
    });
  }
}
