import * as v from 'valibot';
import { readCell } from '../../ecs/fleet/cells.ts';
import { commandSchema, type FleetCommand } from '../../ecs/fleet/commands.ts';
import type { FleetEvent } from '../../ecs/fleet/firing.ts';
import { type Fleet, fleet } from '../../ecs/fleet/fleet.ts';
import { areAnswersPossible } from '../../ecs/fleet/probing.ts';
import { type FleetSetup, MAX_SHIPS, readOptions, setupSchema } from '../../ecs/fleet/setup.ts';
import { type Answer, type FleetWorld, SHOT_RESULTS } from '../../ecs/fleet/world.ts';
import { orThrow } from '../../ecs/result.ts';
import { type Schema, wholeNumber } from '../../ecs/schema.ts';
import type { Seat } from '../../ecs/seat.ts';
import { FACINGS } from '../../ecs/systems/movement.ts';
import type { BlindRules, RemoteGame } from '../remote-game.ts';

type CellAnswer = Answer & { at: string };

const answersSchema: Schema<CellAnswer[]> = v.array(
  v.object({
    at: v.string(),
    result: v.picklist(SHOT_RESULTS),
    wreck: v.optional(v.object({ ship: wholeNumber(0, MAX_SHIPS - 1), at: v.string(), facing: v.picklist(FACINGS) })),
  }),
);

/** Just what the event shows to the side that made the move. */
function answersIn(event: FleetEvent): CellAnswer[] {
  if (event.kind === 'shot') {
    const { at, result, wreck } = event;
    return [{ at, result, wreck: wreck && { ship: wreck.ship, at: wreck.at, facing: wreck.facing } }];
  }
  if (event.kind !== 'power' || !event.found) return [];
  return [
    ...event.found.sighted.map((at): CellAnswer => ({ at, result: 'hit' })),
    ...event.found.water.map((at): CellAnswer => ({ at, result: 'miss' })),
  ];
}

function blindTo(seat: Seat): BlindRules<Fleet> {
  let world: FleetWorld;
  return {
    rules: {
      ...fleet,
      create(...given) {
        world = fleet.create(...given);
        world.seas[seat].answers = new Map();
        return world;
      },
    },
    hear(answers: CellAnswer[]) {
      world.seas[seat].answers = new Map(
        answers.flatMap((each) => {
          const cell = readCell(each.at, world.setup.size);
          return cell.ok ? [[cell.value, each]] : [];
        }),
      );
    },
    isPossible: () => areAnswersPossible(world, seat),
  };
}

const commandOfKind = (kind: FleetCommand['kind']): v.GenericSchema<unknown, FleetCommand> =>
  v.pipe(
    commandSchema,
    v.check((command) => command.kind === kind, `must be "${kind}"`),
  );

/** Each side keeps its layout to the end, and answers the other's shots. */
export const remoteFleet: RemoteGame<Fleet, FleetSetup> = {
  rules: fleet,
  termsSchema: v.pipe(
    setupSchema,
    v.check(({ hunt }) => !hunt, 'are a Hunt’s, which is for one player'),
  ),
  usualTerms: () => orThrow(readOptions({})),
  setupOf: (terms) => terms,
  openingSchema: v.strictTuple([commandOfKind('arrange'), commandOfKind('ready')]),
  openingAfter: (command, { own }) => [
    { kind: 'arrange', ships: own.map((ship) => ship && { at: ship.at, facing: ship.facing }) },
    ...(command.kind === 'ready' ? [command] : []),
  ],
  standIn: [{ kind: 'ready' }],
  changedOpening: 'moved a ship after placing it',
  answers: { schema: answersSchema, blindTo, answerOf: (events) => events.flatMap(answersIn) },
};
