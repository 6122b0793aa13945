import { type Actor, Vector, vec } from 'excalibur';
import type { RaidEvent } from '../../ecs/raid/events.ts';
import { COLUMNS, ROWS, type Spot } from '../../ecs/raid/grid.ts';
import type { StructureView, UnitView } from '../../ecs/raid/view.ts';
import { INK } from '../palette.ts';
import { loadDrawing, type Picture } from '../picture.ts';
import { Stage, type StageContent } from '../stage.ts';
import type { AnimationSettings } from '../timeline.ts';
import { Camera, MARGIN } from './camera.ts';
import { showEvent } from './event-effects.ts';
import { type Ground, paintGround } from './ground.ts';
import { buildingDrawnAt } from './hit-test.ts';
import { RAID_SPRITES, raidSprite } from './sprites.ts';
import { type DrawContext, LAYERS, StructureToken, UnitToken } from './tokens.ts';

/** A rectangle of cells marked on the ground: the Queen's aim, or the editor's cursor. */
export interface Marker {
  row: number;
  column: number;
  rows: number;
  columns: number;
  /** An outline alone, which sets it apart from the first marker. */
  isDashed?: boolean;
}

export interface VillageContents extends Ground {
  units: UnitView[];
  markers: Marker[];
}

function keyOf({ kind, row, column }: StructureView): string {
  return `${kind} ${row} ${column}`;
}

/** Draws a village, in a raid or in the editor. */
export class VillageScene implements StageContent {
  readonly stage: Stage;
  readonly camera = new Camera();
  /** While zoomed, the camera keeps the hero in the middle. */
  followsHero = false;
  #contents: VillageContents | undefined;
  #drawings: Record<string, HTMLImageElement> = {};
  #draw: DrawContext | undefined;
  #ground: { picture: Picture; painted: string } | undefined;
  #structures = new Map<string, StructureToken>();
  #units: UnitToken[] = [];
  #markers: Actor[] = [];
  #isStale = true;
  #lastFrame = 0;

  constructor(host: HTMLElement, animation: AnimationSettings) {
    this.stage = new Stage(host, this, animation);
  }

  /** `monsters` gives the address of each monster's drawing, by the name of its sprite. */
  async open(monsters: [string, string][]): Promise<void> {
    const sprites = [
      ...RAID_SPRITES.map((name) => [name, raidSprite(name)]),
      ...monsters.map(([name, url]) => [`monster ${name}`, url]),
    ];
    const loading = sprites.map(async ([name, url]) => [name, await loadDrawing(url)]);
    this.#drawings = Object.fromEntries(await Promise.all(loading));
    await this.stage.open();
  }

  show(contents: VillageContents): void {
    this.#contents = contents;
    this.#isStale = true;
    this.stage.wake();
  }

  showEvents(events: RaidEvent[]): void {
    const units = this.#contents?.units ?? [];
    const living = this.#units.filter((_, index) => units[index]?.health > 0).map(({ at }) => at);
    for (const event of events) {
      if (this.#draw) showEvent(this.#draw, event, living);
      if (event.kind !== 'shot') continue;
      const index = units.findIndex(
        ({ kind, row, column, health }) =>
          health > 0 && kind === event.by && row === event.from[0] && column === event.from[1],
      );
      this.#units[index]?.lunge(performance.now());
    }
  }

  /** Zooms about a point of the stage. With no point, the camera follows the hero. */
  zoomBy(steps: number, about?: { x: number; y: number }): void {
    this.followsHero = !about;
    if (this.camera.zoomBy(steps, about)) this.stage.rebuild();
  }

  /** A cell of the building that is drawn at a point of the stage. */
  buildingAt({ x, y }: { x: number; y: number }): Spot | undefined {
    const { camera } = this;
    return this.#contents && buildingDrawnAt(this.#contents, this.#drawings, camera.cell, camera.pointAt(x, y));
  }

  panBy(x: number, y: number): void {
    this.followsHero = false;
    this.camera.panBy(x, y);
    this.stage.wake();
  }

  build(): void {
    const { stage, camera } = this;
    camera.fit(stage.width, stage.height);
    const { cell } = camera;
    const sprite = (name: string, width: number): Picture => {
      const height = (width * this.#drawings[name].height) / this.#drawings[name].width;
      return stage.picture(`${name} ${width}`, width, height, (context) =>
        context.drawImage(this.#drawings[name], 0, 0, width, height),
      );
    };
    this.#draw = { stage, cell, sprite };
    this.#ground = {
      picture: stage.picture('ground', (COLUMNS + 2 * MARGIN) * cell, (ROWS + 2 * MARGIN) * cell, () => {}),
      painted: '',
    };
    stage.add(this.#ground.picture, {
      pos: vec(-MARGIN * cell, -MARGIN * cell),
      anchor: Vector.Zero,
      z: LAYERS.ground,
    });
    this.#structures = new Map();
    this.#units = [];
    this.#markers = [];
    this.#isStale = true;
  }

  move(now: number): boolean {
    if (this.#isStale && this.#draw && this.#contents) this.#redraw(this.#draw, this.#contents);
    const elapsed = Math.min(100, now - this.#lastFrame) / this.stage.animation.pace();
    this.#lastFrame = now;
    const isMoving = this.#units.map((token) => token.move(now, elapsed)).includes(true);
    const hero = this.#units.at(0)?.at;
    if (hero && this.followsHero) this.camera.lookAt(hero.y / this.camera.cell, hero.x / this.camera.cell);
    this.stage.centreOn(this.camera.centre);
    return isMoving;
  }

  #redraw(draw: DrawContext, contents: VillageContents): void {
    this.#isStale = false;
    const { figures, structures, units } = contents;
    const standing = new Map(
      structures.filter(({ health }) => health > 0).map((structure) => [keyOf(structure), structure]),
    );
    for (const [key, token] of this.#structures) {
      if (standing.has(key)) continue;
      token.remove();
      this.#structures.delete(key);
    }
    for (const [key, structure] of standing) {
      const token =
        this.#structures.get(key) ?? new StructureToken(draw, structure, figures.structures[structure.kind]);
      this.#structures.set(key, token);
      token.showHealth(structure.health / figures.structures[structure.kind].health);
    }
    for (const [index, unit] of units.entries()) {
      this.#units[index] ??= new UnitToken(draw, unit, index);
      this.#units[index].show(unit);
    }
    this.#paintGround(draw, contents);
    for (const [index, actor] of this.#markers.entries()) actor.graphics.isVisible = index < contents.markers.length;
    for (const [index, marker] of contents.markers.entries()) this.#mark(draw, marker, index);
  }

  #paintGround({ cell, sprite }: DrawContext, contents: VillageContents): void {
    const looks = contents.structures.map(
      (each) => keyOf(each) + Math.ceil((2 * each.health) / contents.figures.structures[each.kind].health),
    );
    const painted = `${contents.showsRanges} ${looks}`;
    if (!this.#ground || this.#ground.painted === painted) return;
    this.#ground.painted = painted;
    this.#ground.picture.repaint((context) => {
      context.translate(MARGIN * cell, MARGIN * cell);
      paintGround(context, contents, cell, (name, width) => sprite(name, width).bitmap);
    });
  }

  #mark({ stage, cell }: DrawContext, marker: Marker, index: number): void {
    const [width, height] = [marker.columns * cell + 4, marker.rows * cell + 4];
    const picture = stage.picture(`marker ${width} ${height} ${marker.isDashed}`, width, height, (context) => {
      context.roundRect(2, 2, width - 4, height - 4, 4);
      context.fillStyle = marker.isDashed ? '#ffd43b24' : '#ffd43b60';
      context.setLineDash(marker.isDashed ? [6, 6] : []);
      context.fill();
      context.strokeStyle = INK;
      context.lineWidth = 2;
      context.stroke();
    });
    this.#markers[index] ??= stage.add(picture, { anchor: Vector.Zero, z: LAYERS.aim });
    this.#markers[index].graphics.use(picture);
    this.#markers[index].pos = vec(marker.column * cell - 2, marker.row * cell - 2);
  }
}
