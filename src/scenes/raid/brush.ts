/** Fills a shape, moved down by `drop` to give what is painted over it an edge. */
export function fill(context: CanvasRenderingContext2D, shape: Path2D, colour: string, drop = 0): void {
  context.translate(0, drop);
  context.fillStyle = colour;
  context.fill(shape);
  context.translate(0, -drop);
}

export function stroke(
  context: CanvasRenderingContext2D,
  shape: Path2D,
  colour: string,
  width: number,
  { drop = 0, dashes = [] }: { drop?: number; dashes?: number[] } = {},
): void {
  context.translate(0, drop);
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke(shape);
  context.setLineDash([]);
  context.translate(0, -drop);
}

export function oval(x: number, y: number, across: number, down = across): Path2D {
  const shape = new Path2D();
  shape.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  return shape;
}

export function roundBox(left: number, top: number, width: number, height: number, radius: number): Path2D {
  const shape = new Path2D();
  shape.roundRect(left, top, width, height, radius);
  return shape;
}
