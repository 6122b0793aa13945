import { type QueryTerm, query } from 'bitecs';
import { type Pair, perSeat } from '../seat.ts';
import { type Entity, NOBODY, type World } from '../world.ts';

/** By seat: the team's members that also match the terms, in the order of their places. */
export function queryTeams(world: World<'Member'>, terms: QueryTerm[]): Pair<readonly Entity[]> {
  const { Member } = world.components;
  const members = [...query(world, [Member, ...terms])].sort((one, other) => Member.place[one] - Member.place[other]);
  return perSeat((seat) => members.filter((member) => Member.seat[member] === seat));
}

/** By seat: the one entity that it owns with this component. */
export function querySides(world: World<'Owner'>, component: QueryTerm): Pair<Entity> {
  const { Owner } = world.components;
  const sides = query(world, [Owner, component]);
  return perSeat((seat) => sides.find((side) => Owner.seat[side] === seat) ?? NOBODY);
}
