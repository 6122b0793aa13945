import fc from 'fast-check';
import { createDuelBot } from '../../src/bots/duel/duel-bot.ts';
import { duel } from '../../src/ecs/duel/duel.ts';

const small = fc.integer({ min: -1, max: 4 });

/**
 * What the contract suite needs of each game. `secrets` gives two lists of seat 0's opening commands that differ only
 * in what seat 1 must not know.
 */
export const GAMES = [
  {
    game: duel,
    options: fc.record({ first: fc.constantFrom(0, 1) }),
    createBot: createDuelBot,
    levels: ['easy', 'normal'],
    nearCommands: fc.record({
      kind: fc.constantFrom('ability', 'lead', 'switch', 'replace'),
      ability: small,
      monster: small,
    }),
    secrets: () => [[{ kind: 'lead', monster: 0 }], [{ kind: 'lead', monster: 2 }]],
  },
];
