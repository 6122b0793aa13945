import { Vector, vec } from 'excalibur';
import { TICKS_A_SECOND } from '../../ecs/raid/figures.ts';
import type { Spot } from '../../ecs/raid/grid.ts';
import type { UnitView, ZoneView } from '../../ecs/raid/view.ts';
import { DANGER, ELECTRIC, INK, PANEL } from '../palette.ts';
import { thereAndBack } from '../timeline.ts';
import { fill, oval, roundBox, stroke } from './brush.ts';
import type { Marker, VillageContents } from './contents.ts';
import { centreOf, type DrawContext, type Graphics, stamp } from './draw-context.ts';
import { spellMark } from './missiles.ts';
import { unitScale } from './sizes.ts';

const ZONE_COLOURS = { rage: '#A04DF5', heal: '#3DDB6B' };

function drawMarker(graphics: Graphics, { pictures }: DrawContext, marker: Marker): void {
  const { row, column, rows, columns, isDashed } = marker;
  const picture = pictures.shape(`marker ${rows} ${columns} ${isDashed}`, columns + 0.3, rows + 0.3, (context) => {
    const shape = roundBox(-columns / 2, -rows / 2, columns, rows, 0.3);
    const dashes = isDashed ? [0.4, 0.4] : [];
    fill(context, shape, isDashed ? '#ffd43b1c' : '#ffd43b50');
    stroke(context, shape, `${INK}B0`, 0.2, { dashes });
    stroke(context, shape, ELECTRIC, 0.1, { dashes });
  });
  stamp(graphics, picture, { x: column + columns / 2, y: row + rows / 2 });
}

/** A spell's circle has its bottle in the middle and its marks rising from it, and fades in its last second. */
function drawZone(graphics: Graphics, draw: DrawContext, { spell, at, ticks }: ZoneView, reach: number): void {
  const { pictures, clock } = draw;
  const [centre, radius, colour] = [centreOf(at), reach + 0.4, ZONE_COLOURS[spell]];
  const circle = pictures.shape(`zone ${spell} ${reach}`, 2 * radius + 0.4, 2 * radius + 0.4, (context) => {
    const glow = context.createRadialGradient(0, 0, radius * 0.55, 0, 0, radius);
    glow.addColorStop(0, `${colour}10`);
    glow.addColorStop(1, `${colour}68`);
    context.fillStyle = glow;
    context.fill(oval(0, 0, radius));
    stroke(context, oval(0, 0, radius), colour, 0.3);
    stroke(context, oval(0, 0, radius), '#FFFFFF', 0.1);
    stroke(context, oval(0, 0, radius - 0.55), '#FFFFFFA0', 0.1, { dashes: [0.6, 0.5] });
  });
  const opacity = Math.min(1, ticks / TICKS_A_SECOND);
  stamp(graphics, circle, centre, { opacity, rotation: clock / 2500 });
  stamp(graphics, pictures.sprite(spell, 1.6), centre, { opacity: opacity * 0.7 });
  for (let index = 0; index < 9; index++) {
    const progress = (clock / 1300 + index * 0.37) % 1;
    const from = centre.add(Vector.fromAngle(index * 2.4).scale(radius * 0.3 * Math.sqrt(index + 1)));
    stamp(graphics, spellMark(draw, spell), from.sub(vec(0, progress)), {
      scale: 1.2 * opacity * thereAndBack(progress),
    });
  }
}

function drawGate(graphics: Graphics, { pictures, cell }: DrawContext, at: Vector, number: number, size: number): void {
  const label = pictures.shape(`gate ${number}`, 1.4, 1.4, (context) => {
    // Browsers draw no text as small as a cell's own units would make it.
    context.scale(1 / 32, 1 / 32);
    Object.assign(context, { font: '32px "Lilita One"', textAlign: 'center', textBaseline: 'middle', lineWidth: 8 });
    Object.assign(context, { strokeStyle: INK, fillStyle: PANEL });
    context.strokeText(String(number), 0, 0);
    context.fillText(String(number), 0, 0);
  });
  const scale = size * Math.max(1, 13 / cell);
  stamp(graphics, pictures.sprite('gate', 2), at.sub(vec(0, 0.3 * scale)), { scale });
  stamp(graphics, label, at.add(vec(0, 0.1 * scale)), { scale });
}

/** What lies on the ground, under all that stands. */
export function drawGroundMarks(graphics: Graphics, draw: DrawContext, contents: VillageContents): void {
  const { figures, zones = [], markers, showsGates = true } = contents;
  // A shaped isle has little room to spare, and any of its shore will do for a landing.
  const gateSize = figures.outline ? 0.62 : 1;
  if (showsGates)
    for (const [index, gate] of figures.gates.entries()) drawGate(graphics, draw, centreOf(gate), index + 1, gateSize);
  for (const zone of zones) drawZone(graphics, draw, zone, figures.aimedSpells?.reach ?? 0);
  for (const marker of markers) drawMarker(graphics, draw, marker);
}

/** The flag is taken away as the hero comes up to it, since it would hide him. */
function isOnTheWay(hero: UnitView | undefined, [row, column]: Spot): boolean {
  return hero !== undefined && hero.health > 0 && Math.hypot(hero.row - row, hero.column - column) > 1.5;
}

/** What must be seen even on a building. */
export function drawTopMarks(graphics: Graphics, draw: DrawContext, contents: VillageContents): void {
  const { pictures, clock } = draw;
  const { breaches = [], errand, cursor, units } = contents;
  const scale = unitScale(draw.cell);
  for (const spot of breaches) {
    const breach = pictures.shape('breach', 1.1, 1.1, (context) => {
      fill(context, oval(0, 0, 0.52), INK);
      fill(context, oval(0, 0, 0.44), DANGER);
      stroke(context, new Path2D('M-.18-.18L.18.18M.18-.18L-.18.18'), PANEL, 0.13);
    });
    stamp(graphics, breach, centreOf(spot), { scale: Math.sqrt(scale) });
  }
  if (errand && isOnTheWay(units[0], errand)) {
    const wave = { scale, stands: true, rotation: 0.06 * Math.sin(clock / 180) };
    stamp(graphics, pictures.sprite('flag', 1.5), centreOf(errand), wave);
  }
  if (cursor) {
    const corners = pictures.shape('cursor', 1.8, 1.8, (context) => {
      const shape = new Path2D('M-.7-.3V-.7H-.3M.3-.7H.7V-.3M.7.3V.7H.3M-.3.7H-.7V.3');
      stroke(context, shape, INK, 0.32);
      stroke(context, shape, '#FFFFFF', 0.16);
    });
    stamp(graphics, corners, centreOf(cursor), { scale: Math.sqrt(scale) });
  }
}
