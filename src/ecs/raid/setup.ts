import * as v from 'valibot';
import { orThrow } from '../result.ts';
import { list, pathTo, read, type Schema, text, wholeNumber, word } from '../schema.ts';
import { chartSchema, type TypeChart, typeNameSchema } from '../type-chart.ts';
import { siegeFiguresFor } from './building-rules.ts';
import {
  type Figures,
  figuresOf,
  figuresSchema,
  type Hero,
  type Rules,
  troopsOf,
  type UnitFigures,
  unitSchema,
} from './figures.ts';
import { HEROES } from './kinds.ts';
import { LEVEL_COUNT, levelVillage } from './levels.ts';
import { draftVillageSchema, hallFault, misplacement, rulesOf, type Village, villageSchema } from './village.ts';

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
}

export interface RaidOptions {
  /** 1 to 3, under the Classic rules. */
  level?: number;
  hero?: Hero;
  /** As its file has it. It takes the level's place, and is raided under the Siege rules. */
  village?: unknown;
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
  }),
  v.rawTransform(({ dataset: { value: setup }, addIssue }) => {
    const missing = missingFigures(setup);
    if (missing) {
      addIssue({ message: 'is missing, and this raid needs it', path: pathTo(setup, 'figures', ...missing) });
      return setup;
    }
    const { structures } = setup.village;
    const fault = misplacement(structures, setup.figures) ?? hallFault(structures);
    if (fault) addIssue({ message: `has a village that cannot be raided: ${fault}` });
    return setup;
  }),
);

const optionsSchema = v.strictObject({
  level: v.optional(wholeNumber(1, LEVEL_COUNT), 1),
  hero: v.optional(word(HEROES), 'king'),
  village: v.optional(villageSchema),
});

export function setUpRaid(options: unknown): RaidSetup {
  const { level, hero, village } = orThrow(read(optionsSchema, options, 'The options'));
  // The figures hold all that the raid needs of the village's building rules.
  const setup = village
    ? {
        rules: 'siege',
        figures: siegeFiguresFor(rulesOf(village)),
        hero,
        village: { name: village.name, structures: village.structures },
      }
    : { rules: 'classic', figures: figuresOf('classic'), hero, village: levelVillage(level) };
  return orThrow(read(setupSchema, setup, 'The level'));
}
