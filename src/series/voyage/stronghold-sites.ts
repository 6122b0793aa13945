import * as v from 'valibot';
import data from '../../data/voyage/strongholds.json' with { type: 'json' };
import { fittedTo } from '../../ecs/raid/building-rules.ts';
import { type Aim, conquestFigures, type Figures, figuresSchema, type Land } from '../../ecs/raid/figures.ts';
import { ROWS } from '../../ecs/raid/grid.ts';
import { isleRules, spotMarked } from '../../ecs/raid/isles.ts';
import { AIMS, LANDS } from '../../ecs/raid/kinds.ts';
import { villageFromMap } from '../../ecs/raid/levels.ts';
import { draftVillageSchema } from '../../ecs/raid/read-village.ts';
import type { RaidSetup } from '../../ecs/raid/setup.ts';
import { misplacement } from '../../ecs/raid/village-faults.ts';
import type { Random } from '../../ecs/random.ts';
import { orThrow } from '../../ecs/result.ts';
import { list, pathTo, read, type Schema, text, wholeNumber } from '../../ecs/schema.ts';
import { typeNameSchema } from '../../ecs/type-chart.ts';

/** What the chart knows of a stronghold before its map is drawn. */
export interface SiegePlan {
  land: Land;
  /** The town hall is the aim of a fort that guards a boss. */
  aim: Aim;
  /** The types of the wizard towers, used in turn. */
  towers: string[];
}

/** A drawn stronghold. It is stored, and never looks at the data again. */
export interface Site {
  hint: string;
  village: RaidSetup['village'];
  figures: Figures;
  towerTypes: string[];
}

/** A stronghold, as its data has it. */
export interface Stronghold {
  /** For those who edit the data. The player sees the name of the stop. */
  name: string;
  land: Land;
  isFort: boolean;
  /** Where to land. It names no side of the map, since the map is turned. */
  hint: string;
  seconds: number;
  /** The health of its aim and its defences, as a percent of Conquest's. */
  strength: number;
  /** As one of Conquest's, with `*` on each cell of the aim. */
  map: string[];
}

const MAX_HINT_LENGTH = 100;

export const siegePlanSchema: Schema<SiegePlan> = v.object({
  land: v.picklist(LANDS),
  aim: v.picklist(AIMS),
  towers: list(typeNameSchema, 1, 100),
});

export const siteSchema: Schema<Site> = v.object({
  hint: text(MAX_HINT_LENGTH),
  village: draftVillageSchema,
  figures: figuresSchema,
  towerTypes: list(typeNameSchema, 0, 100),
});

/** A fort is only mirrored, since its town hall is not square. */
export function turnsOf({ isFort }: Stronghold): number {
  return isFort ? 4 : 8;
}

/** The bits of `turn` mirror the map across, mirror it down, and swap its rows with its columns. */
function turned(map: string[], turn: number): string[] {
  const across = turn & 1 ? map.map((marks) => [...marks].reverse().join('')) : map;
  const down = turn & 2 ? across.toReversed() : across;
  return turn & 4 ? [...down[0]].map((_, column) => down.map((marks) => marks[column]).join('')) : down;
}

/** Only the aim and the defences are hardened, so that the huts are always the easy way to a star. */
function fortified(strength: number, aim: Aim): Figures {
  const figures = conquestFigures();
  for (const [kind, each] of Object.entries(figures.structures))
    if (kind === aim || (each.weapon && kind !== 'trap')) each.health = Math.round((each.health * strength) / 100);
  return figures;
}

/** One stronghold, in one of its `turnsOf`. */
export function siteOf(name: string, { land, aim, towers }: SiegePlan, stronghold: Stronghold, turn: number): Site {
  const { hint, seconds, strength } = stronghold;
  const map = turned(stronghold.map, turn);
  const [row, column] = spotMarked(map, '*');
  const structures = [{ kind: aim, row, column }, ...villageFromMap(name, map).structures];
  return {
    hint,
    village: { format: 2, name, structures, land, aim },
    figures: fittedTo(fortified(strength, aim), isleRules({ seconds, camp: 0, map })),
    towerTypes: structures.filter(({ kind }) => kind === 'tower').map((_, place) => towers[place % towers.length]),
  };
}

function mapFault(stronghold: Stronghold): string | undefined {
  const { name, land, isFort, map } = stronghold;
  if (map.some(({ length }) => length !== map[0].length)) return 'must have rows of one length';
  const lacked = [...'123KW*'].find((mark) => !map.some((marks) => marks.includes(mark)));
  if (lacked) return `has no ${lacked}, and needs one`;
  const aim = isFort ? 'town-hall' : 'vault';
  const { village, figures } = siteOf(name, { land, aim, towers: [] }, stronghold, 0);
  const [{ row, column }] = village.structures;
  const { rows, columns } = figures.structures[aim];
  const plot = map.slice(row, row + rows).map((marks) => marks.slice(column, column + columns));
  if (plot.join('') !== '*'.repeat(rows * columns) || map.join('').split('*').length !== rows * columns + 1)
    return `must have one block of *, of ${rows} rows and ${columns} columns`;
  const fault = misplacement(village.structures, figures);
  return fault && `cannot be raided: ${fault}`;
}

const strongholdSchema: Schema<Stronghold> = v.pipe(
  v.strictObject({
    name: text(30),
    land: v.picklist(LANDS),
    isFort: v.optional(v.boolean(), false),
    hint: text(MAX_HINT_LENGTH),
    seconds: wholeNumber(10, 300),
    strength: wholeNumber(10, 1000),
    map: list(
      v.pipe(
        v.string(),
        v.maxLength(ROWS, `is over the limit of ${ROWS} cells`),
        v.regex(/^[~.123K*h#CWMxABo=]*$/, 'has a mark that is not known'),
      ),
      1,
      ROWS,
    ),
  }),
  v.rawTransform(({ dataset: { value: stronghold }, addIssue }) => {
    const fault = mapFault(stronghold);
    if (fault) addIssue({ message: fault, path: pathTo(stronghold, 'map') });
    return stronghold;
  }),
);

export function readStrongholds(input: unknown): Stronghold[] {
  return orThrow(read(v.object({ strongholds: list(strongholdSchema, 1, 100) }), input, 'The strongholds')).strongholds;
}

let checked: Stronghold[] | undefined;

/** The data is checked only when a map is wanted, so that a fault in it cannot lock a stored voyage. */
export function builtInStrongholds(): Stronghold[] {
  checked ??= readStrongholds(data);
  return checked;
}

/** Picks a map of the plan's land, and mirrors or turns it by chance. Any fort can stand in any land. */
export function drawSite(name: string, plan: SiegePlan, random: Random): Site {
  const stronghold = random.pick(
    builtInStrongholds().filter(({ land, isFort }) =>
      plan.aim === 'town-hall' ? isFort : !isFort && land === plan.land,
    ),
  );
  return siteOf(name, plan, stronghold, random.below(turnsOf(stronghold)));
}
