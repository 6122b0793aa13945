import { Actor, type Engine, ExcaliburGraphicsContextWebGL, type Scene, type Vector, vec } from 'excalibur';
import { type EngineListener, releaseBitmaps, releaseEngine, sharedEngine } from './engine.ts';
import { type Painter, Picture } from './picture.ts';
import { type AnimationSettings, Timeline } from './timeline.ts';

/** What a game draws. It decides nothing, and can be built again at any time from what it was last told. */
export interface StageContent {
  /** Fills an empty stage. Called at the start, after a resize, and after the graphics context is lost. */
  build(): void;
  /** Called before each frame. Returns whether it wants another. */
  move?(now: number): boolean;
}

/** Lets one screen draw with the shared engine. Frames are drawn only while something moves. */
export class Stage {
  readonly animation: AnimationSettings;
  width = 0;
  height = 0;
  readonly #host: HTMLElement;
  readonly #content: StageContent;
  readonly #timeline = new Timeline();
  readonly #pictures = new Map<string, Picture>();
  readonly #resizes = new ResizeObserver(() => this.rebuild());
  readonly #listener: EngineListener;
  #engine: Engine | undefined;
  #isClosed = false;
  #isMoving = false;
  #wakeRequest = 0;

  constructor(host: HTMLElement, content: StageContent, animation: AnimationSettings) {
    this.#host = host;
    this.#content = content;
    this.animation = animation;
    this.#listener = {
      beforeFrame: () => {
        const now = performance.now();
        this.#timeline.advance(now);
        this.#isMoving = content.move?.(now) ?? false;
      },
      afterFrame: () => {
        if (!this.#isMoving && !this.#timeline.isRunning) this.#engine?.clock.stop();
      },
      lost: () => {
        this.#engine = undefined;
        this.open().catch(reportError);
      },
      failed: (error) => reportError(error),
    };
  }

  /** There is none until the stage is open. */
  get scene(): Scene | undefined {
    return this.#engine?.currentScene;
  }

  async open(): Promise<void> {
    if (this.#isClosed) return;
    const engine = await sharedEngine(this.#listener);
    if (this.#isClosed) return;
    this.#engine = engine;
    this.#host.replaceChildren(engine.canvas);
    this.#resizes.observe(this.#host);
    this.rebuild();
  }

  close(): void {
    this.#isClosed = true;
    this.#resizes.disconnect();
    this.#empty();
    // The canvas keeps its last frame, which the next screen must not show.
    if (this.#engine) this.#engine.canvas.width = 0;
    this.#engine?.clock.stop();
    this.#engine = undefined;
    releaseEngine(this.#listener);
  }

  rebuild(): void {
    const engine = this.#engine;
    if (!engine || this.#host.clientWidth === 0 || this.#host.clientHeight === 0) return;
    this.#empty();
    this.width = this.#host.clientWidth;
    this.height = this.#host.clientHeight;
    engine.screen.resolution = engine.screen.viewport = { width: this.width, height: this.height };
    engine.screen.applyResolutionAndViewport();
    this.centreOn({ x: this.width / 2, y: this.height / 2 });
    this.#content.build();
    // Resizing blanks the canvas, so this frame cannot wait.
    engine.clock.stop();
    engine.clock.start();
  }

  /** Moves the camera. Until it is moved, the stage's coordinates are those of its element. */
  centreOn({ x, y }: { x: number; y: number }, zoom = 1): void {
    if (!this.#engine) return;
    const { camera } = this.#engine.currentScene;
    camera.pos = vec(x, y);
    camera.zoom = zoom;
  }

  /** Gives an element's box in the stage's coordinates. */
  boxOf(element: Element): DOMRect {
    const origin = this.#host.getBoundingClientRect();
    const { x, y, width, height } = element.getBoundingClientRect();
    return new DOMRect(x - origin.x, y - origin.y, width, height);
  }

  /** Gives the picture of this name, and paints it the first time that it is asked for. */
  picture(name: string, width: number, height: number, painter: Painter, density?: number): Picture {
    const picture = this.#pictures.get(name) ?? new Picture(width, height, painter, density);
    this.#pictures.set(name, picture);
    return picture;
  }

  /** Frees a picture that will not be shown again. */
  discard(name: string): void {
    const picture = this.#pictures.get(name);
    if (!picture) return;
    const graphics = this.#engine?.graphicsContext;
    if (graphics instanceof ExcaliburGraphicsContextWebGL) graphics.textureLoader.delete(picture.bitmap);
    // iOS limits the memory of all canvases together, and counts one until it is collected.
    picture.bitmap.width = picture.bitmap.height = 1;
    this.#pictures.delete(name);
  }

  add(picture: Picture, placing: { pos?: Vector; anchor?: Vector; z?: number }): Actor {
    const actor = new Actor(placing);
    actor.graphics.use(picture);
    this.#engine?.currentScene.add(actor);
    this.wake();
    return actor;
  }

  remove(actor: Actor): void {
    actor.scene?.world.remove(actor, false);
    this.wake();
  }

  /** `duration` is in milliseconds at normal speed. */
  animate(duration: number, step: (progress: number) => void = () => {}): Promise<void> {
    const played = this.#timeline.play(this.#engine ? duration * this.animation.pace() : 0, step);
    this.wake();
    return played;
  }

  skip(): void {
    this.#timeline.finishAll();
  }

  /** Asks for at least one more frame. */
  wake(): void {
    this.#wakeRequest ||= requestAnimationFrame(() => {
      this.#wakeRequest = 0;
      this.#engine?.clock.start();
    });
  }

  #empty(): void {
    this.#timeline.finishAll();
    if (this.#engine) {
      this.#engine.currentScene.clear(false);
      releaseBitmaps(this.#engine);
      // The engine goes on to other screens.
      this.#engine.currentScene.backgroundColor = undefined;
      this.#engine.timescale = 1;
    }
    for (const name of this.#pictures.keys()) this.discard(name);
  }
}
