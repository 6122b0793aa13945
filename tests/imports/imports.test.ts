import { describe, expect, it } from 'vitest';
import { gamesIn, importCycles, refusedImports } from './check-imports.ts';
import { type ImportGraph, importsOf, readImportGraph } from './read-imports.ts';

const SOURCE = readImportGraph('src');

function graphOf(modules: Record<string, string>): ImportGraph {
  return new Map(Object.entries(modules).map(([path, source]) => [path, importsOf(path, source)]));
}

describe('the source', () => {
  it('is read in full', () => {
    expect(SOURCE.size).toBeGreaterThan(250);
    expect(SOURCE.get('ui/app.tsx')).toContainEqual({ target: 'ui/games.ts', kind: 'static' });
    expect(SOURCE.get('ui/duel/descriptor.ts')).toContainEqual({ target: 'ui/duel/duel-match.tsx', kind: 'lazy' });
    expect([...gamesIn(SOURCE)]).toEqual(expect.arrayContaining(['arena', 'duel', 'fleet', 'raid', 'voyage']));
  });

  it('keeps to the import rules', () => {
    expect(refusedImports(SOURCE)).toEqual([]);
  });

  it('has no import cycle', () => {
    expect(importCycles(SOURCE)).toEqual([]);
  });
});

describe('the check', () => {
  const GAMES = { 'ecs/duel/duel.ts': '', 'ecs/chess/chess.ts': '', 'ui/voyage/descriptor.ts': '' };

  it.each([
    ['ecs/a.ts', "import { b } from '../ui/b.ts';", 'ecs/ may not'],
    ['ecs/a.ts', "import type { B } from '../bots/b.ts';", 'ecs/ may not'],
    ['ecs/a.ts', "export { b } from '../storage/b.ts';", 'ecs/ may not'],
    ['ecs/a.ts', "export * from 'node:fs';", 'ecs/ may not'],
    ['ecs/a.ts', "type B = import('solid-js').Component;", 'ecs/ may not'],
    ['ui/a.tsx', "const A = () => <a onClick={() => import('excalibur')} />;", 'ui/ may not'],
    ['bots/duel/a.ts', "import { Match } from '../../ecs/match.ts';", 'bots/ may not'],
    ['ecs/chess/a.ts', "import '../duel/duel.ts';", 'that is private to duel'],
    ['ui/duel/a.ts', "import '../../ecs/chess/chess.ts';", 'that is private to chess'],
    ['ui/duel/a.ts', "import '../voyage/b.ts';", 'that is private to voyage'],
    ['ui/match/a.ts', "import('../duel/b.ts');", 'that is private to duel'],
    ['storage/a.ts', "import '../ecs/chess/chess.ts';", 'that is private to chess'],
    ['network/a.ts', "import '../ecs/seat.ts';", 'no rule covers it'],
  ])('refuses %s with %s', (path, source, reason) => {
    expect(refusedImports(graphOf({ ...GAMES, [path]: source }))).toEqual([expect.stringContaining(reason)]);
  });

  it('lets a new game use its own folders and shared ones, and be listed', () => {
    const graph = graphOf({
      ...GAMES,
      'ui/chess/a.ts': "import '../../ecs/chess/chess.ts'; import '../match/b.ts';",
      'ui/games.ts': "import './chess/a.ts';",
    });
    expect(refusedImports(graph)).toEqual([]);
  });

  it('finds a cycle, unless a type or a lazy import closes it', () => {
    const closedBy = (source: string): string[] =>
      importCycles(graphOf({ 'a.ts': "import './b.ts';", 'b.ts': "export * from './c.ts';", 'c.ts': source }));
    expect(closedBy("import { a } from './a.ts';")).toEqual(['a.ts > b.ts > c.ts > a.ts']);
    expect(closedBy("import type { A } from './a.ts';")).toEqual([]);
    expect(closedBy("import('./a.ts');")).toEqual([]);
  });

  it('fails on a module whose imports it cannot read', () => {
    expect(() => importsOf('a.ts', 'import(name);')).toThrow('computes the name of an import');
    expect(() => importsOf('a.ts', 'import {')).toThrow('does not parse');
  });
});
