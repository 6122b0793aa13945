import { once } from 'node:events';

const CHUNK_LENGTH = 1 << 16;

/**
 * Keeps control characters out of the output, since in a player's text they could move the cursor or retitle the
 * window.
 */
export function printable(line: string): string {
  return line.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

export async function printLines(lines: Iterable<string>): Promise<void> {
  let chunk = '';
  for (const line of lines) {
    chunk += `${printable(line)}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
    chunk = '';
  }
  process.stdout.write(chunk);
}

export function printError(error: unknown): void {
  const { message, code } = error as NodeJS.ErrnoException;
  // Node's own advice on a bad option runs to several sentences that do not apply here.
  console.error(printable(code?.startsWith('ERR_PARSE_ARGS') ? `${message.split(/\.\s/)[0]}. See --help.` : message));
  process.exitCode = 1;
}
