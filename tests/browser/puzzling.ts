import { winningOrders } from '../../src/ecs/arena/pit.ts';
import { duel } from '../../src/ecs/duel/duel.ts';
import { fleet } from '../../src/ecs/fleet/fleet.ts';
import { Match } from '../../src/ecs/match.ts';
import { createBot } from '../../src/index.ts';
import { makePitPuzzle } from '../../src/puzzles/arena/pit-puzzle.ts';
import { makeDuelPuzzle } from '../../src/puzzles/duel/duel-puzzle.ts';
import { makeHuntPuzzle } from '../../src/puzzles/fleet/hunt-puzzle.ts';
import { specOfDate } from '../../src/puzzles/puzzle.ts';

const hardMove = (game, match, seat) => createBot(game, 'hard', 0)(match.view(seat));

/** The solver's commands in a match that Hard plays for both seats, after a first move that `firstOf` may replace. */
function playOut(game, match, firstOf = (best) => best) {
  const own = [];
  for (let seat = match.waitingFor(); seat !== null; seat = match.waitingFor()) {
    const best = hardMove(game, match, seat);
    const command = seat === 0 && own.length === 0 ? firstOf(best, match.view(0)) : best;
    match.play(seat, command);
    if (seat === 0) own.push(command);
  }
  return own;
}

export function pitSolution(spec) {
  const pit = makePitPuzzle(spec);
  return winningOrders(pit, pit.chart)[0];
}

/** A date's three solutions, and for each a try that fails. */
export function triesOf(date) {
  const spec = specOfDate(date);
  const newDuel = () => new Match(duel, makeDuelPuzzle(spec), 0);
  const another = (best, { choices }) => choices.find((choice) => JSON.stringify(choice) !== JSON.stringify(best));
  const hunt = makeHuntPuzzle(spec);
  const shots = playOut('fleet', new Match(fleet, hunt, 0)).map(({ at }) => at[0]);
  const water = ['A1', 'A2', 'B1', 'B2', 'C1', 'C2'].find((cell) => !shots.includes(cell));
  const { fighters } = makePitPuzzle(spec);
  const order = pitSolution(spec);
  return {
    duel: { right: playOut('duel', newDuel()), wrong: playOut('duel', newDuel(), another) },
    hunt: { right: shots, wrong: [shots[0], water] },
    // The bench's own order never wins.
    pit: { right: order, wrong: [...order.keys()], names: order.map((place) => fighters[place].name) },
  };
}
