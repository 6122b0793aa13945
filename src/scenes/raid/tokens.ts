import type { Attacker } from '../../ecs/raid/events.ts';
import { COLUMNS, isLand, type Spot } from '../../ecs/raid/grid.ts';
import type { StructureView } from '../../ecs/raid/view.ts';
import { cellsOf } from '../../ecs/raid/village.ts';
import { BuildingToken } from './building-token.ts';
import type { Point } from './camera.ts';
import type { VillageContents } from './contents.ts';
import { spreadOut } from './crowd.ts';
import { addLayer, centreOf, type DrawContext, LAYERS } from './draw-context.ts';
import { isleBox } from './framing.ts';
import { buildingPlace, isFlyer, unitScale, unitWidth } from './sizes.ts';
import { UnitToken } from './unit-token.ts';
import { Walls } from './walls.ts';

/** The share of its sprite's width that a unit keeps to itself. */
const ELBOW_ROOM = 0.82;
/** From far away units are drawn many cells wide. They spread no more than this, so that each is near its true place. */
const WIDEST_SPREAD = 1.45;
/** A crowd may stand this many cells beyond the land, at the water's edge. */
const WADING = [-0.35, 0.35];

const cellOf = ([row, column]: Spot): number => row * COLUMNS + column;
const keyOf = ({ kind, row, column }: StructureView): string => `${kind} ${row} ${column}`;

/** Keeps a token for each unit and standing structure of the contents. */
export class Tokens {
  readonly #draw: DrawContext;
  readonly #walls: Walls;
  readonly #buildings = new Map<string, BuildingToken>();
  readonly #units: UnitToken[] = [];
  /** By cell: the key of the structure that stands on it. */
  #occupants = new Map<number, string>();
  #crowd = '';

  constructor(draw: DrawContext) {
    this.#draw = draw;
    this.#walls = new Walls(draw);
    addLayer(draw.stage, LAYERS.discs, (graphics) => {
      // The oldest is on top, and the fallen are under the living.
      const oldestLast = this.#units.toReversed();
      for (const token of oldestLast) if (token.unit.health === 0) token.drawDisc(graphics);
      for (const token of oldestLast) if (token.unit.health > 0) token.drawDisc(graphics);
    });
    addLayer(draw.stage, LAYERS.bars, (graphics) => {
      this.#walls.drawBars(graphics);
      for (const building of this.#buildings.values()) building.drawBar(graphics);
    });
  }

  get hero(): UnitToken | undefined {
    return this.#units.at(0);
  }

  get living(): UnitToken[] {
    return this.#units.filter(({ unit }) => unit.health > 0);
  }

  buildingAt(spot: Spot): BuildingToken | undefined {
    return this.#buildings.get(this.#occupants.get(cellOf(spot)) ?? '');
  }

  victimAt(spot: Spot, mustFly: boolean): UnitToken | undefined {
    const there = this.#unitsAt(spot);
    return there.find(({ unit }) => isFlyer(unit) === mustFly) ?? there.at(0);
  }

  strikerAt(kind: Attacker, spot: Spot): UnitToken | undefined {
    const there = this.#unitsAt(spot).filter(({ unit }) => unit.kind === kind);
    return there.find(({ isRested }) => isRested) ?? there.at(0);
  }

  showWalls({ figures, structures }: VillageContents): void {
    this.#walls.show(
      structures.filter(({ kind }) => kind === 'wall'),
      figures.structures.wall?.health,
    );
  }

  showBuildings(contents: VillageContents): void {
    const { figures, structures } = contents;
    const built = structures.filter(({ kind }) => kind !== 'wall' && kind !== 'pool');
    const byKey = new Map(built.map((structure) => [keyOf(structure), structure]));
    for (const [key, token] of this.#buildings) {
      const health = byKey.get(key)?.health;
      if (health) token.showHealth(health);
      else if (health === 0) token.fall();
      else token.remove();
      if (!health) this.#buildings.delete(key);
    }
    for (const [key, structure] of byKey) {
      if (structure.health === 0 || this.#buildings.has(key)) continue;
      // A turret starts by facing out to sea.
      const { left, top, right, bottom } = isleBox(figures.outline);
      const facing = Math.atan2(structure.row - (top + bottom) / 2, structure.column - (left + right) / 2);
      this.#buildings.set(key, new BuildingToken(this.#draw, structure, contents, facing));
    }
  }

  /** Called when something has been built, erased or destroyed. */
  showLayout(contents: VillageContents): void {
    const { figures, structures } = contents;
    const standing = structures.filter(({ kind, health }) => health > 0 && kind !== 'trap');
    this.#occupants = new Map(
      standing.flatMap((each) => cellsOf(each, figures).map((spot) => [cellOf(spot), keyOf(each)])),
    );
    // A building that has gained or lost a neighbour is made again at its new size.
    for (const structure of standing) {
      const token = this.#buildings.get(keyOf(structure));
      if (!token || token.width === buildingPlace(structure, contents).width) continue;
      token.remove();
      this.#buildings.delete(keyOf(structure));
    }
  }

  showUnits({ figures, units }: VillageContents): void {
    for (const [index, unit] of units.entries()) {
      this.#units[index] ??= new UnitToken(this.#draw, unit, index);
      this.#units[index].show(unit);
    }
    const { living } = this;
    const crowd = String(living.map(({ unit }) => cellOf([unit.row, unit.column])));
    if (crowd === this.#crowd) return;
    this.#crowd = crowd;
    const isFree = ({ x, y }: Point): boolean =>
      WADING.some((down) =>
        WADING.some((across) => isLand(figures.outline, Math.floor(y + down), Math.floor(x + across))),
      ) && !this.#occupants.has(cellOf([Math.floor(y), Math.floor(x)]));
    const room = ELBOW_ROOM * Math.min(WIDEST_SPREAD, unitScale(this.#draw.cell));
    for (const flies of [false, true]) {
      const tokens = living.filter(({ unit }) => isFlyer(unit) === flies);
      const members = tokens.map(({ unit, aside }) => ({
        at: centreOf([unit.row, unit.column]),
        aside,
        width: room * unitWidth(unit),
      }));
      for (const [index, aside] of spreadOut(members, flies ? () => true : isFree).entries())
        tokens[index].aside = aside;
    }
  }

  /** Returns whether anything is still moving. */
  move(elapsed: number): boolean {
    let isMoving = false;
    for (const token of this.#units) isMoving = token.move(elapsed) || isMoving;
    for (const token of this.#buildings.values()) isMoving = token.move(elapsed) || isMoving;
    return isMoving;
  }

  #unitsAt([row, column]: Spot): UnitToken[] {
    return this.#units.filter(({ unit }) => unit.row === row && unit.column === column && unit.health > 0);
  }
}
