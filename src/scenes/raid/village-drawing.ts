import type { RaidEvent } from '../../ecs/raid/events.ts';
import type { StructureView } from '../../ecs/raid/view.ts';
import type { Stage } from '../stage.ts';
import type { Camera } from './camera.ts';
import { isSameIsle, type VillageContents } from './contents.ts';
import { addLayer, type DrawContext, LAYERS } from './draw-context.ts';
import type { Drawings } from './drawings.ts';
import { Effects } from './effects.ts';
import { showEvent } from './event-effects.ts';
import { LAND_LOOKS } from './lands.ts';
import { MapPictures } from './map-pictures.ts';
import { drawGroundMarks, drawTopMarks } from './marks.ts';
import { drawInspectedRange, drawRanges } from './ranges.ts';
import { Ruins } from './ruins.ts';
import { landStar } from './star.ts';
import { Terrain } from './terrain.ts';
import { Tokens } from './tokens.ts';

/** The raid counts as running for this long after a tick, in milliseconds of its own time. */
const RUNNING_MS = 250;

function isSamePlace(one: StructureView, other: StructureView | undefined): boolean {
  return one.kind === other?.kind && one.row === other.row && one.column === other.column;
}

/** All that is on the stage for one village. It is thrown away whenever the stage is emptied. */
export class VillageDrawing {
  readonly #draw: DrawContext;
  readonly #drawings: Drawings;
  readonly #camera: Camera;
  readonly #terrain: Terrain;
  readonly #ruins: Ruins;
  readonly #tokens: Tokens;
  #shown: VillageContents | undefined;
  #sinceTick = RUNNING_MS;

  constructor(stage: Stage, drawings: Drawings, camera: Camera) {
    const [pictures, effects] = [new MapPictures(stage, drawings), new Effects(stage)];
    const { cell, view } = camera;
    const reducesMotion = stage.animation.reducesMotion();
    const draw = { stage, pictures, effects, look: LAND_LOOKS.beach, cell, view, clock: 0, reducesMotion };
    [this.#draw, this.#drawings, this.#camera] = [draw, drawings, camera];
    pictures.sharpen(camera.finalCell);
    this.#terrain = new Terrain(draw);
    this.#ruins = new Ruins(draw);
    this.#tokens = new Tokens(draw);
    const layers = [
      [LAYERS.ranges, drawRanges],
      [LAYERS.marks, drawGroundMarks],
      [LAYERS.flying - 1, drawInspectedRange],
      [LAYERS.bars + 0.5, drawTopMarks],
    ] as const;
    for (const [z, drawLayer] of layers)
      addLayer(stage, z, (graphics) => this.#shown && drawLayer(graphics, draw, this.#shown));
  }

  /** `elapsed` is in milliseconds of the raid's own time. Returns whether another frame is needed. */
  move(contents: VillageContents, events: RaidEvent[], elapsed: number): boolean {
    const [draw, camera] = [this.#draw, this.#camera];
    Object.assign(draw, { cell: camera.cell, view: camera.view, reducesMotion: draw.stage.animation.reducesMotion() });
    draw.effects.advance(elapsed);
    if (contents !== this.#shown) this.#show(contents, this.#shown);
    for (const event of events) showEvent(draw, this.#tokens, event);
    const isRunning = this.#sinceTick < RUNNING_MS && !draw.reducesMotion;
    this.#sinceTick += elapsed;
    if (isRunning) draw.clock += elapsed;
    const wants = [this.#tokens.move(elapsed), draw.effects.isBusy, draw.pictures.sharpen(camera.finalCell)];
    const middle = camera.toMap({ x: draw.stage.width / 2, y: draw.stage.height / 2 });
    const { x, y } = draw.effects.tremor;
    draw.stage.centreOn({ x: middle.x + x, y: middle.y + y }, camera.cell);
    return isRunning || wants.includes(true);
  }

  #show(contents: VillageContents, before: VillageContents | undefined): void {
    this.#shown = contents;
    this.#terrain.showsBorder = contents.showsBorder ?? false;
    this.#showStructures(contents, before);
    this.#tokens.showUnits(contents);
    if (!before) return;
    if (contents.ticks !== before.ticks) this.#sinceTick = 0;
    for (let star = (before.stars ?? 0) + 1; star <= (contents.stars ?? 0); star++)
      landStar(this.#draw, this.#drawings.star, star, this.#camera.insets.top);
  }

  /** Most ticks change few structures or none, so only what differs is brought up to date. */
  #showStructures(contents: VillageContents, before: VillageContents | undefined): void {
    const { structures, land = 'beach' } = contents;
    const old = before?.structures ?? [];
    const isRebuilt =
      !before ||
      !isSameIsle(contents, before) ||
      structures.length !== old.length ||
      !structures.every((structure, index) => isSamePlace(structure, old[index]));
    const hurt = isRebuilt ? structures : structures.filter(({ health }, index) => health !== old[index].health);
    this.#draw.look = LAND_LOOKS[land];
    if (isRebuilt) this.#terrain.lay(contents);
    if (isRebuilt || hurt.some(({ health }) => health === 0)) {
      this.#tokens.showLayout(contents);
      this.#ruins.show(contents);
    }
    if (isRebuilt || hurt.some(({ kind }) => kind === 'wall')) this.#tokens.showWalls(contents);
    if (isRebuilt || hurt.some(({ kind }) => kind !== 'wall')) this.#tokens.showBuildings(contents);
  }
}
