// Checks that what a Duel's view says of a move beforehand is what then happens.
import fc from 'fast-check';
import { expect } from 'vitest';
import { duel } from '../../src/ecs/duel/duel.ts';
import { Match } from '../../src/ecs/match.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { read } from '../../src/ecs/schema.ts';

/** The storm ends a battle by round 37, and a turn brings only a few replacements. */
const MOST_MOVES = 300;

/** Plays random duels at random. `check` is given each move, and those that followed it. */
export function forEachMove(setups, check) {
  const property = fc.property(setups, fc.nat(), (setup, seed) => {
    const match = new Match(duel, orThrow(read(duel.schemas.setup, setup, 'The setup')), seed);
    const random = createRandom(seed);
    const moves = [];
    for (let seat = 0; seat !== null; seat = match.waitingFor()) {
      expect(moves.length).toBeLessThan(MOST_MOVES);
      const before = match.view(seat);
      const command = random.pick(before.choices);
      const { events } = match.play(seat, command);
      moves.push({ seat, before, command, events, after: match.view(seat) });
    }
    for (const [index, move] of moves.entries()) check(move, moves.slice(index + 1));
  });
  fc.assert(property, { seed: 2026, numRuns: 60, endOnFailure: true });
}

export const isLost = ({ events }) => events.some(({ kind }) => kind === 'lost-turn' || kind === 'missed');
const total = (hits, field) => hits.reduce((sum, hit) => sum + hit[field], 0);

export function expectTrueButton(move) {
  const { seat, before, command, events } = move;
  if (!['ability', 'switch'].includes(command.kind) || isLost(move)) return;
  const [own, foe] = [before.sides[seat], before.sides[1 - seat]];
  const shown = command.kind === 'ability' ? own.previews[command.ability] : own.monsters[command.monster].entry;
  const end = events.findIndex(
    ({ kind, who, trait }) =>
      kind === 'knocked-out' ||
      (kind === 'trait' && before.sides[who.seat].monsters[who.slot].species.traits[trait].when === 'turn-ends'),
  );
  const hits = events
    .slice(0, end < 0 ? undefined : end)
    .filter(({ kind, who }) => kind === 'hit' && who.seat !== seat && who.slot === foe.active);
  expect(shown?.damage ?? 0).toBe(total(hits, 'damage'));
}

export function expectTrueIntent({ seat, before, events }, later) {
  const reply = later.findIndex((move) => move.before.phase === 'battle');
  if (seat !== 0 || before.phase !== 'battle' || reply < 0) return;
  const { command, before: then } = later[reply];
  const between = [...events, ...later.slice(0, reply).flatMap((move) => move.events)];
  const isUpset =
    then.sides[1].active !== before.sides[1].active ||
    (before.intent.command.kind === 'switch' &&
      between.some(({ kind, status, who }) => who.seat === 1 && (kind === 'knocked-out' || status === 'trap')));
  expect([before.intent.command, ...(isUpset ? [{ kind: 'ability', ability: 0 }] : [])]).toContainEqual(command);
}

export function expectTrueThreat(move, later) {
  const { seat, before, command } = move;
  const reply = later.find((each) => each.seat === 0 || each.command.kind !== 'replace');
  const threat = before.intent?.threatsAfter[before.choices.indexOf(command)];
  if (seat !== 0 || !threat || reply?.seat !== 1 || isLost(move) || isLost(reply)) return;
  let { active } = reply.before.sides[0];
  const hits = reply.events.filter(({ kind, who }) => {
    if (kind === 'entered' && who.seat === 0) active = who.slot;
    return kind === 'hit' && who.seat === 0 && who.slot === active;
  });
  expect(threat).toMatchObject({
    damage: total(hits, 'damage'),
    blocked: total(hits, 'blocked'),
    isFatal: hits.some(({ health }) => health === 0),
  });
}
