import type { Random } from '../random.ts';
import { accept, type Result, refuse } from '../result.ts';
import type { Facing } from '../systems/movement.ts';
import { cellName, readCell } from './cells.ts';
import { type FleetCommand, placementsOf } from './commands.ts';
import { randomLayout } from './layouts.ts';
import { isStraight, positionsOf } from './shapes.ts';
import type { FleetView } from './view.ts';

const MAX_LINE_LENGTH = 300;

const DIRECTIONS: [Facing, RegExp][] = [
  ['right', /^(r|right|h|horizontal(ly)?|across|east)$/],
  ['down', /^(d|down|v|vertical(ly)?|south)$/],
  ['left', /^(l|left|west)$/],
  ['up', /^(u|up|north)$/],
];

/** Runs of letters and of digits, with one space between them. Commas, and a dash before a letter, only separate. */
function tidy(line: string): string {
  const separated = line
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[,;]|[-–](?=\s*[a-z])|(?<=[a-z])-|\.\s*$/g, ' ');
  return (separated.match(/[a-z]+|\d+|\S/g) ?? []).join(' ');
}

function unplaced({ own }: FleetView): number[] {
  return [...own.keys()].filter((ship) => !own[ship]);
}

function noSuchSize(view: FleetView, size: number, kind = 'ship'): Result<never> {
  const left = unplaced(view).map((ship) => view.ships[ship].length);
  if (left.length === 0) return refuse('Every ship is placed. Type ready, or take one back, such as: lift B4');
  return refuse(
    `No ${kind} of size ${size} is left to place. Left: ${left.join(', ')}. For example: A1 ${left[0]} down`,
  );
}

function placeBySize(view: FleetView, at: string, size: number, direction = 'right'): Result<FleetCommand> {
  const facing = DIRECTIONS.find(([, words]) => words.test(direction))?.[0];
  if (!facing) return refuse(`"${direction}" is not a direction. Use right, down, left or up, such as: B4 3 down`);
  const ship = unplaced(view).find((each) => view.ships[each].length === size);
  return ship === undefined ? noSuchSize(view, size) : accept({ kind: 'place', ship, at, facing });
}

function placeByEnds(view: FleetView, ends: string[]): Result<FleetCommand> {
  const [one, other] = ends.map((end) => readCell(end, view.size));
  if (!one.ok) return one;
  if (!other.ok) return other;
  const [down, across] = [
    Math.floor(one.value / view.size) - Math.floor(other.value / view.size),
    (one.value % view.size) - (other.value % view.size),
  ];
  if (down !== 0 && across !== 0) return refuse('A ship’s two ends must share a row or a column, such as: B4 B6');
  const size = Math.abs(down + across) + 1;
  const ship = unplaced(view).find((each) => view.ships[each].length === size && isStraight(view.ships[each]));
  const position =
    ship !== undefined &&
    positionsOf(view.ships[ship], view.size).find(
      ({ cells }) => cells.includes(one.value) && cells.includes(other.value),
    );
  if (!position) return noSuchSize(view, size, 'straight ship');
  return accept({ kind: 'place', ship, at: cellName(position.at, view.size), facing: position.facing });
}

/** With no space, `b43` is read as `B4 3` where that is the only way to read it. */
function splitDigits(view: FleetView, digits: string): [string, number][] {
  const splits = [1, 2].map((cut): [string, string] => [digits.slice(0, cut), digits.slice(cut)]);
  return splits
    .filter(([column, size]) => /^[1-9]/.test(size) && Number(column) <= view.size)
    .map(([column, size]): [string, number] => [column, Number(size)])
    .filter(([, size]) => view.ships.some(({ length }) => length === size));
}

function lift(view: FleetView, at: string): Result<FleetCommand> {
  const cell = readCell(at, view.size);
  if (!cell.ok) return cell;
  const name = cellName(cell.value, view.size);
  if (!view.own.some((ship) => ship?.cells.includes(name))) return refuse(`No ship lies at ${name}.`);
  return accept({ kind: 'arrange', ships: view.own.map((ship) => (ship?.cells.includes(name) ? null : ship)) });
}

function readPlacing(line: string, view: FleetView, random: Random): Result<FleetCommand> {
  if (line === 'ready') return accept({ kind: 'ready' });
  if (line === 'clear') return accept({ kind: 'arrange', ships: view.own.map(() => null) });
  if (line === 'random') return accept({ kind: 'arrange', ships: placementsOf(randomLayout(view, random), view.size) });
  const lifted = /^lift ?([a-z]+ \d+)$/.exec(line);
  if (lifted) return lift(view, lifted[1]);
  const ends = /^([a-z]{1,2} \d+) (?:to )?(?!up)([a-z]{1,2} \d+)$/.exec(line);
  if (ends) return placeByEnds(view, ends.slice(1));

  const [, row, column, size, direction] =
    /^([a-z]+) (\d+)(?: (\d+))?(?: ([a-z]+))?$/.exec(line.replace(/^(\S+ \d+) ([a-z]+) (\d+)$/, '$1 $3 $2')) ?? [];
  if (size) return placeBySize(view, row + column, Number(size), direction);
  const readings = column ? splitDigits(view, column) : [];
  if (readings.length === 1) return placeBySize(view, row + readings[0][0], readings[0][1], direction);
  return refuse(
    'That cannot be read as a placement. Give a cell and a size, such as B4 3 or B4 3 down, or two ends, such as B4 B6.',
  );
}

/** Turns a typed line into a command, for the page and the terminal alike. Whether it is legal is for the rules. */
export function readLine(typed: string, view: FleetView, random: Random): Result<FleetCommand> {
  if (typed.length > MAX_LINE_LENGTH) return refuse(`The line is over the limit of ${MAX_LINE_LENGTH} characters.`);
  const line = tidy(typed);
  if (view.phase === 'place') return readPlacing(line, view, random);
  const cells = /^(?:fire (?:at )?(?=[a-z]))?((?:[a-z]+ \d+ ?)+)$/.exec(line)?.[1].match(/[a-z]+ \d+/g);
  if (cells) return accept({ kind: 'fire', at: cells.map((cell) => cell.replace(' ', '').toUpperCase()) });
  return refuse(
    `That cannot be read as a shot. Give ${view.volley > 1 ? `${view.volley} cells, such as B4 C5` : 'a cell, such as B4'}.`,
  );
}
