import * as v from 'valibot';
import { readJsonFile } from '../json-file.ts';
import type { Result } from '../result.ts';
import { keyword, list, read, type Schema, text, wholeNumber, word } from '../schema.ts';
import { MEGABYTE } from '../sizes.ts';
import { buildingRulesSchema } from './building-rules.ts';
import { COLUMNS, ROWS } from './grid.ts';
import { AIMS, LANDS, STRUCTURE_KINDS } from './kinds.ts';
import { MAX_NAME_LENGTH, rulesOf, type Village, withOwnRules } from './village.ts';
import { aimFault, budgetFault, misplacement } from './village-faults.ts';

const kindSchema = v.pipe(
  v.string(),
  v.transform((typed) =>
    keyword(typed)
      .replace(/^town[ _]?hall$/, 'town-hall')
      .replace(/^wizard[ _-]?/, ''),
  ),
  v.picklist(STRUCTURE_KINDS),
);
const line = wholeNumber(-1000, 1000);

/** The shape alone: a village that is still being built need not be fit to raid. */
export const draftVillageSchema: Schema<Village> = v.object({
  format: v.optional(v.picklist([1, 2]), 1),
  name: v.optional(text(MAX_NAME_LENGTH), 'Village'),
  structures: list(v.object({ kind: kindSchema, row: line, column: line }), 0, ROWS * COLUMNS),
  rules: v.optional(buildingRulesSchema),
  land: v.optional(word(LANDS)),
  aim: v.optional(v.pipe(kindSchema, v.picklist(AIMS))),
});

export const villageSchema: Schema<Village> = v.pipe(
  draftVillageSchema,
  v.rawTransform(({ dataset: { value: village }, addIssue }) => {
    const { structures } = village;
    const rules = rulesOf(village);
    const fault = misplacement(structures, rules) ?? aimFault(village) ?? budgetFault(structures, rules);
    if (fault) addIssue({ message: `cannot be raided: ${fault}` });
    return withOwnRules(village);
  }),
);

export function readVillage(input: unknown): Result<Village> {
  return read(villageSchema, input, 'The village');
}

export async function readVillageFile(file: Blob): Promise<Result<Village>> {
  const json = await readJsonFile(file, 'The village', MEGABYTE);
  return json.ok ? readVillage(json.value) : json;
}
