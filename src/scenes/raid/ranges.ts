import { Color, Vector, vec } from 'excalibur';
import type { StructureKind } from '../../ecs/raid/figures.ts';
import type { StructureView } from '../../ecs/raid/view.ts';
import { PANEL } from '../palette.ts';
import { fill, oval } from './brush.ts';
import type { VillageContents } from './contents.ts';
import { centreOf, type DrawContext, type Graphics, stamp } from './draw-context.ts';
import { buildingPlace, buildingScale, FEET } from './sizes.ts';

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
/** With more defences than this, their rings are drawn faintly, or the tangle would hide the village. */
const MOST_PLAIN_RINGS = 10;

/** A ring's opacities in hexadecimal, its line and beads in pixels, and its beads for each cell of range. */
const RING_LOOKS = {
  bold: { tint: '30', blindTint: '70', line: 'ff', thickness: 3, beads: 4, beadSize: 22 },
  plain: { tint: '00', blindTint: '00', line: '90', thickness: 1.5, beads: 2, beadSize: 14 },
  faint: { tint: '00', blindTint: '00', line: '48', thickness: 1.5, beads: 0, beadSize: 0 },
};

/** The ring of a defence that hits flyers is beaded. */
function drawRange(
  graphics: Graphics,
  draw: DrawContext,
  structure: StructureView,
  { figures }: VillageContents,
  lookName: keyof typeof RING_LOOKS,
): void {
  const { weapon, explosion } = figures.structures[structure.kind];
  const look = RING_LOOKS[lookName];
  const colour = RING_COLOURS[structure.kind] ?? CANNON_RING;
  const centre = centreOf([structure.row, structure.column]);
  const [tint, line] = [Color.fromHex(colour + look.tint), Color.fromHex(colour + look.line)];
  const thickness = look.thickness / draw.cell;
  if (explosion && lookName === 'bold') {
    const side = 2 * explosion.reach + 1;
    graphics.drawRectangle(centre.sub(Vector.One.scale(side / 2)), side, side, tint, line, thickness);
  }
  if (!weapon) return;
  const radius = weapon.range + BEYOND;
  graphics.drawCircle(centre, radius, tint, line, thickness);
  if (weapon.blindSpot > 0)
    graphics.drawCircle(centre, weapon.blindSpot + BEYOND, Color.fromHex(PANEL + look.blindTint), line, thickness);
  if (!weapon.hitsAir) return;
  const bead = draw.pictures.shape(`bead ${colour}`, 0.4, 0.4, (context) => {
    fill(context, oval(0, 0, 0.19), colour);
    fill(context, oval(0, 0, 0.09), PANEL);
  });
  const count = weapon.range * look.beads;
  for (let index = 0; index < count; index++) {
    const at = centre.add(Vector.fromAngle((2 * Math.PI * index) / count).scale(radius));
    stamp(graphics, bead, at, { scale: look.beadSize / Math.min(22, draw.cell) });
  }
}

/** Every defence's ring, which lies on the ground. */
export function drawRanges(graphics: Graphics, draw: DrawContext, contents: VillageContents): void {
  if (!contents.showsRanges) return;
  const armed = contents.structures.filter(
    ({ kind, health }) => health > 0 && contents.figures.structures[kind].weapon,
  );
  for (const defence of armed)
    drawRange(graphics, draw, defence, contents, armed.length > MOST_PLAIN_RINGS ? 'faint' : 'plain');
}

/** The inspected defence is circled, and its ring lies over the walls and buildings, which would hide it. */
export function drawInspectedRange(graphics: Graphics, draw: DrawContext, contents: VillageContents): void {
  const { structures, inspected } = contents;
  const defence = inspected && structures.find(({ row, column }) => row === inspected[0] && column === inspected[1]);
  if (!defence || defence.health === 0) return;
  drawRange(graphics, draw, defence, contents, 'bold');
  const { width, feet } = buildingPlace(defence, contents);
  const size = width * buildingScale(contents.figures.structures[defence.kind], draw.cell);
  const middle = vec(feet.x, feet.y - size * (FEET.y - 0.55));
  graphics.drawCircle(middle, size * 0.6, Color.Transparent, Color.White, RING_LOOKS.bold.thickness / draw.cell);
}
