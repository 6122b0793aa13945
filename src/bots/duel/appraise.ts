import { activeOf, type DuelWorld } from '../../ecs/duel/world.ts';
import type { Seat } from '../../ecs/seat.ts';
import { typeScale } from '../../ecs/systems/damage.ts';
import { seatToMove } from '../../ecs/systems/turn-order.ts';
import { NEUTRAL } from '../../ecs/type-chart.ts';
import type { Entity } from '../../ecs/world.ts';

/** Weights, in points of a typical monster's health. */
const STANDING = 30;
const PLAIN_HIT = 24;
const SPARE_USE = 2.5;
const TO_MOVE = 13;
const ACTIVE_EDGE = 8;
const TEAM_EDGE = 0.2;

/** What the chart gives `monster` over `foe`: 1.5 for double damage dealt and half taken. */
export function edge({ table, components: { Type } }: DuelWorld, monster: Entity, foe: Entity): number {
  const dealt = typeScale(table, Type.index[monster], Type.index[foe]);
  const taken = typeScale(table, Type.index[foe], Type.index[monster]);
  return Math.max(-2, Math.min(2, (dealt - taken) / NEUTRAL));
}

/** The health that a monster's statuses are likely to take from it. */
export function dueToLose({ components }: DuelWorld, monster: Entity): number {
  const { Health, StatusEffect: turns, StatusStrength: strength } = components;
  const percent =
    0.9 * turns.poison[monster] * strength.poison[monster] +
    0.7 * (turns.burn[monster] * strength.burn[monster] + strength.fuse[monster]) -
    0.6 * turns.regrowth[monster] * strength.regrowth[monster];
  return (percent * Health.max[monster]) / 100;
}

/** What a monster's other statuses are worth to it. */
export function boostsOf({ components }: DuelWorld, monster: Entity): number {
  const { StatusEffect: turns, StatusStrength: strength } = components;
  const percent =
    turns.attack[monster] * strength.attack[monster] +
    0.7 * (turns.defence[monster] * strength.defence[monster] + turns.thorns[monster] * strength.thorns[monster]) -
    0.7 * turns.paralysis[monster] * strength.paralysis[monster];
  return (0.6 * PLAIN_HIT * percent) / 100;
}

function worthOf(world: DuelWorld, monster: Entity, foes: readonly Entity[]): number {
  const { Health, Attack, Defence, Uses } = world.components;
  const health = Math.max(1, Health.current[monster] - dueToLose(world, monster)) + 0.8 * Defence.shield[monster];
  const spareUses =
    Math.max(0, Uses[0][monster]) +
    Math.max(0, Uses[1][monster]) +
    Math.max(0, Uses[2][monster]) +
    Math.max(0, Uses[3][monster]);

  let foeHealth = 0;
  let weighedEdge = 0;
  for (const foe of foes) {
    foeHealth += Health.current[foe];
    weighedEdge += Health.current[foe] * edge(world, monster, foe);
  }
  const might = (Attack.power[monster] * Defence.power[monster]) / 10_000;
  const staying = Math.min(1, health / (2.5 * PLAIN_HIT));
  const tricks = staying * (boostsOf(world, monster) + SPARE_USE * spareUses);
  return (STANDING + health * might + tricks) * (1 + (TEAM_EDGE * weighedEdge) / foeHealth);
}

function sideWorth(world: DuelWorld, seat: Seat): number {
  let worth = 0;
  for (const monster of world.teams[seat]) {
    if (world.components.Health.current[monster] > 0) worth += worthOf(world, monster, world.teams[1 - seat]);
  }
  return worth;
}

/** A guess at how far seat 0 is ahead in an unfinished battle, strictly between −1 and 1. */
export function appraise(world: DuelWorld): number {
  const [first, second] = [sideWorth(world, 0), sideWorth(world, 1)];
  const tempo = seatToMove(world) === 0 ? TO_MOVE : -TO_MOVE;
  const situation = ACTIVE_EDGE * edge(world, activeOf(world, 0), activeOf(world, 1));
  return (first - second + tempo + situation) / (first + second + 100);
}
