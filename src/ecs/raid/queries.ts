// Each gives its entities oldest first: structures in the village's order, and units in the order that they landed.
import { Not } from 'bitecs';
import { defineQuery } from '../systems/spawn-order.ts';
import type { Entity } from '../world.ts';
import type { RaidWorld } from './world.ts';

type Query = (world: RaidWorld) => readonly Entity[];

/** Buildings, walls and pools. */
export const structures: Query = defineQuery(({ Structure, Trap }) => [Structure, Not(Trap)]);
export const buildings: Query = defineQuery(({ Building }) => [Building]);
export const standingWalls: Query = defineQuery(({ Obstacle, Building }) => [Obstacle, Not(Building)]);
export const defences: Query = defineQuery(({ Weapon, Trap }) => [Weapon, Not(Trap)]);
export const traps: Query = defineQuery(({ Trap }) => [Trap]);
export const armedTraps: Query = defineQuery(({ Weapon, Trap }) => [Weapon, Trap]);
export const shells: Query = defineQuery(({ Shell }) => [Shell]);

/** The hero and the troops. */
export const units: Query = defineQuery(({ Unit }) => [Unit]);
export const groundUnits: Query = defineQuery(({ Unit, Flying }) => [Unit, Not(Flying)]);
export const flyingUnits: Query = defineQuery(({ Unit, Flying }) => [Unit, Flying]);
/** The units that can destroy something. */
export const fighters: Query = defineQuery(({ Unit, Healer }) => [Unit, Not(Healer)]);
export const healers: Query = defineQuery(({ Healer }) => [Healer]);
export const troops: Query = defineQuery(({ Troop }) => [Troop]);
export const bombs: Query = defineQuery(({ Bomb, Troop }) => [Bomb, Troop]);
export const landedMonsters: Query = defineQuery(({ Monster }) => [Monster]);
/** A raid has one. */
export const heroes: Query = defineQuery(({ Hero, Orders }) => [Hero, Orders]);
export const heroesOnErrands: Query = defineQuery(({ Errand, Orders }) => [Errand, Orders]);
export const zones: Query = defineQuery(({ Zone }) => [Zone]);
export const reserves: Query = defineQuery(({ Reserve }) => [Reserve]);
