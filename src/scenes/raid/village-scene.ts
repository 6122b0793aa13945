import { type Actor, Vector, vec } from 'excalibur';
import type { RaidEvent } from '../../ecs/raid/events.ts';
import { COLUMNS, ROWS } from '../../ecs/raid/figures.ts';
import type { StructureView, UnitView } from '../../ecs/raid/view.ts';
import { INK } from '../palette.ts';
import { loadDrawing, type Picture } from '../picture.ts';
import { type Scenery, Stage } from '../stage.ts';
import type { Tempo } from '../timeline.ts';
import { Camera, MARGIN } from './camera.ts';
import { setOff } from './fireworks.ts';
import { type Ground, paintGround } from './ground.ts';
import { RAID_SPRITES, raidSprite } from './sprites.ts';
import { LAYERS, StructureToken, type Studio, UnitToken } from './tokens.ts';

/** A rectangle of cells marked on the ground: the Queen's aim, or the editor's cursor. */
export interface Marker {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

export interface VillageSight extends Ground {
  units: UnitView[];
  marker: Marker | null;
}

function keyOf({ kind, row, column }: StructureView): string {
  return `${kind} ${row} ${column}`;
}

/** A village, in a raid or in the editor. */
export class VillageScene implements Scenery {
  readonly stage: Stage;
  readonly camera = new Camera();
  /** While zoomed, the camera keeps the hero in the middle. */
  followsHero = false;
  #sight: VillageSight | undefined;
  #drawings: Record<string, HTMLImageElement> = {};
  #studio: Studio | undefined;
  #ground: { picture: Picture; painted: string } | undefined;
  #structures = new Map<string, StructureToken>();
  #units: UnitToken[] = [];
  #marker: Actor | undefined;
  #isStale = true;
  #lastFrame = 0;

  constructor(host: HTMLElement, tempo: Tempo) {
    this.stage = new Stage(host, this, tempo);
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

  show(sight: VillageSight): void {
    this.#sight = sight;
    this.#isStale = true;
    this.stage.wake();
  }

  perform(events: RaidEvent[]): void {
    const units = this.#sight?.units ?? [];
    const living = this.#units.filter((_, age) => units[age]?.health > 0).map(({ at }) => at);
    for (const event of events) {
      if (this.#studio) setOff(this.#studio, event, living);
      if (event.kind !== 'shot') continue;
      const age = units.findIndex(
        ({ kind, row, column, health }) =>
          health > 0 && kind === event.by && row === event.from[0] && column === event.from[1],
      );
      this.#units[age]?.lunge(performance.now());
    }
  }

  /** About a point of the stage or, with none, on the hero. */
  zoomBy(steps: number, about?: { x: number; y: number }): void {
    this.followsHero = !about;
    if (this.camera.zoomBy(steps, about)) this.stage.rebuild();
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
    this.#studio = { stage, cell, sprite };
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
    this.#marker = undefined;
    this.#isStale = true;
  }

  move(now: number): boolean {
    if (this.#isStale && this.#studio && this.#sight) this.#restage(this.#studio, this.#sight);
    const elapsed = Math.min(100, now - this.#lastFrame) / this.stage.tempo.pace();
    this.#lastFrame = now;
    const isMoving = this.#units.map((token) => token.move(now, elapsed)).includes(true);
    const hero = this.#units.at(0)?.at;
    if (hero && this.followsHero) this.camera.lookAt(hero.y / this.camera.cell, hero.x / this.camera.cell);
    this.stage.centreOn(this.camera.centre);
    return isMoving;
  }

  #restage(studio: Studio, sight: VillageSight): void {
    this.#isStale = false;
    const { figures, structures, units } = sight;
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
        this.#structures.get(key) ?? new StructureToken(studio, structure, figures.structures[structure.kind]);
      this.#structures.set(key, token);
      token.showHealth(structure.health / figures.structures[structure.kind].health);
    }
    for (const [age, unit] of units.entries()) {
      this.#units[age] ??= new UnitToken(studio, unit, age);
      this.#units[age].show(unit);
    }
    this.#paintGround(studio, sight);
    this.#mark(studio, sight.marker);
  }

  #paintGround({ cell, sprite }: Studio, sight: VillageSight): void {
    const looks = sight.structures.map(
      (each) => keyOf(each) + Math.ceil((2 * each.health) / sight.figures.structures[each.kind].health),
    );
    const painted = `${sight.showsRanges} ${looks}`;
    if (!this.#ground || this.#ground.painted === painted) return;
    this.#ground.painted = painted;
    this.#ground.picture.repaint((context) => {
      context.translate(MARGIN * cell, MARGIN * cell);
      paintGround(context, sight, cell, (name, width) => sprite(name, width).bitmap);
    });
  }

  #mark({ stage, cell }: Studio, marker: Marker | null): void {
    if (this.#marker) this.#marker.graphics.isVisible = marker !== null;
    if (!marker) return;
    const [width, height] = [marker.columns * cell + 4, marker.rows * cell + 4];
    const picture = stage.picture(`marker ${width} ${height}`, width, height, (context) => {
      context.roundRect(2, 2, width - 4, height - 4, 4);
      context.fillStyle = '#ffd43b60';
      context.fill();
      context.strokeStyle = INK;
      context.lineWidth = 2;
      context.stroke();
    });
    this.#marker ??= stage.add(picture, { anchor: Vector.Zero, z: LAYERS.aim });
    this.#marker.graphics.use(picture);
    this.#marker.pos = vec(marker.column * cell - 2, marker.row * cell - 2);
  }
}
