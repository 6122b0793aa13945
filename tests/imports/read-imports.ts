import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { parseSync, Visitor } from 'vite';

export interface Import {
  /** A path within `src`, or a package's name. */
  target: string;
  /** A `static` import runs its target first. A `lazy` one runs it later, and a `type` one never. */
  kind: 'static' | 'lazy' | 'type';
}

/** Each module's imports, by its path within `src`. */
export type ImportGraph = Map<string, Import[]>;

/** Throws where the module does not parse, or computes the name of an import, so that no import goes unchecked. */
export function importsOf(path: string, source: string): Import[] {
  const { program, errors } = parseSync(path, source);
  if (errors.length > 0) throw new Error(`${path} does not parse: ${errors[0].message}`);
  const imports: Import[] = [];
  const add = (name: { type: string; value?: unknown }, kind: Import['kind']): void => {
    if (typeof name.value !== 'string') throw new Error(`${path} computes the name of an import.`);
    imports.push({ target: name.value.startsWith('.') ? posix.join(path, '..', name.value) : name.value, kind });
  };
  new Visitor({
    ImportDeclaration: ({ source, importKind }) => add(source, importKind === 'type' ? 'type' : 'static'),
    ExportAllDeclaration: ({ source, exportKind }) => add(source, exportKind === 'type' ? 'type' : 'static'),
    ExportNamedDeclaration({ source, exportKind }) {
      if (source) add(source, exportKind === 'type' ? 'type' : 'static');
    },
    ImportExpression: ({ source }) => add(source, 'lazy'),
    TSImportType: ({ source }) => add(source, 'type'),
  }).visit(program);
  return imports;
}

export function readImportGraph(folder: string): ImportGraph {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => /\.[cm]?[jt]sx?$/.test(path));
  return new Map(paths.map((path) => [path, importsOf(path, readFileSync(`${folder}/${path}`, 'utf8'))]));
}
