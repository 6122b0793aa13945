import { type ExcaliburGraphicsContext, Graphic, ImageSourceAttributeConstants } from 'excalibur';
import { PIXEL_RATIO } from './engine.ts';

export type Painter = (context: CanvasRenderingContext2D) => void;

/** A graphic painted once, at the size at which it is shown: SVG scaled on the graphics card blurs or goes jagged. */
export class Picture extends Graphic {
  readonly bitmap: HTMLCanvasElement = document.createElement('canvas');

  constructor(width: number, height: number, painter: Painter) {
    super({ width, height });
    this.bitmap.width = Math.max(1, Math.ceil(width * PIXEL_RATIO));
    this.bitmap.height = Math.max(1, Math.ceil(height * PIXEL_RATIO));
    this.repaint(painter);
  }

  repaint(painter: Painter): void {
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

  protected _drawImage(context: ExcaliburGraphicsContext, x: number, y: number): void {
    context.drawImage(this.bitmap, 0, 0, this.bitmap.width, this.bitmap.height, x, y, this.width, this.height);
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
