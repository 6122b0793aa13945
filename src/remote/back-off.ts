const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 2 * 60_000;
/** A public relay bans an address that keeps asking after a 429, so those waits are longer. */
const FIRST_BUSY_WAIT_MS = 5000;
const LONGEST_BUSY_WAIT_MS = 15 * 60_000;
/** A relay's quota is for a day. */
const LONGEST_STATED_WAIT_MS = 24 * 3_600_000;

export const TOO_MANY_REQUESTS = 429;

export interface BackOff {
  /** Resolves when a request may be made, or the signal has aborted. */
  wait(signal: AbortSignal): Promise<void>;
  succeed(): void;
  fail(response?: Response): void;
  /** Ends the wait, unless the relay itself asked for it. */
  hurry(): void;
}

/** `Retry-After` holds seconds or a date. */
function statedWait(response: Response | undefined): number | undefined {
  const stated = response?.headers.get('Retry-After') ?? '';
  const length = /^\d+$/.test(stated) ? 1000 * Number(stated) : Date.parse(stated) - Date.now();
  return length > 0 ? Math.min(length, LONGEST_STATED_WAIT_MS) : undefined;
}

/** Doubles the wait between failed requests. Only a waiting request holds a timer, so none keeps a program running. */
export function createBackOff(): BackOff {
  const waiting = new Set<() => void>();
  let failures = 0;
  let pause = { until: 0, isAskedFor: false };
  const timeLeft = (): number => pause.until - performance.now();

  function sleep(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', wake);
        waiting.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, timeLeft());
      signal.addEventListener('abort', wake);
      waiting.add(wake);
    });
  }

  return {
    async wait(signal) {
      while (timeLeft() > 0 && !signal.aborted) await sleep(signal);
    },
    succeed() {
      failures = 0;
    },
    fail(response) {
      const stated = statedWait(response);
      const isAskedFor = response?.status === TOO_MANY_REQUESTS || stated !== undefined;
      // Requests that were made together fail together, and count once.
      if (timeLeft() > 0 && (pause.isAskedFor || !isAskedFor)) return;
      const [first, longest] = isAskedFor
        ? [FIRST_BUSY_WAIT_MS, LONGEST_BUSY_WAIT_MS]
        : [FIRST_WAIT_MS, LONGEST_WAIT_MS];
      pause = { until: performance.now() + (stated ?? Math.min(longest, first * 2 ** failures)), isAskedFor };
      failures++;
    },
    hurry() {
      if (pause.isAskedFor) return;
      pause.until = 0;
      for (const wake of waiting) wake();
    },
  };
}
