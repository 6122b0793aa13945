import type { MatchRecord } from '../record.ts';
import { grouped } from '../schema.ts';
import { BEAT, isBuilding, troopsOf, type Weapon } from './figures.ts';
import { COLUMNS, ROWS } from './grid.ts';
import type { RaidSetup } from './setup.ts';

/** Work is counted in steps, of which one is a weapon's look at one raider. Lowering this would lock stored raids. */
export const MAX_STEPS = 150_000_000;
const STEPS = { weapon: 15, shot: 150, splashedCell: 10, shellInFlight: 60, route: 1500, builtCell: 12 };
const ERRAND_STEPS = { route: 10_000, builtCell: 20, post: 3 };

function cellsSplashed(splash: number): number {
  return Math.min(2 * splash + 1, ROWS) * Math.min(2 * splash + 1, COLUMNS);
}

/** The cells that each structure covers. */
function footprints({ figures, village }: RaidSetup): number[] {
  return village.structures.map(({ kind }) => figures.structures[kind].rows * figures.structures[kind].columns);
}

function builtCells(setup: RaidSetup): number {
  return footprints(setup).reduce((total, cells) => total + cells, 0);
}

function shotSteps({ flight, splash }: Weapon, raiders: number): number {
  if (splash === null) return STEPS.shot;
  return 2 * STEPS.shot + cellsSplashed(splash) * STEPS.splashedCell + flight * STEPS.shellInFlight + raiders;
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
function troopSteps(setup: RaidSetup, ticks: number): number {
  const { figures, village, monsters = [] } = setup;
  // A sapper is fast, but ends with its first blow, so it never needs more routes than the rest.
  const lasting = troopsOf(figures).filter((troop) => troop !== 'sapper');
  const kinds = [...lasting.map((troop) => figures.units[troop]), ...monsters.map((each) => each.figures)];
  const routes = (ticks / BEAT) * Math.max(1, ...kinds.map(({ speed }) => speed / 2));
  const buildings = village.structures.filter(({ kind }) => isBuilding(kind)).length;
  return routes * (STEPS.route + builtCells(setup) * STEPS.builtCell) + buildings * Math.min(buildings, ticks);
}

/** In each tick, a healer looks at every raider twice. */
function healerSteps({ figures }: RaidSetup, troops: number, ticks: number): number {
  return Math.min(troops, figures.army.healer ?? 0) * 2 * (troops + 1) * ticks;
}

/** The hero needs a new route when he is sent and when a structure falls, but at most one a tick. */
function errandSteps(setup: RaidSetup, sends: number, ticks: number): number {
  const { figures, hero, village } = setup;
  if (sends === 0 && !figures.isHeroAlert) return 0;
  const posts = 4 * Math.max(...footprints(setup)) * (hero === 'queen' ? cellsSplashed(figures.volleySplash) : 1);
  const steps = ERRAND_STEPS.route + builtCells(setup) * ERRAND_STEPS.builtCell + posts * ERRAND_STEPS.post;
  return Math.min(ticks, sends + village.structures.length) * steps;
}

/** Each shell that is launched joins a sorted list of all those in the air. */
function shellSteps({ figures, village }: RaidSetup, ticks: number): number {
  const weapons = village.structures.flatMap(({ kind }) => figures.structures[kind].weapon ?? []);
  const inAir = weapons.reduce((total, { flight, reload }) => total + Math.min(flight, ticks) / reload, 0);
  return inAir * inAir;
}

/** Estimates the work of a raid in which all the troops land at once, and nobody falls. */
export function stepsOfRaid(setup: RaidSetup, troops: number, ticks: number, sends = 0): number {
  const village = defenceSteps(setup, troops + 1, ticks) + shellSteps(setup, ticks);
  const army = troops * troopSteps(setup, ticks) + healerSteps(setup, troops, ticks);
  return Math.ceil(village + army + errandSteps(setup, sends, ticks));
}

export function excessWork(setup: RaidSetup, record: MatchRecord): string | undefined {
  const countOf = (kind: string): number => record.commands.filter(({ command }) => command.kind === kind).length;
  const [troops, sends] = [countOf('deploy'), countOf('send')];
  const ticks = Math.min(record.ticks, setup.figures.timeLimit);
  const steps = stepsOfRaid(setup, troops, ticks, sends);
  if (steps <= MAX_STEPS) return undefined;
  const errands = sends > 0 ? `errands (${grouped(sends)}), ` : '';
  const parts = `structures (${grouped(setup.village.structures.length)}), ${errands}troops (${grouped(troops)}) and ticks (${grouped(ticks)})`;
  return `its ${parts} come to ${grouped(steps)} steps of work, which is over the limit of ${grouped(MAX_STEPS)}`;
}
