// The import rules of `src`. A path that ends in `/` stands for everything in that folder.

/** What each part may import, apart from itself. Packages are named too, and `node:` stands for all of Node's. */
export const MAY_IMPORT: Record<string, string[]> = {
  'ecs/': ['data/', 'frozen/', 'bitecs', 'jsonc-parser', 'valibot'],
  'bots/voyage/': ['bots/', 'series/voyage/', 'ecs/'],
  'bots/': ['ecs/', 'bitecs'],
  'series/': ['bots/', 'ecs/', 'data/', 'frozen/', 'valibot'],
  'puzzles/': ['bots/', 'ecs/', 'frozen/', 'valibot'],
  'games.ts': ['bots/', 'ecs/'],
  'remote/': ['ecs/', '@noble/', 'eventsource-parser/stream', 'valibot'],
  'storage/': ['puzzles/', 'remote/', 'bots/', 'ecs/', 'idb-keyval', 'valibot'],
  'scenes/': ['ecs/', 'excalibur', 'zzfx'],
  // The logbook checks the parts of stored records that it reads.
  'ui/logbook/': [
    ...['ui/', 'storage/', 'puzzles/', 'series/', 'bots/', 'ecs/', 'data/'],
    ...['solid-js', '@solidjs/router', 'valibot'],
  ],
  'ui/': [
    ...['games.ts', 'scenes/', 'storage/', 'remote/', 'puzzles/', 'series/', 'bots/', 'ecs/', 'data/', 'frozen/'],
    ...['solid-js', 'solid-js/web', '@solidjs/router', '@phosphor-icons/core/', 'comlink', 'lean-qr', 'lean-qr/'],
  ],
  'library/': ['games.ts', 'puzzles/', 'series/', 'bots/', 'ecs/', 'valibot'],
  'index.ts': ['library/', 'games.ts', 'series/', 'bots/', 'ecs/'],
  'cli/': ['index.ts', 'remote/', 'ecs/', 'node:', 'sirv', 'valibot'],
};

/** Exceptions to the table above. A bot is given a view, never the match with its secrets. */
export const MAY_NOT_IMPORT: Record<string, string[]> = { 'bots/': ['ecs/match.ts'] };

/**
 * A folder with a game's name is private to that game. These are the only other modules that may import from one, each
 * with the games that it may use.
 */
export const MAY_USE_GAMES: Record<string, string[] | 'all'> = {
  'games.ts': 'all',
  'ui/games.ts': 'all',
  'remote/games.ts': 'all',
  'index.ts': 'all',
  // A voyage's battles are matches of the other games.
  'series/voyage/': 'all',
  'ui/voyage/': 'all',
  // The logbook judges every game's play.
  'ui/logbook/': 'all',
  'bots/voyage/': ['arena', 'duel'],
  'library/daily.ts': ['duel', 'fleet'],
  // `battle`, `Monster` and `startVoyage`, and the `arena` and `fleet` commands.
  'library/': ['arena', 'voyage'],
  'cli/': ['arena', 'fleet'],
  // Arena's draft, the roster and villages are checked as they are read.
  'storage/': ['arena', 'duel', 'raid'],
  // Arena's fights, Duel's review, the trial of a village and the making of puzzles run in the worker.
  'ui/work/': ['arena', 'duel', 'fleet', 'raid'],
  // The puzzles are played on their games' own screens, and are offered with today's voyage.
  'ui/today/': ['arena', 'duel', 'fleet', 'voyage'],
};
