import type { RaidEvent } from '../../ecs/raid/events.ts';
import { troopsOf } from '../../ecs/raid/figures.ts';
import type { Spot } from '../../ecs/raid/grid.ts';
import { Stage, type StageContent } from '../stage.ts';
import type { AnimationSettings } from '../timeline.ts';
import { Camera, type Insets, NO_INSETS, type Point } from './camera.ts';
import { isSameIsle, type VillageContents } from './contents.ts';
import { type Drawings, loadPoses, loadSprites } from './drawings.ts';
import { type Box, fightBox, isleBox, widened } from './framing.ts';
import { buildingDrawnAt } from './hit-test.ts';
import { VillageDrawing } from './village-drawing.ts';

/** What the camera shows by itself. A pan or a pinch makes it `manual`. */
export type Framing = 'isle' | 'fight' | 'manual';

/** One step of `zoomBy`. */
const ZOOM_STEP = 1.3;
/** What the first frame after a rest counts as, in milliseconds. */
const FIRST_FRAME_MS = 16;

/** Shows a village, in a raid or in the editor, and turns the stage's points into cells and back. */
export class VillageScene implements StageContent {
  readonly stage: Stage;
  readonly #camera = new Camera();
  readonly #cameraListeners: (() => void)[] = [];
  #framing: Framing = 'fight';
  #isCameraHeld = false;
  #fight: Box | undefined;
  /** What the listeners were last told of. */
  #lastShot = '';
  #contents: VillageContents | undefined;
  #events: RaidEvent[] = [];
  #drawings: Drawings = {};
  #drawing: VillageDrawing | undefined;
  #lastFrame: number | undefined;

  constructor(host: HTMLElement, animation: AnimationSettings) {
    this.stage = new Stage(host, this, animation);
  }

  /** `monsters` gives the address of each monster's drawing, by the name of its sprite. */
  async open(monsters: [string, string][]): Promise<void> {
    const sprites = await loadSprites(monsters);
    // A screen shows its first contents as it mounts, and they tell which units this raid can have.
    const { units = [], figures } = this.#contents ?? {};
    const kinds = figures && units.length > 0 ? [...units.map(({ kind }) => kind), ...troopsOf(figures)] : [];
    this.#drawings = { ...sprites, ...(await loadPoses(kinds)) };
    await this.stage.open();
  }

  show(contents: VillageContents): void {
    const isNewIsle = !isSameIsle(contents, this.#contents);
    this.#contents = contents;
    this.#fight = contents.needsWholeIsle ? undefined : fightBox(contents);
    if (isNewIsle) this.#fit();
    this.stage.wake();
  }

  showEvents(events: RaidEvent[]): void {
    if (!this.#drawing || events.length === 0) return;
    this.#events.push(...events);
    this.stage.wake();
  }

  /** The first frame waits for the drawings to load. */
  get isDrawn(): boolean {
    return this.#drawing !== undefined;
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
    this.#camera.insets = { ...NO_INSETS, ...insets };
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
    const camera = this.#camera;
    return this.#contents && buildingDrawnAt(this.#contents, this.#drawings, camera.cell, camera.toMap(point));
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

  build(): void {
    this.#fit();
    this.#moveCamera(Number.POSITIVE_INFINITY);
    this.#events = [];
    this.#drawing = new VillageDrawing(this.stage, this.#drawings, this.#camera);
  }

  move(now: number): boolean {
    const elapsed = this.#lastFrame === undefined ? FIRST_FRAME_MS : now - this.#lastFrame;
    const pace = Math.max(0.01, this.stage.animation.pace());
    if (this.stage.scene) this.stage.scene.engine.timescale = 1 / pace;
    const isGliding = !this.#isCameraHeld && this.#moveCamera(elapsed);
    const isMoving = this.#contents && this.#drawing?.move(this.#contents, this.#events.splice(0), elapsed / pace);
    this.#tellCameraListeners();
    this.#lastFrame = isMoving || isGliding ? now : undefined;
    return this.#lastFrame !== undefined;
  }

  #fit(): void {
    this.#camera.fit(this.stage.width, this.stage.height, isleBox(this.#contents?.figures.outline));
  }

  /** Under reduced motion the camera follows no fight, and cuts where it would glide. */
  #moveCamera(elapsed: number): boolean {
    const reducesMotion = this.stage.animation.reducesMotion();
    if (this.#framing !== 'manual')
      this.#camera.frame(this.#framing === 'fight' && !reducesMotion ? this.#fight : undefined);
    return this.#camera.glide(reducesMotion ? Number.POSITIVE_INFINITY : elapsed);
  }

  #tellCameraListeners(): void {
    const shot = `${this.#framing} ${Object.values(this.#camera.view)}`;
    if (shot === this.#lastShot) return;
    this.#lastShot = shot;
    for (const listener of this.#cameraListeners) listener();
  }
}
