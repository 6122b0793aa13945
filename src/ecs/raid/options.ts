import * as v from 'valibot';
import { orThrow } from '../result.ts';
import { grouped, read, wholeNumber, word } from '../schema.ts';
import { armySchema, mixedArmy, placesTaken, USUAL_CAMP, withEveryTroop } from './army.ts';
import { fittedTo } from './building-rules.ts';
import { CONQUEST, conquestVillage } from './conquest.ts';
import { type Army, conquestFigures, type Figures, figuresOf, type Hero } from './figures.ts';
import { HEROES } from './kinds.ts';
import { LEVEL_COUNT, levelVillage } from './levels.ts';
import { villageSchema } from './read-village.ts';
import { type RaidSetup, setupSchema } from './setup.ts';
import { rulesOf, type Village } from './village.ts';

export interface RaidOptions {
  /** 1 to 3, under the Classic rules. */
  level?: number;
  hero?: Hero;
  /** As its file has it. It takes the level's place, and is raided under the Siege rules. */
  village?: unknown;
  /** The number of one of Conquest's villages. It takes the level's place too. */
  conquest?: number;
  /** Counts by troop, for a `village` or for `conquest`. The suggested army is taken if this is left out. */
  army?: Army;
}

const optionsSchema = v.pipe(
  v.strictObject({
    level: v.optional(wholeNumber(1, LEVEL_COUNT), 1),
    hero: v.optional(word(HEROES), 'king'),
    village: v.optional(villageSchema),
    conquest: v.optional(wholeNumber(1, CONQUEST.length)),
    army: v.optional(armySchema),
  }),
  v.check(({ village, conquest }) => !(village && conquest), 'may have a village or conquest, but not both'),
  v.check(
    ({ village, conquest, army }) => !army || Boolean(village ?? conquest),
    'may have an army only with a village or conquest',
  ),
);

export function campOf({ rules }: Village): number {
  return rules?.camp ?? USUAL_CAMP;
}

/** A village of format 1 is raided as it was when it was built, with a set army, unless an army is chosen. */
export function siegeFigures(village: Village, army?: Army): Figures {
  if (village.format === 1 && !army) return fittedTo(figuresOf('siege'), rulesOf(village));
  const camp = campOf(village);
  const chosen = withEveryTroop(army ?? mixedArmy(camp));
  const taken = placesTaken(chosen);
  if (taken > camp)
    throw new Error(`The options: army takes ${grouped(taken)} places, which is over the camp’s limit of ${camp}.`);
  return { ...fittedTo(conquestFigures(), rulesOf(village)), army: chosen };
}

function siegeOn(village: Village, army: Army | undefined): object {
  // The figures hold all that the raid needs of the village's building rules.
  const { name, structures, land, aim } = village;
  return {
    rules: 'siege',
    figures: siegeFigures(village, army),
    village: { name, structures, ...(land && { land }), ...(aim && { aim }) },
  };
}

export function setUpRaid(options: unknown): RaidSetup {
  const { level, hero, village, conquest, army } = orThrow(read(optionsSchema, options, 'The options'));
  const checked = (setup: object): RaidSetup => orThrow(read(setupSchema, { ...setup, hero }, 'The level'));
  if (conquest)
    return checked({ ...siegeOn(conquestVillage(conquest), army ?? CONQUEST[conquest - 1].army), conquest });
  if (village) return checked(siegeOn(village, army));
  return checked({ rules: 'classic', figures: figuresOf('classic'), village: levelVillage(level) });
}
