import { type Actor, Vector, vec } from 'excalibur';
import type { RaidEvent } from '../../ecs/raid/events.ts';
import { COLUMNS, ROWS, type Spot } from '../../ecs/raid/grid.ts';
import type { StructureView } from '../../ecs/raid/view.ts';
import { INK } from '../palette.ts';
import { loadDrawing, type Picture } from '../picture.ts';
import { Stage, type StageContent } from '../stage.ts';
import type { AnimationSettings } from '../timeline.ts';
import { Camera, type Insets, NO_INSETS, type Point } from './camera.ts';
import type { Marker, VillageContents } from './contents.ts';
import { showEvent } from './event-effects.ts';
import { fightBox, isleBox, widened } from './framing.ts';
import { paintGround } from './ground.ts';
import { buildingDrawnAt } from './hit-test.ts';
import { RAID_SPRITES, raidSprite } from './sprites.ts';
import { type DrawContext, LAYERS, StructureToken, UnitToken } from './tokens.ts';

/** What the camera shows by itself. A pan or a pinch makes it `manual`. */
export type Framing = 'isle' | 'fight' | 'manual';

const MARGIN = 1.25;
/** One step of `zoomBy`. */
const ZOOM_STEP = 1.3;

function keyOf({ kind, row, column }: StructureView): string {
  return `${kind} ${row} ${column}`;
}

/** Draws a village, in a raid or in the editor. */
export class VillageScene implements StageContent {
  readonly stage: Stage;
  readonly #camera = new Camera();
  readonly #cameraListeners: (() => void)[] = [];
  #framing: Framing = 'fight';
  #insets = NO_INSETS;
  #isCameraHeld = false;
  #contents: VillageContents | undefined;
  #drawings: Record<string, HTMLImageElement> = {};
  #draw: DrawContext | undefined;
  #ground: { picture: Picture; painted: string } | undefined;
  #structures = new Map<string, StructureToken>();
  #units: UnitToken[] = [];
  #markers: Actor[] = [];
  #isStale = true;
  #lastFrame = 0;

  constructor(host: HTMLElement, animation: AnimationSettings) {
    this.stage = new Stage(host, this, animation);
  }

  /** `monsters` gives the address of each monster's drawing, by the name of its sprite. */
  async open(monsters: [string, string][]): Promise<void> {
    const sprites = [
      ...RAID_SPRITES.map((name) => [name, raidSprite(name)]),
      ...monsters.map(([name, url]) => [`monster ${name}`, url]),
    ];
    const loading = sprites.map(async ([name, url]) => [name, await loadDrawing(url)]);
    this.#drawings = Object.fromEntries(await Promise.all(loading));
    await this.stage.open();
  }

  show(contents: VillageContents): void {
    this.#contents = contents;
    this.#isStale = true;
    this.stage.wake();
  }

  showEvents(events: RaidEvent[]): void {
    const units = this.#contents?.units ?? [];
    const living = this.#units.filter((_, index) => units[index]?.health > 0).map(({ at }) => at);
    for (const event of events) {
      if (this.#draw) showEvent(this.#draw, event, living);
      if (event.kind !== 'shot') continue;
      const index = units.findIndex(
        ({ kind, row, column, health }) =>
          health > 0 && kind === event.by && row === event.from[0] && column === event.from[1],
      );
      this.#units[index]?.lunge(performance.now());
    }
  }

  get framing(): Framing {
    return this.#framing;
  }

  set framing(framing: Framing) {
    this.#framing = framing;
    this.stage.wake();
  }

  /** The isle is framed in what these leave of the stage. */
  set insets(insets: Partial<Insets>) {
    this.#insets = { ...NO_INSETS, ...insets };
    this.#fit();
    this.stage.wake();
  }

  /** While it is held, as under a finger, the camera moves only by `panBy` and `zoomBy`. */
  holdCamera(isHeld: boolean): void {
    this.#isCameraHeld = isHeld;
    this.stage.wake();
  }

  /** Calls back whenever `pointOf` or `framing` may have changed. */
  onCameraMove(listener: () => void): void {
    this.#cameraListeners.push(listener);
  }

  /** The cell under a point of the stage. It may be off the map. */
  spotAt(point: Point): Spot {
    const { x, y } = this.#camera.toMap(point);
    return [Math.floor(y), Math.floor(x)];
  }

  /** The point of the stage at the middle of a cell. */
  pointOf([row, column]: Spot): Point {
    return this.#camera.toStage({ x: column + 0.5, y: row + 0.5 });
  }

  /** A cell of the building that is drawn at a point of the stage. */
  buildingAt(point: Point): Spot | undefined {
    const [{ x, y }, cell] = [this.#camera.toMap(point), this.#draw?.cell ?? 1];
    return this.#contents && buildingDrawnAt(this.#contents, this.#drawings, cell, { x: x * cell, y: y * cell });
  }

  /** Zooms by steps, which need not be whole, about a point of the stage or else its middle. */
  zoomBy(steps: number, about?: Point): void {
    this.#camera.zoomBy(ZOOM_STEP ** steps, about);
    this.framing = 'manual';
  }

  /** Moves the map by this many pixels. */
  panBy(x: number, y: number): void {
    this.#camera.panBy(x, y);
    this.framing = 'manual';
  }

  /** Pans to a cell, if it is out of sight. */
  reveal([row, column]: Spot): void {
    if (this.#camera.reveal(widened({ left: column, top: row, right: column + 1, bottom: row + 1 }, 1)))
      this.framing = 'manual';
  }

  #fit(): void {
    this.#camera.fit(this.stage.width, this.stage.height, this.#insets, isleBox(this.#contents?.figures.outline));
  }

  #moveCamera(elapsed: number): boolean {
    const contents = this.#contents;
    const followsFight = this.#framing === 'fight' && contents && !contents.needsWholeIsle;
    if (this.#framing !== 'manual') this.#camera.frame(followsFight ? fightBox(contents) : undefined);
    const isGliding = !this.#isCameraHeld && this.#camera.glide(elapsed);
    for (const listener of this.#cameraListeners) listener();
    return isGliding;
  }

  build(): void {
    const { stage } = this;
    this.#fit();
    this.#moveCamera(Number.POSITIVE_INFINITY);
    const { cell } = this.#camera;
    const sprite = (name: string, width: number): Picture => {
      const height = (width * this.#drawings[name].height) / this.#drawings[name].width;
      return stage.picture(`${name} ${width}`, width, height, (context) =>
        context.drawImage(this.#drawings[name], 0, 0, width, height),
      );
    };
    this.#draw = { stage, cell, sprite };
    this.#ground = {
      picture: stage.picture('ground', (COLUMNS + 2 * MARGIN) * cell, (ROWS + 2 * MARGIN) * cell, () => {}),
      painted: '',
    };
    stage.add(this.#ground.picture, {
      pos: vec(-MARGIN * cell, -MARGIN * cell),
      anchor: Vector.Zero,
      z: LAYERS.ground,
    });
    this.#structures = new Map();
    this.#units = [];
    this.#markers = [];
    this.#isStale = true;
  }

  move(now: number): boolean {
    if (this.#isStale && this.#draw && this.#contents) this.#redraw(this.#draw, this.#contents);
    const elapsed = Math.min(100, now - this.#lastFrame) / this.stage.animation.pace();
    this.#lastFrame = now;
    const isMoving = this.#units.map((token) => token.move(now, elapsed)).includes(true);
    const isGliding = this.#moveCamera(elapsed);
    const { x, y } = this.#camera.toMap({ x: this.stage.width / 2, y: this.stage.height / 2 });
    const cell = this.#draw?.cell ?? 1;
    this.stage.centreOn({ x: x * cell, y: y * cell }, this.#camera.cell / cell);
    return isMoving || isGliding;
  }

  #redraw(draw: DrawContext, contents: VillageContents): void {
    this.#isStale = false;
    const { figures, structures, units } = contents;
    const standing = new Map(
      structures.filter(({ health }) => health > 0).map((structure) => [keyOf(structure), structure]),
    );
    for (const [key, token] of this.#structures) {
      if (standing.has(key)) continue;
      token.remove();
      this.#structures.delete(key);
    }
    for (const [key, structure] of standing) {
      const token =
        this.#structures.get(key) ?? new StructureToken(draw, structure, figures.structures[structure.kind]);
      this.#structures.set(key, token);
      token.showHealth(structure.health / figures.structures[structure.kind].health);
    }
    for (const [index, unit] of units.entries()) {
      this.#units[index] ??= new UnitToken(draw, unit, index);
      this.#units[index].show(unit);
    }
    this.#paintGround(draw, contents);
    const { cursor } = contents;
    const markers = [
      ...contents.markers,
      ...(cursor ? [{ row: cursor[0], column: cursor[1], rows: 1, columns: 1 }] : []),
    ];
    for (const [index, actor] of this.#markers.entries()) actor.graphics.isVisible = index < markers.length;
    for (const [index, marker] of markers.entries()) this.#mark(draw, marker, index);
  }

  #paintGround({ cell, sprite }: DrawContext, contents: VillageContents): void {
    const looks = contents.structures.map(
      (each) => keyOf(each) + Math.ceil((2 * each.health) / contents.figures.structures[each.kind].health),
    );
    const painted = `${contents.showsRanges} ${looks}`;
    if (!this.#ground || this.#ground.painted === painted) return;
    this.#ground.painted = painted;
    this.#ground.picture.repaint((context) => {
      context.translate(MARGIN * cell, MARGIN * cell);
      paintGround(context, contents, cell, (name, width) => sprite(name, width).bitmap);
    });
  }

  #mark({ stage, cell }: DrawContext, marker: Marker, index: number): void {
    const [width, height] = [marker.columns * cell + 4, marker.rows * cell + 4];
    const picture = stage.picture(`marker ${width} ${height} ${marker.isDashed}`, width, height, (context) => {
      context.roundRect(2, 2, width - 4, height - 4, 4);
      context.fillStyle = marker.isDashed ? '#ffd43b24' : '#ffd43b60';
      context.setLineDash(marker.isDashed ? [6, 6] : []);
      context.fill();
      context.strokeStyle = INK;
      context.lineWidth = 2;
      context.stroke();
    });
    this.#markers[index] ??= stage.add(picture, { anchor: Vector.Zero, z: LAYERS.aim });
    this.#markers[index].graphics.use(picture);
    this.#markers[index].pos = vec(marker.column * cell - 2, marker.row * cell - 2);
  }
}
