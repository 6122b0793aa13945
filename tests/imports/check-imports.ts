import type { ImportGraph } from './read-imports.ts';
import { MAY_IMPORT, MAY_NOT_IMPORT, MAY_USE_GAMES } from './rules.ts';

function covers(pattern: string, path: string): boolean {
  return /[/:]$/.test(pattern) ? path.startsWith(pattern) : path === pattern;
}

function rowFor<Value>(table: Record<string, Value>, path: string): [string, Value] | undefined {
  return Object.entries(table).find(([pattern]) => covers(pattern, path));
}

/** A game is known by its rules, `ecs/<game>/<game>.ts`, or by its screens' `ui/<game>/descriptor.ts`. */
export function gamesIn(graph: ImportGraph): Set<string> {
  return new Set(
    [...graph.keys()].flatMap(
      (path) => (/^ecs\/([^/]+)\/\1\.ts$/.exec(path) ?? /^ui\/([^/]+)\/descriptor\.tsx?$/.exec(path))?.[1] ?? [],
    ),
  );
}

function whyRefused(path: string, target: string, games: Set<string>): string | undefined {
  const row = rowFor(MAY_IMPORT, path);
  if (!row) return 'no rule covers it';
  const [part, allowed] = row;
  const isCovered = (pattern: string): boolean => covers(pattern, target);
  if (![part, ...allowed].some(isCovered) || MAY_NOT_IMPORT[part]?.some(isCovered)) return `${part} may not`;

  const gameOf = (module: string): string | undefined => module.split('/').find((folder) => games.has(folder));
  const game = gameOf(target);
  const usable = rowFor(MAY_USE_GAMES, path)?.[1];
  if (!game || game === gameOf(path) || usable === 'all' || usable?.includes(game)) return undefined;
  return `that is private to ${game}`;
}

export function refusedImports(graph: ImportGraph): string[] {
  const games = gamesIn(graph);
  return [...graph].flatMap(([path, imports]) =>
    imports.flatMap(({ target }) => {
      const reason = whyRefused(path, target, games);
      return reason ? [`${path} imports ${target}, but ${reason}`] : [];
    }),
  );
}

/** Only static imports count, since only they decide the order in which modules run. */
export function importCycles(graph: ImportGraph): string[] {
  const cycles: string[] = [];
  const searched = new Set<string>();
  const search = (path: string, importers: string[]): void => {
    if (importers.includes(path)) cycles.push([...importers.slice(importers.indexOf(path)), path].join(' > '));
    if (searched.has(path)) return;
    searched.add(path);
    for (const { target, kind } of graph.get(path) ?? []) if (kind === 'static') search(target, [...importers, path]);
  };
  for (const path of graph.keys()) search(path, []);
  return cycles;
}
