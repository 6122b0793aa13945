import { Color } from 'excalibur';
import { PIXEL_RATIO } from '../engine.ts';
import type { Painter, Picture } from '../picture.ts';
import { fill, oval, stroke } from './brush.ts';
import type { VillageContents } from './contents.ts';
import { addLayer, type DrawContext, type Graphics, isInSight, LAYERS, stamp } from './draw-context.ts';
import { paintBorder, paintGround } from './ground.ts';
import { type Isle, makeIsle } from './isle.ts';
import { chanceAt } from './noise.ts';
import { type Prop, sceneryOf } from './scenery.ts';

/** The ground is painted once for every zoom: with this many pixels a cell, unless its bitmap would be too large. */
const GROUND = { cell: 48 * PIXEL_RATIO, longestSide: 2048 };
const BORDER_SIDE = 1024;
/** There is one wave in each square of this many cells. */
const WAVE_SPACING = 5;

/** Draws the sea, the isle and its scenery. The scenery is under everything else, so it can hide nothing. */
export class Terrain {
  showsBorder = false;
  readonly #draw: DrawContext;
  #isle: Isle | undefined;
  #ground: Picture | undefined;
  #scenery: Prop[] = [];
  /** What the isle and the ground were last made from. */
  #made = { isle: '', ground: '' };

  constructor(draw: DrawContext) {
    this.#draw = draw;
    addLayer(draw.stage, LAYERS.ground, (graphics) => this.#isle && this.#drawIsle(graphics, this.#isle));
  }

  /** Called whenever anything is built or erased. A drag that builds walls does not repaint the ground. */
  lay(contents: VillageContents): void {
    const { stage } = this.#draw;
    const { figures, land, name, structures } = contents;
    const shape = `${land} ${name} ${figures.outline}`;
    const yards = structures.filter(({ kind }) => kind !== 'wall' && kind !== 'trap');
    const made = {
      isle: shape,
      ground: `${shape} ${yards.map(({ kind, row, column }) => [kind, row, column])}`,
    };
    const isle = this.#isle && made.isle === this.#made.isle ? this.#isle : makeIsle(contents);
    if (isle !== this.#isle) stage.discard('border');
    if (made.ground !== this.#made.ground) {
      stage.discard('ground');
      this.#ground = this.#picture('ground', isle, GROUND.longestSide, (context) =>
        paintGround(context, isle, contents),
      );
    }
    this.#scenery = sceneryOf(isle, contents);
    if (stage.scene) stage.scene.backgroundColor = Color.fromHex(isle.look.sea[0]);
    [this.#isle, this.#made] = [isle, made];
  }

  #picture(name: string, { box }: Isle, longestSide: number, painter: Painter): Picture {
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    const paint: Painter = (context) => {
      context.translate(-box.left, -box.top);
      painter(context);
    };
    return this.#draw.stage.picture(
      name,
      width,
      height,
      paint,
      Math.min(GROUND.cell, longestSide / Math.max(width, height)),
    );
  }

  #drawIsle(graphics: Graphics, isle: Isle): void {
    const { pictures, clock } = this.#draw;
    const { box, look } = isle;
    const middle = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
    if (this.#ground) stamp(graphics, this.#ground, middle);
    this.#drawWaves(graphics, isle);
    if (this.showsBorder) {
      const border = this.#picture('border', isle, BORDER_SIDE, (context) => paintBorder(context, isle));
      stamp(graphics, border, middle, { opacity: 0.85 + 0.15 * Math.cos(clock / 300) });
    }
    const ripple = pictures.shape(`ripple ${look.foam}`, 2.4, 1, (context) => {
      fill(context, oval(0, 0, 1.15, 0.46), look.sea[1]);
      stroke(context, oval(0, -0.04, 0.85, 0.28), look.foam, 0.09, { dashes: [1.2, 0.25, 0.4, 0.25] });
    });
    for (const prop of this.#scenery) {
      if (!isInSight(this.#draw, prop, prop.width)) continue;
      const bob = prop.sprite === 'boat' ? 0.07 * Math.sin(clock / 500 + prop.x) : 0;
      if (prop.isAfloat) stamp(graphics, ripple, prop, { scale: prop.width / 1.9 });
      stamp(graphics, pictures.sprite(prop.sprite, prop.width), { x: prop.x, y: prop.y + bob }, { stands: true });
    }
  }

  #drawWaves(graphics: Graphics, { look, seed, ashore }: Isle): void {
    const { pictures, view, clock, cell } = this.#draw;
    const wave = pictures.shape(`wave ${look.foam}`, 1.8, 0.6, (context) =>
      stroke(context, new Path2D('M-.75 0q.25.2.5-.1q.25.3.5 0q.25.3.5.1'), `${look.foam}70`, 0.1),
    );
    for (let row = Math.floor(view.top / WAVE_SPACING); row * WAVE_SPACING < view.bottom; row++) {
      for (let column = Math.floor(view.left / WAVE_SPACING); column * WAVE_SPACING < view.right; column++) {
        const [x, y] = [chanceAt(seed, column, row), chanceAt(seed + 1, column, row)];
        const at = { x: (column + 0.2 + x * 0.6) * WAVE_SPACING, y: (row + 0.1 + y * 0.8) * WAVE_SPACING };
        // A wide view of the sea would have too many.
        if (ashore.at(at) > -2 || (cell < 14 && (row + column) % 2 !== 0)) continue;
        const swell = Math.sin(clock / 900 + x * 40);
        stamp(graphics, wave, { x: at.x + swell * 0.3, y: at.y }, { scale: 0.95 + 0.2 * swell });
      }
    }
  }
}
