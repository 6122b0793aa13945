import { createInterface } from 'node:readline';

/** Moves the cursor to the top, and clears the screen and the scrollback. */
const CLEAR = '\x1b[H\x1b[2J\x1b[3J';

const DOUBLE_PRESS_MS = 400;

export interface Console {
  /** Whether a person is typing, and not a pipe. */
  isInteractive: boolean;
  /** The next line, or null at the end of input or on Ctrl-C. */
  ask(prompt: string): Promise<string | null>;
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
  let isClosed = false;
  reader.on('close', () => {
    isClosed = true;
  });
  reader.on('SIGINT', () => reader.close());
  process.once('SIGINT', () => reader.close());
  return {
    isInteractive: Boolean(input.isTTY),
    async ask(prompt) {
      // Piped lines are still waiting after their input has closed.
      if (isClosed) output.write(prompt);
      else {
        reader.setPrompt(prompt);
        reader.prompt();
      }
      const { value, done } = await lines.next();
      if (done || !input.isTTY) output.write('\n');
      return done ? null : value.replace(/^\ufeff/, '');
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
