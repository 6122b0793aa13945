import * as v from 'valibot';
import { list, pathTo, type Schema, text, wholeNumber } from '../schema.ts';
import { chartSchema, type TypeChart, typeNameSchema } from '../type-chart.ts';
import {
  type Figures,
  figuresSchema,
  type Hero,
  type Rules,
  troopsOf,
  type UnitFigures,
  unitSchema,
} from './figures.ts';
import { HEROES } from './kinds.ts';
import { draftVillageSchema } from './read-village.ts';
import type { Village } from './village.ts';
import { aimFault, misplacement } from './village-faults.ts';

export interface RaidMonster {
  name: string;
  /** The id of the drawing that it wears. */
  sprite: string;
  type: string;
  figures: UnitFigures;
  /** The health that it lacks when it lands. It always has at least 1. */
  wounds: number;
}

export interface RaidSetup {
  rules: Rules;
  figures: Figures;
  hero: Hero;
  village: Village;
  /** They land as troops, in this order. */
  monsters?: RaidMonster[];
  /** The type of each wizard tower, in the village's order. */
  towerTypes?: string[];
  /** Scales the blows between monsters and typed towers. A type that it lacks is neutral. */
  chart?: TypeChart;
  /** The village's number, where it is one of Conquest's. */
  conquest?: number;
}

const monsterSchema: Schema<RaidMonster> = v.object({
  name: text(24),
  sprite: v.pipe(v.string(), v.maxLength(40)),
  type: typeNameSchema,
  figures: unitSchema,
  wounds: wholeNumber(0, 10_000),
});

/** The place in `figures` of the first kind that the match has and its table lacks. */
function missingFigures({ figures, hero, village }: RaidSetup): [string, string] | undefined {
  const unit = [hero, ...troopsOf(figures)].find((kind) => !figures.units[kind]);
  if (unit) return ['units', unit];
  const structure = village.structures.find(({ kind }) => !figures.structures[kind]);
  return structure && ['structures', structure.kind];
}

/** The budget is not checked here: it limits what may be built, and changing it must not spoil a record. */
export const setupSchema: Schema<RaidSetup> = v.pipe(
  v.object({
    rules: v.picklist(['classic', 'siege']),
    figures: figuresSchema,
    hero: v.picklist(HEROES),
    village: draftVillageSchema,
    monsters: v.optional(list(monsterSchema, 0, 10)),
    towerTypes: v.optional(list(typeNameSchema, 0, 100)),
    chart: v.optional(chartSchema),
    conquest: v.optional(wholeNumber(1, 1000)),
  }),
  v.rawTransform(({ dataset: { value: setup }, addIssue }) => {
    const missing = missingFigures(setup);
    if (missing) {
      addIssue({ message: 'is missing, and this raid needs it', path: pathTo(setup, 'figures', ...missing) });
      return setup;
    }
    const { structures } = setup.village;
    const fault = misplacement(structures, setup.figures) ?? aimFault(setup.village);
    if (fault) addIssue({ message: `has a village that cannot be raided: ${fault}` });
    return setup;
  }),
);
