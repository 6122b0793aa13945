import { type Cell, cellNamed, cellsAround, rowName } from '../../ecs/fleet/cells.ts';
import { type Clue, cellsInLine } from '../../ecs/fleet/hunt/clues.ts';
import type { HuntView } from '../../ecs/fleet/hunt/view.ts';
import { fleetPositions } from '../../ecs/fleet/layouts.ts';
import { isStraight } from '../../ecs/fleet/shapes.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';

const NO_SIMPLE_REASON = 'No one step shows that: it takes several clues together.';

function describeFullLine({ line, index, count }: Clue): string {
  const name = line === 'row' ? `Row ${rowName(index)}` : `Column ${index + 1}`;
  if (count === 0) return `${name} has no ship cells.`;
  return `${name} already had ${count === 1 ? 'its one ship cell' : `all ${count} of its ship cells`}.`;
}

function reasonFor(missed: Cell, view: FleetView, { clues, enemies }: HuntView): string {
  const { size, touching, foeShips, foeNames } = view;
  const hits = enemies.map((enemy) => enemy.hits.map((name) => cellNamed(name, size)));
  const allHits = hits.flat();
  const fullLines = clues.filter(
    (clue) => cellsInLine(clue, size).filter((cell) => allHits.includes(cell)).length === clue.count,
  );
  const fullLine = fullLines.find((clue) => cellsInLine(clue, size).includes(missed));
  if (fullLine) return describeFullLine(fullLine);

  const isInLine = (cell: Cell): boolean =>
    cell % size === missed % size || Math.floor(cell / size) === Math.floor(missed / size);
  const touched = touching ? -1 : hits.findIndex((cells) => cellsAround(cells, size).includes(missed));
  if (touched >= 0 && isStraight(foeShips[touched]) && !hits[touched].every(isInLine))
    return `It is not in line with the ${foeNames[touched]}, and no other ship may touch that.`;

  const water = [
    ...view.water.map((name) => cellNamed(name, size)),
    ...fullLines.flatMap((clue) => cellsInLine(clue, size)),
  ];
  const canReach = fleetPositions({ size, ships: foeShips }).map((positions, ship) =>
    positions.some(
      ({ cells }) =>
        [missed, ...hits[ship]].every((cell) => cells.includes(cell)) &&
        cells.every((cell) => hits[ship].includes(cell) || !water.includes(cell)),
    ),
  );
  if (touched >= 0 && !canReach[touched])
    return `The ${foeNames[touched]} has no room that way, and no other ship may touch it.`;
  return canReach.includes(true) ? NO_SIMPLE_REASON : 'No ship that is left has room to lie there.';
}

/** Says why the miss that lost a puzzle could be known to be water, from the view alone. Undefined if there was no miss. */
export function explainMiss(view: FleetView): string | undefined {
  const miss = view.shots.find(({ result }) => result === 'miss');
  if (!miss || !view.hunt) return undefined;
  return `${miss.at} is water. ${reasonFor(cellNamed(miss.at, view.size), view, view.hunt)}`;
}
