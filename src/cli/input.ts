import { createReadStream } from 'node:fs';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path',
  EISDIR: 'it is a folder. Name a file in it',
  EACCES: 'permission is denied. Check who owns it',
};

/** Reads the one file that a command was given, or standard input for `-`. It stops just past `maxBytes`. */
export async function readInput(positionals: string[], maxBytes: number): Promise<Blob> {
  if (positionals.length !== 1) throw new Error('Name one file, or - for standard input. See --help.');
  const [path] = positionals;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${path}: ${CAUSES[code] ?? message}.`);
  }
  return new Blob(chunks);
}
