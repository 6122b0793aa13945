const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 2 * 60_000;
/** A public relay bans an address that keeps asking after a 429, so those waits are longer. */
const FIRST_BUSY_WAIT_MS = 5000;
const LONGEST_BUSY_WAIT_MS = 15 * 60_000;

export const TOO_MANY_REQUESTS = 429;

export interface BackOff {
  /** Resolves when a request may be made, or the signal has aborted. */
  wait(signal: AbortSignal): Promise<void>;
  succeed(): void;
  fail(response?: Response): void;
  /** Ends the wait, unless the relay itself asked for it. */
  hurry(): void;
}

/** Doubles the wait between failed requests. */
export function createBackOff(): BackOff {
  let failures = 0;
  let isAskedFor = false;
  let pause: { over: Promise<void>; end(): void } | undefined;
  return {
    async wait(signal) {
      if (!pause || signal.aborted) return;
      const { over } = pause;
      await new Promise<void>((resolve) => {
        const end = (): void => {
          signal.removeEventListener('abort', end);
          resolve();
        };
        signal.addEventListener('abort', end);
        over.then(end);
      });
    },
    succeed() {
      failures = 0;
    },
    fail(response) {
      if (pause) return;
      isAskedFor = response?.status === TOO_MANY_REQUESTS;
      const [first, longest] = isAskedFor
        ? [FIRST_BUSY_WAIT_MS, LONGEST_BUSY_WAIT_MS]
        : [FIRST_WAIT_MS, LONGEST_WAIT_MS];
      const stated = 1000 * Number(response?.headers.get('Retry-After'));
      const length = Math.min(longest, stated > 0 ? stated : first * 2 ** failures);
      failures++;
      let end!: () => void;
      const over = new Promise<void>((resolve) => {
        const timer = setTimeout(() => end(), length);
        end = () => {
          clearTimeout(timer);
          pause = undefined;
          resolve();
        };
      });
      pause = { over, end };
    },
    hurry() {
      if (!isAskedFor) pause?.end();
    },
  };
}
