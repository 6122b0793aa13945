import { type ExcaliburGraphicsContext, Graphic, ImageSourceAttributeConstants } from 'excalibur';
import { PIXEL_RATIO } from './engine.ts';

export type Painter = (context: CanvasRenderingContext2D) => void;

/** A graphic painted once, at the size at which it is shown: SVG scaled on the graphics card blurs or goes jagged. */
export class Picture extends Graphic {
  readonly bitmap: HTMLCanvasElement = document.createElement('canvas');
  #painter: Painter;
  /** The bitmap's size, which is slow to read from it in every frame. */
  #pixels = { width: 0, height: 0 };

  /** `density` is the bitmap's pixels for each unit of the width and height. */
  constructor(width: number, height: number, painter: Painter, density = PIXEL_RATIO) {
    super({ width, height });
    this.#painter = painter;
    this.setDensity(density);
  }

  setDensity(density: number): void {
    const [width, height] = [this.width, this.height].map((side) => Math.max(1, Math.ceil(side * density)));
    if (width === this.#pixels.width && height === this.#pixels.height) return;
    this.#pixels = { width, height };
    Object.assign(this.bitmap, this.#pixels);
    this.repaint(this.#painter);
  }

  repaint(painter: Painter): void {
    this.#painter = painter;
    const context = this.bitmap.getContext('2d');
    if (!context) throw new Error('The browser has no memory left for pictures.');
    context.setTransform(this.bitmap.width / this.width, 0, 0, this.bitmap.height / this.height, 0, 0);
    context.clearRect(0, 0, this.width, this.height);
    context.beginPath();
    context.lineJoin = 'round';
    context.lineCap = 'round';
    painter(context);
    this.bitmap.setAttribute(ImageSourceAttributeConstants.ForceUpload, 'true');
  }

  drawIn(context: ExcaliburGraphicsContext, x: number, y: number, width: number, height: number): void {
    context.drawImage(this.bitmap, 0, 0, this.#pixels.width, this.#pixels.height, x, y, width, height);
  }

  protected _drawImage(context: ExcaliburGraphicsContext, x: number, y: number): void {
    this.drawIn(context, x, y, this.width, this.height);
  }

  clone(): Picture {
    return new Picture(this.width, this.height, (context) =>
      context.drawImage(this.bitmap, 0, 0, this.width, this.height),
    );
  }
}

const drawings = new Map<string, Promise<HTMLImageElement>>();

export function loadDrawing(url: string): Promise<HTMLImageElement> {
  const drawing =
    drawings.get(url) ??
    new Promise((resolve, reject) => {
      const image = new Image();
      image.onload = () => resolve(image);
      image.onerror = () => {
        drawings.delete(url);
        reject(new Error(`The picture ${url} could not be loaded.`));
      };
      image.src = url;
    });
  drawings.set(url, drawing);
  return drawing;
}
