import type { MatchRecord } from '../record.ts';
import { grouped } from '../schema.ts';
import { BEAT, isBuilding, troopsOf, type Weapon } from './figures.ts';
import { COLUMNS, ROWS } from './grid.ts';
import type { RaidSetup } from './setup.ts';

/** Work is counted in steps, of which one is a weapon's look at one raider. Lowering this would lock stored raids. */
export const MAX_STEPS = 150_000_000;
const STEPS = { weapon: 15, shot: 150, splashedCell: 10, shellInFlight: 60, route: 1500, builtCell: 12 };

function shotSteps({ flight, splash }: Weapon, raiders: number): number {
  if (splash === null) return STEPS.shot;
  const cells = Math.min(2 * splash + 1, ROWS) * Math.min(2 * splash + 1, COLUMNS);
  return 2 * STEPS.shot + cells * STEPS.splashedCell + flight * STEPS.shellInFlight + raiders;
}

/** Every weapon looks at every raider in each tick, and fires as often as it can. A trap fires once. */
function defenceSteps({ figures, village }: RaidSetup, raiders: number, ticks: number): number {
  return village.structures.reduce((total, { kind }) => {
    const { weapon } = figures.structures[kind];
    if (!weapon) return total;
    const shots = kind === 'trap' ? 1 : Math.ceil(ticks / weapon.reload);
    return total + ticks * (STEPS.weapon + raiders) + shots * shotSteps(weapon, raiders);
  }, 0);
}

/** A troop needs a new route with each beat, or more if it is fast, and looks through the buildings as each one falls. */
function troopSteps({ figures, village: { structures }, monsters = [] }: RaidSetup, ticks: number): number {
  const kinds = [...troopsOf(figures).map((troop) => figures.units[troop]), ...monsters.map((each) => each.figures)];
  const routes = (ticks / BEAT) * Math.max(1, ...kinds.map(({ speed }) => speed / 2));
  const sizes = structures.map(({ kind }) => figures.structures[kind]);
  const builtCells = sizes.reduce((total, { rows, columns }) => total + rows * columns, 0);
  const buildings = structures.filter(({ kind }) => isBuilding(kind)).length;
  return routes * (STEPS.route + builtCells * STEPS.builtCell) + buildings * Math.min(buildings, ticks);
}

/** Each shell that is launched joins a sorted list of all those in the air. */
function shellSteps({ figures, village }: RaidSetup, ticks: number): number {
  const weapons = village.structures.flatMap(({ kind }) => figures.structures[kind].weapon ?? []);
  const inAir = weapons.reduce((total, { flight, reload }) => total + Math.min(flight, ticks) / reload, 0);
  return inAir * inAir;
}

/** Estimates the work of a raid in which all the troops land at once, and nobody falls. */
export function stepsOfRaid(setup: RaidSetup, troops: number, ticks: number): number {
  return Math.ceil(
    defenceSteps(setup, troops + 1, ticks) + shellSteps(setup, ticks) + troops * troopSteps(setup, ticks),
  );
}

export function excessWork(setup: RaidSetup, record: MatchRecord): string | undefined {
  const troops = record.commands.filter(({ command }) => command.kind === 'deploy').length;
  const ticks = Math.min(record.ticks, setup.figures.timeLimit);
  const steps = stepsOfRaid(setup, troops, ticks);
  if (steps <= MAX_STEPS) return undefined;
  const parts = `structures (${grouped(setup.village.structures.length)}), troops (${grouped(troops)}) and ticks (${grouped(ticks)})`;
  return `its ${parts} come to ${grouped(steps)} steps of work, which is over the limit of ${grouped(MAX_STEPS)}`;
}
