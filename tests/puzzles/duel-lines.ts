// A plain search through the public `Match`. It shares no code with the maker's solver or with Hard.
import { duel } from '../../src/ecs/duel/duel.ts';
import { Match } from '../../src/ecs/match.ts';

/** The match after a line of commands. */
export function after(setup, line) {
  const match = new Match(duel, setup, 0);
  for (const command of line) {
    const played = match.play(match.waitingFor(), command);
    if (!played.ok) throw new Error(played.reason);
  }
  return match;
}

export const anyChoice = ({ choices }) => choices;
export const byBot = (bot) => (view) => [bot(view)];

/** Whether seat 0 can force a win after the line. Each seat considers the commands that its function gives for a view. */
export function isWon(setup, line, considers = [anyChoice, anyChoice]) {
  const match = after(setup, line);
  const seat = match.waitingFor();
  if (seat === null) return match.outcome().winner === 0;
  const commands = considers[seat](match.view(seat));
  return commands[seat === 0 ? 'some' : 'every']((command) => isWon(setup, [...line, command], considers));
}

/** The damage that a command's button shows to seat 0. */
export function numberOn({ sides: [own] }, command) {
  if (command.kind === 'replace') return 0;
  return (command.kind === 'ability' ? own.previews[command.ability] : own.monsters[command.monster].entry)?.damage ?? 0;
}

export function biggestNumbers(view) {
  const biggest = Math.max(...view.choices.map((command) => numberOn(view, command)));
  return view.choices.filter((command) => numberOn(view, command) === biggest);
}
