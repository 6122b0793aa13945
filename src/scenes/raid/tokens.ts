import { type Actor, type Vector, vec } from 'excalibur';
import { BEAT, TICKS_A_SECOND } from '../../ecs/raid/figures.ts';
import type { StructureView, UnitView } from '../../ecs/raid/view.ts';
import { DANGER, ELECTRIC, GRASS, INK, MAGIC } from '../palette.ts';
import { particleOfType, particlePicture } from '../particles.ts';
import type { Picture } from '../picture.ts';
import type { Stage } from '../stage.ts';

export const FEET = vec(0.5, 118 / 128);
const BEAT_MS = (1000 * BEAT) / TICKS_A_SECOND;
/** The colours of a unit's disc, from full health down to dead. */
const DISC_COLOURS = ['#2A7FD4', '#7CC8F7', '#C9F4F7', '#FFFFFF'];
/** Values of z. Whatever stands on the ground uses its row, which lies between `disc` and `flying`. */
export const LAYERS = { ground: -3, aim: -2, disc: -1, flying: 100, bar: 200 };

/** What every token is drawn with. */
export interface DrawContext {
  stage: Stage;
  cell: number;
  sprite(name: string, width: number): Picture;
}

export function centreOf(row: number, column: number, cell: number): Vector {
  return vec((column + 0.5) * cell, (row + 0.5) * cell);
}

/** The bar is green, then yellow at half health or less, and red at a fifth or less. */
function healthBar({ stage }: DrawContext, share: number, width: number): Picture {
  const tenths = Math.ceil(share * 10);
  return stage.picture(`bar ${tenths} ${width}`, width, 6, (context) => {
    context.fillStyle = INK;
    context.roundRect(0, 0, width, 6, 3);
    context.fill();
    context.fillStyle = tenths > 5 ? GRASS : tenths > 2 ? ELECTRIC : DANGER;
    context.fillRect(1.5, 1.5, ((width - 3) * tenths) / 10, 3);
  });
}

/** How wide a building is drawn, and the point of the map that it stands on. */
export function spritePlace(
  { kind, row, column }: Pick<StructureView, 'kind' | 'row' | 'column'>,
  { rows, columns }: { rows: number; columns: number },
  cell: number,
): { size: number; feet: Vector } {
  const size = Math.round(kind === 'trap' ? Math.max(16, cell * 1.3) : Math.max(25, cell * (columns * 1.55 + 0.95)));
  return { size, feet: vec((column + columns / 2) * cell, (row + rows) * cell + size * 0.04) };
}

/** Draws a building, larger than its cells. For a wall, which is part of the ground, it draws only the health bar. */
export class StructureToken {
  readonly #draw: DrawContext;
  readonly #body: Actor | undefined;
  readonly #emblem: Actor | undefined;
  readonly #barAt: Vector;
  readonly #barWidth: number;
  #bar: Actor | undefined;

  constructor(
    draw: DrawContext,
    { kind, row, column, type }: StructureView,
    { rows, columns }: { rows: number; columns: number },
  ) {
    const { cell, stage } = draw;
    const { size, feet } = spritePlace({ kind, row, column }, { rows, columns }, cell);
    this.#draw = draw;
    this.#body =
      kind === 'wall' ? undefined : stage.add(draw.sprite(kind, size), { pos: feet, anchor: FEET, z: row + rows - 1 });
    const emblem = type && particlePicture(stage, particleOfType(type), Math.round(size * 0.66));
    this.#emblem = emblem
      ? stage.add(emblem, { pos: feet.add(vec(size * 0.3, -size * 0.3)), z: row + rows - 0.9 })
      : undefined;
    this.#barAt = feet.sub(vec(0, kind === 'wall' ? cell * 1.4 : size * 0.95));
    this.#barWidth = Math.round(kind === 'wall' ? Math.max(12, cell) : size * 0.75);
  }

  showHealth(share: number): void {
    if (share === 1) return;
    const bar = healthBar(this.#draw, share, this.#barWidth);
    this.#bar ??= this.#draw.stage.add(bar, { pos: this.#barAt, z: LAYERS.bar });
    this.#bar.graphics.use(bar);
  }

  remove(): void {
    for (const actor of [this.#body, this.#emblem, this.#bar]) if (actor) this.#draw.stage.remove(actor);
  }
}

/** Draws a hero or troop on its disc. The rules move a unit a cell at a time, and its token follows smoothly. */
export class UnitToken {
  at: Vector;
  readonly #draw: DrawContext;
  readonly #index: number;
  readonly #size: number;
  readonly #body: Actor;
  readonly #disc: Actor;
  #unit: UnitView;
  #facing = 1;
  #struckAt = Number.NEGATIVE_INFINITY;

  /** `index` is the unit's place in the order of arrival. On a shared cell the earliest is drawn on top. */
  constructor(draw: DrawContext, unit: UnitView, index: number) {
    this.#draw = draw;
    this.#unit = unit;
    this.#index = index;
    this.#size = Math.round(Math.max(26, draw.cell * 2) * (index === 0 || unit.monster ? 1.3 : 1));
    this.at = centreOf(unit.row, unit.column, draw.cell);
    this.#body = draw.stage.add(draw.sprite(unit.monster ? `monster ${unit.monster.sprite}` : unit.kind, this.#size), {
      anchor: FEET,
    });
    this.#disc = draw.stage.add(this.#discPicture(1), { z: LAYERS.disc - index / 10_000 });
  }

  show(unit: UnitView): void {
    this.#unit = unit;
    if (unit.facing === 'left' || unit.facing === 'right') this.#facing = unit.facing === 'left' ? -1 : 1;
    this.#disc.graphics.use(this.#discPicture(unit.health / unit.fullHealth));
    if (unit.health === 0) this.#body.graphics.use(this.#draw.sprite('grave', Math.round(this.#size * 0.6)));
  }

  lunge(now: number): void {
    this.#struckAt = now;
  }

  /** `elapsed` is in milliseconds of the raid's own time. Returns whether the token is still moving. */
  move(now: number, elapsed: number): boolean {
    const { cell, stage } = this.#draw;
    const { kind, row, column, health, speed } = this.#unit;
    const goal = centreOf(row, column, cell);
    const left = this.at.distance(goal);
    // A token that is more than a cell behind its unit moves faster.
    const stride = (elapsed * speed * Math.max(cell, left)) / BEAT_MS;
    this.at = stride >= left ? goal : this.at.lerp(goal, stride / left);

    const isAnimated = health > 0 && !stage.animation.reducesMotion();
    const isFlying = kind === 'balloon' && health > 0;
    const hop = isAnimated && left > 0 ? Math.abs(Math.sin(now / (isFlying ? 300 : 90) + this.#index)) * 0.08 : 0;
    const lunge = isAnimated ? Math.max(0, 1 - (now - this.#struckAt) / 220) : 0;
    // Troops that share a cell stand a little apart, so that they can be counted.
    const aside =
      this.#index === 0 ? vec(0, 0) : vec(((this.#index * 2) % 5) - 2, (this.#index % 3) - 1).scale(this.#size * 0.07);
    this.#disc.pos = this.at.add(aside).add(vec(0, cell * 0.2));
    this.#body.pos = this.#disc.pos.sub(vec(0, this.#size * (hop + (isFlying ? 0.25 : 0))));
    this.#body.scale = vec(this.#facing * (1 + 0.15 * lunge), 1 - 0.12 * lunge);
    this.#body.rotation = this.#facing * 0.25 * lunge;
    this.#body.z = health === 0 ? LAYERS.disc + 0.5 : (isFlying ? LAYERS.flying : 0.5) + row - this.#index / 10_000;
    return left > 0 || lunge > 0;
  }

  #discPicture(share: number): Picture {
    const shade = share === 0 ? 3 : Math.min(2, Math.floor((1 - share) * 3));
    const { isRaging } = this.#unit;
    const [width, height] = [this.#size * 0.9, this.#size * 0.5];
    return this.#draw.stage.picture(`disc ${shade} ${isRaging} ${width}`, width, height, (context) => {
      context.ellipse(width / 2, height / 2, width / 2 - 2, height / 2 - 2, 0, 0, 2 * Math.PI);
      context.fillStyle = DISC_COLOURS[shade];
      context.fill();
      context.strokeStyle = isRaging && share > 0 ? MAGIC : INK;
      context.lineWidth = isRaging && share > 0 ? 4 : 1.5;
      context.stroke();
    });
  }
}
