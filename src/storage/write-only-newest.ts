/**
 * Runs `write` one call at a time. Calls that come while one is under way share a single later run, so on a slow device
 * saves never queue up. `write` must store whatever is newest when it starts.
 */
export function writeOnlyNewest(write: () => Promise<unknown>): () => Promise<void> {
  let running: Promise<unknown> = Promise.resolve();
  let waiting: Promise<void> | undefined;
  return () => {
    waiting ??= running.then(async () => {
      waiting = undefined;
      await write();
    });
    running = waiting.catch(() => {});
    return waiting;
  };
}
