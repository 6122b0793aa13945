import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { printable } from './terminal.ts';

/** Moves the cursor to the top, and clears the screen and the scrollback. */
const CLEAR = '\x1b[H\x1b[2J\x1b[3J';
const CLEAR_LINE = '\r\x1b[K';

const DOUBLE_PRESS_MS = 400;

export interface Console {
  /** Whether a person is typing, and not a pipe. */
  isInteractive: boolean;
  /** Resolves on Ctrl-C. */
  interruption: Promise<void>;
  isInterrupted(): boolean;
  /** The next line, or null at the end of input, on Ctrl-C, or once `cancelled` resolves. Cancelling loses no line. */
  ask(prompt: string, cancelled?: Promise<void>): Promise<string | null>;
  /** Prints a line as plain text. A prompt that is open is shown again below it. */
  say(line: string, stream?: NodeJS.WriteStream): void;
  /** Waits for Enter, ignoring one that was typed ahead, held or pressed twice. Returns false if the input ends. */
  pause(prompt: string): Promise<boolean>;
  clear(): void;
  close(): void;
}

export function openConsole(): Console {
  const { stdin: input, stdout: output } = process;
  // With a history, the up arrow would bring back the other player's placements.
  const reader = createInterface({ input, output, terminal: input.isTTY && output.isTTY, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  const interrupting = new AbortController();
  let isClosed = false;
  let nextLine: Promise<IteratorResult<string>> | undefined;
  let openPrompt: string | undefined;

  function interrupt(): void {
    // A second Ctrl-C ends the process at once.
    process.off('SIGINT', interrupt);
    interrupting.abort();
    reader.close();
  }

  function showPrompt(prompt: string): void {
    // Piped lines are still waiting after their input has closed.
    if (isClosed) output.write(prompt);
    else {
      reader.setPrompt(prompt);
      reader.prompt(true);
    }
  }

  function leavePrompt(): void {
    if (reader.terminal) output.write(CLEAR_LINE);
    else if (openPrompt) output.write('\n');
  }

  reader.on('close', () => {
    isClosed = true;
  });
  reader.on('SIGINT', interrupt);
  process.on('SIGINT', interrupt);
  return {
    isInteractive: Boolean(input.isTTY),
    interruption: once(interrupting.signal, 'abort').then(() => {}),
    isInterrupted: () => interrupting.signal.aborted,
    async ask(prompt, cancelled) {
      openPrompt = prompt;
      showPrompt(prompt);
      nextLine ??= lines.next();
      const line = await (cancelled ? Promise.race([cancelled, nextLine]) : nextLine);
      if (!line) leavePrompt();
      else {
        nextLine = undefined;
        if (line.done || !input.isTTY) output.write('\n');
      }
      openPrompt = undefined;
      return !line || line.done ? null : line.value.replace(/^\ufeff/, '');
    },
    say(line, stream = output) {
      if (openPrompt !== undefined) leavePrompt();
      stream.write(`${printable(line)}\n`);
      if (openPrompt !== undefined) showPrompt(openPrompt);
    },
    async pause(prompt) {
      for (let since = performance.now(); this.isInteractive; since = performance.now()) {
        if ((await this.ask(prompt)) === null) return false;
        if (performance.now() - since > DOUBLE_PRESS_MS) break;
      }
      return true;
    },
    clear() {
      if (output.isTTY) output.write(CLEAR);
    },
    close: () => reader.close(),
  };
}
