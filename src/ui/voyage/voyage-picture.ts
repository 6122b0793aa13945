import { INK, PANEL } from '../../scenes/palette.ts';
import { loadDrawing } from '../../scenes/picture.ts';
import type { Voyage } from '../../series/voyage/state.ts';
import { spriteOf } from '../monsters/looks.tsx';
import { endingBackdrop, spriteOfRelic, stopSprite } from './sprites.ts';

const [WIDTH, HEIGHT] = [1080, 1080];
const SCENE_HEIGHT = 560;
const MARGIN = 40;
const STOPS_A_ROW = 9;

/** Draws sprites side by side in the middle, as large as `size` where they fit. */
async function paintRow(
  context: CanvasRenderingContext2D,
  sprites: string[],
  top: number,
  size: number,
): Promise<void> {
  const each = Math.min(size, (WIDTH - 2 * MARGIN) / sprites.length);
  for (const [place, drawing] of (await Promise.all(sprites.map(loadDrawing))).entries())
    context.drawImage(drawing, (WIDTH - each * sprites.length) / 2 + each * place, top + size - each, each, each);
}

/** The crew on a backdrop, and under it two lines of words, the relics and the route. */
export async function paintVoyage(voyage: Voyage, [title, result]: [string, string]): Promise<Blob> {
  const { crew, relics, chart, route } = voyage;
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no memory left for pictures.');
  const backdrop = await loadDrawing(endingBackdrop(voyage));
  const width = (SCENE_HEIGHT * backdrop.width) / backdrop.height;
  context.drawImage(backdrop, Math.min(0, (WIDTH - width) / 2), 0, Math.max(WIDTH, width), SCENE_HEIGHT);
  await paintRow(
    context,
    crew.map(({ species }) => spriteOf(species)),
    SCENE_HEIGHT - 330,
    320,
  );
  context.fillStyle = PANEL;
  context.fillRect(0, SCENE_HEIGHT, WIDTH, HEIGHT);
  context.fillStyle = INK;
  context.fillRect(0, SCENE_HEIGHT, WIDTH, 8);
  context.textAlign = 'center';
  for (const [words, size, baseline] of [
    [result, 54, 80],
    [title, 36, 134],
  ] as const) {
    context.font = `${size}px "Lilita One"`;
    context.fillText(words, WIDTH / 2, SCENE_HEIGHT + baseline, WIDTH - 2 * MARGIN);
  }
  await paintRow(context, relics.map(spriteOfRelic), SCENE_HEIGHT + 156, 90);
  const stops = route.map((lane, leg) => stopSprite(chart[leg][lane]));
  const half = stops.length > STOPS_A_ROW ? Math.ceil(stops.length / 2) : stops.length;
  await paintRow(context, stops.slice(0, half), SCENE_HEIGHT + 264, 110);
  await paintRow(context, stops.slice(half), SCENE_HEIGHT + 384, 110);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture could not be made.')))),
  );
}
