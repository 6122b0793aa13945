/** Wraps a control's slow work, so that pressing the control again does nothing until the work has ended. */
export function oneAtATime<Given extends unknown[]>(
  work: (...given: Given) => Promise<unknown>,
): (...given: Given) => Promise<void> {
  let isRunning = false;
  return async (...given) => {
    if (isRunning) return;
    isRunning = true;
    try {
      await work(...given);
    } finally {
      isRunning = false;
    }
  };
}
