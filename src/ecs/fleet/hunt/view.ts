import { isAlive } from '../../systems/damage.ts';
import { cellName } from '../cells.ts';
import { hasMark, notesOn } from '../marks.ts';
import { boardOf, cellOf, defineSeatQuery, type FleetWorld, fleetOf, positionOf } from '../world.ts';
import { type Clue, LINES } from './clues.ts';
import { viewPerks } from './perks.ts';
import type { Gun, HuntPerk } from './setup.ts';
import { ENEMY, HUNTER, hullPoints } from './sides.ts';

/** `countdown` is the shots left before the ship fires, and `reload` what it then starts again from. */
export interface EnemyView extends Gun {
  reload: number;
  /** How often it has fired. */
  broadsides: number;
  /** The cells in which it has been hit. */
  hits: string[];
}

export interface HuntView {
  clues: Clue[];
  /** By enemy ship, sunk or not. */
  enemies: EnemyView[];
  /** By the player's ship: the points that it has left. */
  hulls: number[];
  /** How many broadsides a `wall` power will still stop. */
  walls: number;
  perks: (HuntPerk & { uses: number })[];
  /** The cells that the player has marked as water, rightly or not. */
  notes: string[];
  /** In a puzzle no ship fires, so every gun's figures are 0, and the first miss loses. */
  isPuzzle?: true;
}

export interface HuntSummary {
  /** By the player's ship: its damage at the end, with what it began with. */
  wounds: number[];
  /** How many enemy ships were sunk before they ever fired. */
  silenced: number;
}

const cluesOn = defineSeatQuery('Clue');

export function viewHunt(world: FleetWorld): HuntView {
  const { Board, Clue, Gun } = world.components;
  const { size } = world.setup;
  return {
    clues: cluesOn(world, ENEMY).map((clue) => ({
      line: LINES[Clue.line[clue]],
      index: Clue.index[clue],
      count: Clue.count[clue],
    })),
    enemies: fleetOf(world, ENEMY).map((ship) => ({
      countdown: Gun.countdown[ship],
      reload: Gun.reload[ship],
      damage: Gun.damage[ship],
      broadsides: Gun.broadsides[ship],
      // Sorted, since the ship's own order of cells would tell which way it faces.
      hits: (positionOf(world, ship)?.cells ?? [])
        .filter((cell) => hasMark(world, ENEMY, cell, 'Shot'))
        .sort((one, other) => one - other)
        .map((cell) => cellName(cell, size)),
    })),
    hulls: hullPoints(world),
    walls: Board.walls[boardOf(world, HUNTER)],
    perks: viewPerks(world),
    notes: notesOn(world, ENEMY).map((note) => cellName(cellOf(world, note), size)),
    ...(world.setup.hunt?.puzzle && { isPuzzle: true }),
  };
}

export function summariseHunt(world: FleetWorld): HuntSummary {
  const { Gun, Health } = world.components;
  return {
    wounds: fleetOf(world, HUNTER).map((ship) => Health.max[ship] - Health.current[ship]),
    silenced: fleetOf(world, ENEMY).filter((ship) => !isAlive(world, ship) && Gun.broadsides[ship] === 0).length,
  };
}
