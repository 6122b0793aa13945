import { Color, DisplayMode, Engine, Flags, PointerScope, PointerSystem, ScrollPreventionMode } from 'excalibur';

/** The ratio is capped, since a higher one costs battery and looks no sharper. */
export const PIXEL_RATIO: number = Math.min(window.devicePixelRatio, 2);

export interface EngineListener {
  beforeFrame(): void;
  afterFrame(): void;
  /** Called when the graphics context is lost. The next call to `sharedEngine` gives a new engine. */
  lost(): void;
  failed(error: unknown): void;
}

let shared: Promise<Engine> | undefined;
let listener: EngineListener | undefined;

function hasGraphicsCard(): boolean {
  const context = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  const details = context?.getExtension('WEBGL_debug_renderer_info');
  const renderer = details ? String(context?.getParameter(details.UNMASKED_RENDERER_WEBGL)) : '';
  return context !== null && !/swiftshader|llvmpipe/i.test(renderer);
}

// WebGL drawn in software is several times slower than the 2D canvas.
if (!hasGraphicsCard()) Flags.useCanvasGraphicsContext();

async function startEngine(): Promise<Engine> {
  const engine = new Engine({
    canvasElement: document.createElement('canvas'),
    width: 1,
    height: 1,
    displayMode: DisplayMode.Fixed,
    pixelRatio: PIXEL_RATIO,
    backgroundColor: Color.Transparent,
    physics: false,
    // Excalibur's collector holds every bitmap, and lets none go once the engine has stopped. The stage frees them.
    garbageCollection: false,
    // Entities are drawn in order of z already. Sorting each picture again would only cost time.
    useDrawSorting: false,
    grabWindowFocus: false,
    pointerScope: PointerScope.Canvas,
    scrollPreventionMode: ScrollPreventionMode.None,
    suppressConsoleBootMessage: true,
    suppressPlayButton: true,
    handleContextLost() {
      engine.stop();
      engine.canvas.remove();
      shared = undefined;
      listener?.lost();
    },
    handleContextRestored() {},
  });
  // All input is taken in the DOM.
  engine.setInputEnabled(false);
  engine.onFatalException = (error) => listener?.failed(error);
  engine.on('preupdate', () => listener?.beforeFrame());
  engine.on('postframe', () => listener?.afterFrame());
  await engine.start();
  engine.stop();
  // Even with input off, this system would make the browser lay out the page in every frame.
  const { systemManager } = engine.currentScene.world;
  const pointers = systemManager.get(PointerSystem);
  if (pointers) systemManager.removeSystem(pointers);
  return engine;
}

/** A disposed engine leaks, so one lasts as long as the page and moves from screen to screen. */
export function sharedEngine(newListener: EngineListener): Promise<Engine> {
  listener = newListener;
  shared ??= startEngine();
  return shared;
}

/** Under WebGL, Excalibur holds on to every bitmap that it has drawn until it next flushes a sorted frame. */
export function releaseBitmaps({ graphicsContext }: Engine): void {
  graphicsContext.useDrawSorting = true;
  graphicsContext.flush();
  graphicsContext.useDrawSorting = false;
}

export function releaseEngine(oldListener: EngineListener): void {
  if (listener === oldListener) listener = undefined;
}
