/** Control characters could move the cursor or retitle the window, so a player's text never carries them out. */
export function printable(line: string): string {
  return line.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

export function complain(error: unknown): void {
  console.error(printable(error instanceof Error ? error.message.replaceAll('\n', ' ') : String(error)));
  process.exitCode = 1;
}
