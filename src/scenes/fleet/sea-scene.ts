import { type Actor, Vector, vec } from 'excalibur';
import type { Cell } from '../../ecs/fleet/cells.ts';
import type { ShotResult } from '../../ecs/fleet/world.ts';
import { burst, drift, floatLabel } from '../effects.ts';
import { DANGER, ELECTRIC, PANEL } from '../palette.ts';
import { particlePicture } from '../particles.ts';
import { loadDrawing, type Picture } from '../picture.ts';
import { playSound, type Sound } from '../sound.ts';
import { Stage, type StageContent } from '../stage.ts';
import { type AnimationSettings, thereAndBack } from '../timeline.ts';
import { fleetSprite } from './hulls.ts';
import { type BoardContents, type BoardViewport, paintSea, SEA_SPRITES } from './sea-painter.ts';

/** At most this many of a board's fires are animated. */
const MAX_EMBERS = 40;
const EMBER_MS = 1100;

const RESULTS: Record<ShotResult, { words: string; colour: string; sound: Sound }> = {
  miss: { words: 'Miss', colour: PANEL, sound: 'splash' },
  hit: { words: 'Hit!', colour: ELECTRIC, sound: 'hit' },
  sunk: { words: 'Sunk!', colour: DANGER, sound: 'strong' },
};

/** A board in the page: the element that it scrolls in, the one that its cells fill, and what is on it. */
export interface SeaBoard {
  window: Element;
  cells: Element;
  contents: BoardContents;
}

/** Draws the sea under the page's boards, wherever its layout and scrolling have put them. */
export class SeaScene implements StageContent {
  readonly stage: Stage;
  readonly #boards = new Map<string, SeaBoard>();
  #drawings: Record<string, HTMLImageElement> = {};
  #sea: Picture | undefined;
  #isStale = true;
  #pictureNames = new Set<string>();
  #embers: { actor: Actor; base: Vector; rise: number }[] = [];

  constructor(host: HTMLElement, animation: AnimationSettings) {
    this.stage = new Stage(host, this, animation);
  }

  async open(): Promise<void> {
    const loading = SEA_SPRITES.map(async (name) => [name, await loadDrawing(fleetSprite(name))]);
    this.#drawings = Object.fromEntries(await Promise.all(loading));
    await this.stage.open();
  }

  /** Adds or updates the board of this name. Null removes it. */
  show(name: string, board: SeaBoard | null): void {
    if (board) this.#boards.set(name, board);
    else this.#boards.delete(name);
    this.refresh();
  }

  /** Repaints on the next frame. It must be called when a board has moved, scrolled or changed its size. */
  refresh(): void {
    this.#isStale = true;
    this.stage.wake();
  }

  build(): void {
    this.#sea = this.stage.picture('sea', this.stage.width, this.stage.height, () => {});
    this.stage.add(this.#sea, { anchor: Vector.Zero });
    this.#embers = [];
    this.#isStale = true;
  }

  move(now: number): boolean {
    if (this.#isStale) this.#repaint();
    for (const [index, { actor, base, rise }] of this.#embers.entries()) {
      const age = (now / EMBER_MS + index * 0.37) % 1;
      actor.pos = base.add(vec(Math.sin(age * 6 + index) * rise * 0.2, -age * rise));
      actor.scale = Vector.One.scale(Math.max(0.01, thereAndBack(age)));
    }
    return this.#embers.length > 0;
  }

  /** Animates a cannonball falling on a cell. `onImpact` is called when the cell should be marked. */
  async shoot(
    name: string,
    shot: { cell: Cell; result: ShotResult; wreck: Cell[] },
    speed: number,
    onImpact: () => void,
  ): Promise<void> {
    const board = this.#boards.get(name);
    if (!board || !this.#sea) return;
    const viewport = this.#viewportOf(board);
    const target = centreOf(shot.cell, board, viewport);
    const reach = Math.max(viewport.cell, 22);
    await this.#flyBall('throw', 420 / speed, (progress) => ({
      at: target.add(vec(-1.5 * reach * (1 - progress), -3 * reach * (1 - progress ** 2))),
      width: reach * (1.7 - 1.2 * progress),
    }));
    onImpact();
    const { words, colour, sound } = RESULTS[shot.result];
    playSound(sound);
    burst(this.stage, shot.result === 'miss' ? 'drop' : 'flame', target, reach * 1.2);
    for (const cell of shot.wreck.slice(0, MAX_EMBERS))
      drift(this.stage, 'foam', centreOf(cell, board, viewport), reach * 0.7);
    floatLabel(this.stage, words, colour, target.sub(vec(0, reach * 0.6)), 26);
    await this.stage.animate((shot.result === 'sunk' ? 900 : 560) / speed);
  }

  /** Animates a cannonball from one element of the page to another. With no `damage`, it is blocked. */
  async broadside(gunner: Element, target: Element, damage: number, onImpact: () => void): Promise<void> {
    if (!this.#sea) return;
    const [from, to] = [gunner, target].map((element) => {
      const { x, y, width, height } = this.stage.boxOf(element);
      return vec(x + width / 2, y + height / 2);
    });
    await this.#flyBall('shot', 420, (progress) => ({
      at: from.lerp(to, progress),
      width: 28 + 36 * thereAndBack(progress),
    }));
    onImpact();
    playSound(damage > 0 ? 'boom' : 'weak');
    burst(this.stage, damage > 0 ? 'flame' : 'foam', to, 70);
    floatLabel(this.stage, damage > 0 ? `-${damage}` : 'Blocked!', damage > 0 ? DANGER : PANEL, to.sub(vec(0, 40)), 34);
    await this.stage.animate(450);
  }

  /** Shows a power's name over a board, with ripples on the cells that it scans. */
  async announce(name: string, words: string, scanned: Cell[]): Promise<void> {
    const board = this.#boards.get(name);
    if (!board || !this.#sea) return;
    const viewport = this.#viewportOf(board);
    const { x, y, width, height } = viewport.window;
    playSound('boost');
    floatLabel(this.stage, `${words}!`, ELECTRIC, vec(x + width / 2, y + height / 2), 30);
    for (const cell of scanned) burst(this.stage, 'foam', centreOf(cell, board, viewport), viewport.cell * 0.5, 5);
    await this.stage.animate(700);
  }

  async #flyBall(
    sound: Sound,
    duration: number,
    place: (progress: number) => { at: Vector; width: number },
  ): Promise<void> {
    if (this.stage.animation.reducesMotion() || this.stage.animation.pace() === 0) return;
    const ball = this.stage.add(this.#picture('ball', 48, 48), { z: 3 });
    playSound(sound);
    await this.stage.animate(duration, (progress) => {
      const { at, width } = place(progress);
      ball.pos = at;
      ball.scale = Vector.One.scale(width / 48);
    });
    this.stage.remove(ball);
  }

  #viewportOf({ window, cells, contents }: SeaBoard): BoardViewport {
    const { x, y, width } = this.stage.boxOf(cells);
    return { window: this.stage.boxOf(window), left: x, top: y, cell: width / contents.size };
  }

  #picture(sprite: string, width: number, height: number): Picture {
    return this.stage.picture(`${sprite} ${width}`, width, height, (context) =>
      context.drawImage(this.#drawings[sprite], 0, 0, width, height),
    );
  }

  #repaint(): void {
    this.#isStale = false;
    const used = new Set<string>();
    const boards = [...this.#boards.values()]
      .map((board) => ({ board, viewport: this.#viewportOf(board) }))
      .filter(({ viewport }) => viewport.cell > 0);
    this.#sea?.repaint((context) => {
      for (const { board, viewport } of boards) {
        paintSea(context, board.contents, viewport, (sprite, length, height = 1) => {
          used.add(`${sprite} ${length * viewport.cell}`);
          return this.#picture(sprite, length * viewport.cell, height * viewport.cell).bitmap;
        });
      }
    });
    for (const name of this.#pictureNames) if (!used.has(name)) this.stage.discard(name);
    this.#pictureNames = used;

    for (const { actor } of this.#embers) this.stage.remove(actor);
    const isAnimated = !this.stage.animation.reducesMotion() && this.stage.animation.pace() > 0;
    this.#embers = (isAnimated ? boards : []).flatMap(({ board, viewport }) => {
      const { window, cell } = viewport;
      const fires = board.contents.marks.flatMap((mark, index) =>
        mark === 'hit' ? [centreOf(index, board, viewport)] : [],
      );
      return fires
        .filter(({ x, y }) => x > window.left && x < window.right && y > window.top + cell && y < window.bottom)
        .slice(0, MAX_EMBERS)
        .map((base) => ({
          base,
          rise: cell * 0.7,
          actor: this.stage.add(particlePicture(this.stage, 'flame', Math.round(cell * 0.45)), { z: 2 }),
        }));
    });
  }
}

function centreOf(index: Cell, { contents: { size } }: SeaBoard, { left, top, cell }: BoardViewport): Vector {
  return vec(left + ((index % size) + 0.5) * cell, top + (Math.floor(index / size) + 0.5) * cell);
}
