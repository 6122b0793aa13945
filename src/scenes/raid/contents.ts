import type { Figures, Land } from '../../ecs/raid/figures.ts';
import type { Spot } from '../../ecs/raid/grid.ts';
import type { StructureView, UnitView, ZoneView } from '../../ecs/raid/view.ts';

/** A rectangle of cells marked on the ground: the Queen's aim, or the plot that the editor would build on. */
export interface Marker {
  row: number;
  column: number;
  rows: number;
  columns: number;
  /** An outline alone, which sets it apart from the first marker. */
  isDashed?: boolean;
}

/** All that a village scene draws. */
export interface VillageContents {
  figures: Figures;
  structures: StructureView[];
  units: UnitView[];
  markers: Marker[];
  /** Seeds the coast and the scenery. */
  name?: string;
  /** The beach by default. */
  land?: Land;
  /** The raid's clock. Flames and waves move only while it does. */
  ticks?: number;
  zones?: ZoneView[];
  /** A flag stands where the hero was sent. */
  errand?: Spot | null;
  /** A cell of the defence whose reach and blind spot are drawn. */
  inspected?: Spot;
  /** The cursor of the keys. */
  cursor?: Spot;
  /** A star lands on the screen whenever this rises. */
  stars?: number;
  /** Where walls gave way. */
  breaches?: Spot[];
  showsRanges?: boolean;
  /** Lights the shore where troops may land. */
  showsBorder?: boolean;
  /** True by default. */
  showsGates?: boolean;
  /** The camera stays on the whole isle even when it is asked to frame the fight, as while troops may still land. */
  needsWholeIsle?: boolean;
}

/** Every view is a fresh copy, so outlines are compared by their rows. */
export function isSameIsle(one: VillageContents, other: VillageContents | undefined): boolean {
  return (
    one.land === other?.land &&
    one.name === other?.name &&
    String(one.figures.outline) === String(other?.figures.outline)
  );
}
