import fc from 'fast-check';
import { createDuelBot } from '../../src/bots/duel/duel-bot.ts';
import { arena } from '../../src/ecs/arena/arena.ts';
import { duel } from '../../src/ecs/duel/duel.ts';

const figure = fc.integer({ min: 1, max: 99 });
const arenaMonster = fc.record({
  name: fc.constant('Imp'),
  health: figure,
  attack: figure,
  type: fc.constantFrom('Fire', 'Water', undefined),
});
const arenaTeam = fc.record({ name: fc.constant('Imps'), monsters: fc.array(arenaMonster, { minLength: 1 }) });
const small = fc.integer({ min: -1, max: 4 });

/**
 * What the contract suite needs of each game. `secrets` gives two lists of seat 0's opening commands that differ only
 * in what seat 1 must not know.
 */
export const GAMES = [
  {
    game: duel,
    options: fc.record({ first: fc.constantFrom(0, 1) }),
    createBot: (level, seed) => createDuelBot(level, seed, { budget: 300 }),
    levels: ['easy', 'normal', 'hard'],
    nearCommands: fc.record({
      kind: fc.constantFrom('ability', 'lead', 'switch', 'replace'),
      ability: small,
      monster: small,
    }),
    secrets: () => [[{ kind: 'lead', monster: 0 }], [{ kind: 'lead', monster: 2 }]],
  },
  {
    game: arena,
    options: fc.record({ rules: fc.constantFrom('basic', 'types', 'smart'), teams: fc.tuple(arenaTeam, arenaTeam) }),
    createBot: () => () => null,
    levels: ['none'],
    nearCommands: fc.constant({ kind: 'attack' }),
  },
];
