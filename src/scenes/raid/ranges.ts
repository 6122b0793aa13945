import { Color, Vector } from 'excalibur';
import type { StructureKind } from '../../ecs/raid/figures.ts';
import type { StructureView } from '../../ecs/raid/view.ts';
import { PANEL } from '../palette.ts';
import { fill, oval } from './brush.ts';
import type { VillageContents } from './contents.ts';
import { centreOf, type DrawContext, type Graphics, stamp } from './draw-context.ts';

const RING_COLOURS: Partial<Record<StructureKind, string>> = {
  tower: '#7C4FD0',
  harpoon: '#0F6FC4',
  mortar: '#434A68',
  ballista: '#A8560F',
  trap: '#D9482B',
  barrel: '#D9482B',
};
const CANNON_RING = '#B92F48';
/** A ring lies this far beyond the middle of the last cell that is in reach. */
const BEYOND = 0.3;

/** Only a bold ring is tinted, since many tints would hide the ground. The ring of one that hits flyers is beaded. */
function drawRange(
  graphics: Graphics,
  draw: DrawContext,
  structure: StructureView,
  { figures }: VillageContents,
  isBold: boolean,
): void {
  const { weapon, explosion } = figures.structures[structure.kind];
  const colour = RING_COLOURS[structure.kind] ?? CANNON_RING;
  const centre = centreOf([structure.row, structure.column]);
  const [tint, line] = [Color.fromHex(colour + (isBold ? '40' : '00')), Color.fromHex(colour + (isBold ? 'ff' : '90'))];
  const thickness = (isBold ? 3 : 1.5) / draw.cell;
  if (explosion && isBold) {
    const side = 2 * explosion.reach + 1;
    graphics.drawRectangle(centre.sub(Vector.One.scale(side / 2)), side, side, tint, line, thickness);
  }
  if (!weapon) return;
  const radius = weapon.range + BEYOND;
  graphics.drawCircle(centre, radius, tint, line, thickness);
  if (weapon.blindSpot > 0)
    graphics.drawCircle(
      centre,
      weapon.blindSpot + BEYOND,
      Color.fromHex(PANEL + (isBold ? '90' : '00')),
      line,
      thickness,
    );
  if (!weapon.hitsAir) return;
  const bead = draw.pictures.shape(`bead ${colour}`, 0.4, 0.4, (context) => {
    fill(context, oval(0, 0, 0.19), colour);
    fill(context, oval(0, 0, 0.09), PANEL);
  });
  const count = weapon.range * (isBold ? 4 : 2);
  for (let index = 0; index < count; index++) {
    const at = centre.add(Vector.fromAngle((2 * Math.PI * index) / count).scale(radius));
    stamp(graphics, bead, at, { scale: (isBold ? 22 : 14) / Math.min(22, draw.cell) });
  }
}

export function drawRanges(graphics: Graphics, draw: DrawContext, contents: VillageContents): void {
  const { structures, showsRanges, inspected } = contents;
  if (!showsRanges && !inspected) return;
  for (const structure of structures) {
    const isInspected = structure.row === inspected?.[0] && structure.column === inspected[1];
    if (structure.health > 0 && (showsRanges || isInspected))
      drawRange(graphics, draw, structure, contents, isInspected);
  }
}
