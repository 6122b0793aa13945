import { type Actor, ParticleEmitter, Random, type Vector, vec } from 'excalibur';
import type { Picture } from '../picture.ts';
import type { Stage } from '../stage.ts';
import { addLayer, type Graphics, LAYERS } from './draw-context.ts';

const DEBRIS_MS = 620;
const TREMOR_MS = 300;
/** Excalibur counts a longer frame as 1 ms, so on a device this slow its particles would pile up. */
const LONGEST_FRAME_MS = 200;

interface Effect {
  start: number;
  end: number;
  z: number;
  draw(graphics: Graphics, progress: number): void;
}

/** Shows what comes and goes. Times are in milliseconds at normal speed, and nothing outlasts its time. */
export class Effects {
  readonly #stage: Stage;
  #effects: Effect[] = [];
  #emitter: ParticleEmitter | undefined;
  #now = 0;
  #busyUntil = 0;
  #isSlow = false;
  #tremor = { start: 0, cells: 0 };

  constructor(stage: Stage) {
    this.#stage = stage;
    for (const layer of [LAYERS.blasts, LAYERS.effects]) {
      addLayer(stage, layer, (graphics) => {
        for (const { start, end, z, draw } of this.#effects)
          if (z === layer && this.#now >= start) draw(graphics, (this.#now - start) / (end - start));
      });
    }
  }

  /** How far a blast has shaken the camera aside. */
  get tremor(): Vector {
    const age = (this.#now - this.#tremor.start) / TREMOR_MS;
    return vec(Math.sin(age * 19), Math.sin(age * 27)).scale(this.#tremor.cells * Math.max(0, 1 - age));
  }

  get isBusy(): boolean {
    return this.#now < this.#busyUntil;
  }

  advance(elapsed: number): void {
    this.#now += elapsed;
    this.#isSlow = elapsed * this.#stage.animation.pace() > LONGEST_FRAME_MS;
    this.#effects = this.#effects.filter(({ end }) => end > this.#now);
    if (!this.isBusy) this.#emitter?.clearParticles();
  }

  /** Keeps frames coming, for an action or an animation that has been started. */
  wait(duration: number): void {
    this.#busyUntil = Math.max(this.#busyUntil, this.#now + duration);
  }

  add(duration: number, draw: Effect['draw'], delay = 0): void {
    this.#effects.push({ start: this.#now + delay, end: this.#now + delay + duration, z: LAYERS.effects, draw });
    this.wait(delay + duration);
  }

  /** Adds an effect that lies under all that stands. */
  addOnGround(duration: number, draw: Effect['draw']): void {
    this.#effects.push({ start: this.#now, end: this.#now + duration, z: LAYERS.blasts, draw });
    this.wait(duration);
  }

  /** Removes an actor once its actions have had their time. */
  async removeAfter(duration: number, actor: Actor): Promise<void> {
    await this.#stage.animate(duration);
    this.#stage.remove(actor);
  }

  shakeCamera(cells: number): void {
    this.#tremor = { start: this.#now, cells };
    this.wait(TREMOR_MS);
  }

  /** Throws pieces up, to fall and fade. One emitter serves for all, since each makes 500 particles in advance. */
  scatter(graphic: Picture, from: Vector, count: number, speed: number): void {
    if (this.#isSlow) return;
    if (!this.#emitter) {
      this.#emitter = new ParticleEmitter({ isEmitting: false, z: LAYERS.effects + 1, random: new Random(1) });
      this.#stage.scene?.add(this.#emitter);
    }
    this.#emitter.pos = from;
    Object.assign(this.#emitter.particle, {
      graphic,
      life: DEBRIS_MS,
      fade: true,
      // Opacity is clamped, so a piece stays solid for most of its life.
      opacity: 3,
      // A particle is moved twice in each frame, by itself and by Excalibur's motion system.
      minSpeed: speed * 0.3,
      maxSpeed: speed / 2,
      minAngle: 1.17 * Math.PI,
      maxAngle: 1.83 * Math.PI,
      acc: vec(0, speed * 0.75),
      angularVelocity: 4,
      randomRotation: true,
    });
    this.#emitter.emitParticles(count);
    this.wait(DEBRIS_MS + 50);
  }
}
