import { STATUSES, type Status } from '../components.ts';
import { otherSeat, type Pair, perSeat, type Seat } from '../seat.ts';
import { isAlive } from '../systems/damage.ts';
import { turnsTaken } from '../systems/turn-order.ts';
import type { TypeChart } from '../type-chart.ts';
import { type Entity, NOBODY } from '../world.ts';
import { dueAction, isReplacing, legalActions, type Phase, phaseOf, seatToAct } from './actions.ts';
import { actionOf, commandOf, type DuelCommand } from './commands.ts';
import { type Threat, thornsFor, threatAfter, threatNow } from './forecast.ts';
import { PATTERN_SEAT, type Pattern } from './pattern.ts';
import { type Preview, previewAbility, previewEntry } from './preview.ts';
import { ABILITY_SLOTS, type Species } from './roster.ts';
import type { DuelRules } from './setup.ts';
import { turnsLeft } from './turn-limit.ts';
import { activeOf, type DuelWorld, roundOf, speciesOf, UNLIMITED, whoIs } from './world.ts';

export interface StatusView {
  status: Status;
  turns: number;
  strength: number;
}

export interface MonsterView {
  species: Species;
  health: number;
  shield: number;
  statuses: StatusView[];
  /** By ability. Null where it never runs out. */
  uses: (number | null)[];
  /** While true, paralysis cannot take its turn. */
  lostLastTurn: boolean;
  /** The blow that it would strike if it switched in now. */
  entry: Preview | null;
  /** Where it has traits: the places of those that act only once, and have. */
  spentTraits?: number[];
  /** Where it follows a pattern: that, and the place in it of its next move. */
  pattern?: { steps: Pattern; next: number };
}

export interface SideView {
  monsters: MonsterView[];
  /** The slot of the monster that is fighting. Null while its lead is unchosen or secret. */
  active: number | null;
  replacing: boolean;
  /** What each ability of the active monster would do to the foe now. */
  previews: (Preview | null)[];
  /** Where the rules have guarding: `GUARDING` while it guards, then `RESTING` while it cannot, and otherwise 0. */
  guard?: number;
}

/** The next move of a side that follows patterns. */
export interface IntentView {
  command: DuelCommand;
  /** As things stand. */
  threat: Threat | null;
  /** For seat 0, by its `choices`: what the threat would become. Null where the foe's move would not come next. */
  threatsAfter: (Threat | null)[];
  /** For seat 0, by its `choices`: the health that thorns would take. */
  thorns: number[];
}

export interface DuelView {
  seat: Seat;
  phase: Phase;
  first: Seat;
  turns: number;
  round: number;
  rules: DuelRules;
  /** Left out in version 1, whose views stay as they were released. */
  rulesVersion?: number;
  chart: TypeChart;
  sides: Pair<SideView>;
  /** Every legal command. Empty while it is the other seat's move. */
  choices: DuelCommand[];
  /** Present while a monster that follows a pattern is in front. */
  intent?: IntentView;
  /** Where seat 0 must win in time: the turns that it was given, and those that it has left. */
  turnLimit?: number;
  turnsLeft?: number;
  /** Present where every chance is certain. */
  noDice?: true;
}

function viewMonster(world: DuelWorld, monster: Entity, entry: Preview | null): MonsterView {
  const { Defence, Fighter, Health, StatusEffect, StatusStrength, Uses } = world.components;
  const species = speciesOf(world, monster);
  const { seat, slot } = whoIs(world, monster);
  const steps = seat === PATTERN_SEAT && world.setup.patterns?.[slot];
  const isSpent = (trait: number): boolean => ((Fighter.spentTraits[monster] >> trait) & 1) === 1;
  return {
    species,
    health: Health.current[monster],
    shield: Defence.shield[monster],
    statuses: STATUSES.filter((status) => StatusEffect[status][monster] > 0).map((status) => ({
      status,
      turns: StatusEffect[status][monster],
      strength: StatusStrength[status][monster],
    })),
    uses: ABILITY_SLOTS.map((slot) => (Uses[slot][monster] === UNLIMITED ? null : Uses[slot][monster])),
    lostLastTurn: Fighter.lostLastTurn[monster] === 1,
    entry,
    ...(species.traits && { spentTraits: [...species.traits.keys()].filter(isSpent) }),
    ...(steps && { pattern: { steps, next: Fighter.patternStep[monster] } }),
  };
}

function viewSide(world: DuelWorld, seat: Seat, viewer: Seat): SideView {
  const haveMet = activeOf(world, 1) !== NOBODY;
  const active = haveMet || seat === viewer ? activeOf(world, seat) : NOBODY;
  const foe = activeOf(world, otherSeat(seat));
  const canStrike = (monster: Entity): boolean => haveMet && isAlive(world, monster) && isAlive(world, foe);
  return {
    monsters: world.teams[seat].map((monster) =>
      viewMonster(world, monster, monster !== active && canStrike(monster) ? previewEntry(world, monster, foe) : null),
    ),
    active: active === NOBODY ? null : world.teams[seat].indexOf(active),
    replacing: isReplacing(world, seat),
    previews: ABILITY_SLOTS.map((slot) =>
      canStrike(active) ? previewAbility(world, active, foe, speciesOf(world, active).abilities[slot]) : null,
    ),
    ...(world.setup.rules.guardPercent && { guard: world.components.Side.guard[world.sides[seat]] }),
  };
}

function viewIntent(world: DuelWorld, seat: Seat, choices: DuelCommand[]): IntentView {
  const actions = seat === PATTERN_SEAT ? [] : choices.map(actionOf);
  return {
    command: commandOf(dueAction(world), 'battle'),
    threat: threatNow(world),
    threatsAfter: actions.map((action) => threatAfter(world, action)),
    thorns: actions.map((action) => thornsFor(world, action)),
  };
}

export function viewDuel(world: DuelWorld, seat: Seat): DuelView {
  const phase = phaseOf(world);
  const { first, rules, chart, patterns, turnLimit, noDice } = world.setup;
  const mayAct = phase !== 'over' && seatToAct(world) === seat;
  const choices = mayAct ? legalActions(world, seat).map((action) => commandOf(action, phase)) : [];
  const showsIntent = patterns && (phase === 'battle' || phase === 'replace') && !isReplacing(world, PATTERN_SEAT);
  return {
    seat,
    phase,
    first,
    turns: turnsTaken(world),
    round: roundOf(world),
    rules,
    ...(world.rulesVersion > 1 && { rulesVersion: world.rulesVersion }),
    chart,
    sides: perSeat((side) => viewSide(world, side, seat)),
    choices,
    ...(showsIntent && { intent: viewIntent(world, seat, choices) }),
    ...(turnLimit && { turnLimit, turnsLeft: turnsLeft(world, turnLimit) }),
    ...(noDice && { noDice }),
  };
}
