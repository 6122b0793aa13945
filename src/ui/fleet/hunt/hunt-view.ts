import { type Cell, cellNamed } from '../../../ecs/fleet/cells.ts';
import type { FleetEvent } from '../../../ecs/fleet/firing.ts';
import { type Clue, cellsInLine } from '../../../ecs/fleet/hunt/clues.ts';
import type { EnemyView, HuntView } from '../../../ecs/fleet/hunt/view.ts';
import type { FleetView } from '../../../ecs/fleet/view.ts';

/** The view of a match that is a Hunt. */
export type HunterView = FleetView & { hunt: HuntView };

/** A replay can show the enemy's view of a Hunt. That is the same board, with its ships uncovered. */
export function asHunter(view: FleetView): HunterView {
  const { seat, ships, names, foeShips, foeNames, own, incoming } = view;
  const swapped = { ships: foeShips, names: foeNames, foeShips: ships, foeNames: names, foes: own, shots: incoming };
  return (seat === 0 ? view : { ...view, ...swapped, seat: 0 }) as HunterView;
}

/** Copies an event into a Hunt's figures, so that each changes as its cannonball lands. */
export function followHunt(hunt: HuntView, event: FleetEvent): HuntView {
  const changed = (ship: number, change: Partial<EnemyView>): EnemyView[] =>
    hunt.enemies.with(ship, { ...hunt.enemies[ship], ...change });
  if (event.kind === 'broadside') return { ...hunt, hulls: event.hulls };
  if (event.kind !== 'shot') return hunt;
  const { at, ship } = event;
  return {
    ...hunt,
    enemies: ship === undefined ? hunt.enemies : changed(ship, { hits: [...hunt.enemies[ship].hits, at] }),
    notes: hunt.notes.filter((name) => name !== at),
  };
}

/** A sighting acts before the first command, so the rules have no event to give for it. */
export function openingEvents({ perks }: HuntView): FleetEvent[] {
  return perks.flatMap(({ name, kind, amount }, perk) =>
    kind === 'sighting' ? [{ kind: 'perk', seat: 0, perk, name, effect: kind, amount } as const] : [],
  );
}

export function cellsNamed(names: string[], size: number): Cell[] {
  return names.map((name) => cellNamed(name, size));
}

/** How many of a clue's ship cells are neither hit nor sighted. */
export function unfoundIn(clue: Clue, { hunt, sighted, size }: HunterView): number {
  const found = cellsNamed([...hunt.enemies.flatMap(({ hits }) => hits), ...sighted], size);
  return clue.count - cellsInLine(clue, size).filter((cell) => found.includes(cell)).length;
}
