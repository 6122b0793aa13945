import type { Game, GameTypes } from './game.ts';
import { Match } from './match.ts';
import { type MatchRecord, recordSchema } from './record.ts';
import { accept, orThrow, type Refusal, type Result, refuse } from './result.ts';
import { quote, read } from './schema.ts';

const SUBJECT = 'The record';

function playAgain<T extends GameTypes>(
  match: Match<T>,
  { commands, ticks }: MatchRecord,
  onEvents: (events: T['event'][]) => void,
): Refusal | undefined {
  let now = 0;
  const reach = (tick: number): boolean => {
    for (; now < tick && !match.outcome() && match.waitingFor() === null; now++) onEvents(match.tick());
    return now === tick;
  };
  for (const [index, { tick, seat, command }] of commands.entries()) {
    const place = `${SUBJECT}: command ${index + 1}`;
    if (!reach(tick)) return refuse(`${place} is at tick ${tick}, but the match is at tick ${now}.`);
    const played = match.play(seat, command);
    if (!played.ok) return refuse(`${place} cannot be played. ${played.reason}`);
    onEvents(played.events);
  }
  return reach(ticks) ? undefined : refuse(`${SUBJECT}: ticks is ${ticks}, but the match is at tick ${now}.`);
}

/** Only the fields that were stored are compared, so a later release may add to a summary. */
function checkOutcome(stored: object | null, replayed: object | null): Refusal | undefined {
  const fields = new Map(Object.entries(replayed ?? {}));
  const agrees = stored
    ? Object.entries(stored).every(([field, value]) => JSON.stringify(value) === JSON.stringify(fields.get(field)))
    : !replayed;
  if (agrees) return undefined;
  return refuse(
    `${SUBJECT}: outcome is ${JSON.stringify(stored)}, but playing it again gives ${JSON.stringify(replayed)}.`,
  );
}

/** Plays a record again to where it stopped. `onEvents` is told the events on the way. */
export function resume<T extends GameTypes>(
  game: Game<T>,
  input: unknown,
  onEvents: (events: T['event'][]) => void = () => {},
): Result<Match<T>> {
  const checked = read(recordSchema, input, SUBJECT);
  if (!checked.ok) return checked;
  const record = checked.value;
  if (record.game !== game.name) return refuse(`${SUBJECT}: game must be "${game.name}", not ${quote(record.game)}.`);
  if (record.rulesVersion > game.rulesVersion) {
    return refuse(`${SUBJECT}: rulesVersion ${record.rulesVersion} needs a newer release. Update the game.`);
  }
  const setup = read(game.schemas.setup, record.setup, `${SUBJECT}’s setup`);
  if (!setup.ok) return setup;
  const excess = game.excessWork?.(setup.value, record);
  if (excess) return refuse(`${SUBJECT} would take too long to play: ${excess}.`);
  const match = new Match(game, setup.value, record.seed, record.rulesVersion);
  return playAgain(match, record, onEvents) ?? checkOutcome(record.outcome, match.outcome()) ?? accept(match);
}

/** The view that one of a sound record's commands was chosen from. */
export function viewBefore<T extends GameTypes>(game: Game<T>, record: MatchRecord<T>, index: number): T['view'] {
  const { seat, tick } = record.commands[index];
  return orThrow(
    resume(game, { ...record, commands: record.commands.slice(0, index), ticks: tick, outcome: null }),
  ).view(seat);
}
