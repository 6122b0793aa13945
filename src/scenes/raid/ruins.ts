import { INK } from '../palette.ts';
import { fill, oval } from './brush.ts';
import type { Point } from './camera.ts';
import type { VillageContents } from './contents.ts';
import { addLayer, centreOf, type DrawContext, type Graphics, LAYERS, stamp } from './draw-context.ts';
import { buildingPlace } from './sizes.ts';
import { wallRubble } from './wall-ruin.ts';

/** Draws what is left of destroyed structures. */
export class Ruins {
  readonly #draw: DrawContext;
  #buildings: { feet: Point; width: number }[] = [];
  #walls: Point[] = [];

  constructor(draw: DrawContext) {
    this.#draw = draw;
    addLayer(draw.stage, LAYERS.ruins, (graphics) => this.#drawAll(graphics));
  }

  show(contents: VillageContents): void {
    const fallen = contents.structures.filter(({ health }) => health === 0);
    this.#buildings = fallen.filter(({ kind }) => kind !== 'wall').map((each) => buildingPlace(each, contents));
    this.#walls = fallen.filter(({ kind }) => kind === 'wall').map(({ row, column }) => centreOf([row, column]));
  }

  #drawAll(graphics: Graphics): void {
    const { pictures } = this.#draw;
    const scorch = pictures.shape('scorch', 2, 1.2, (context) => {
      for (const size of [1, 0.75]) fill(context, oval(0, 0, 0.98 * size, 0.58 * size), `${INK}2C`);
    });
    for (const at of this.#walls) stamp(graphics, wallRubble(this.#draw), at);
    for (const { feet, width } of this.#buildings) {
      stamp(graphics, scorch, { x: feet.x, y: feet.y - width * 0.22 }, { scale: width / 2 });
      stamp(graphics, pictures.sprite('rubble', width), { x: feet.x, y: feet.y - width * 0.12 }, { stands: true });
    }
  }
}
