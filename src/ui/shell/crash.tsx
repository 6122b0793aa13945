import type { JSX } from 'solid-js';
import { exportEverything } from './exports.ts';
import { notify } from './notices.tsx';

function describe(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Shows faults that no screen catches, such as one in a frame of a scene. */
export function watchForFaults(): void {
  const show = (error: unknown): void =>
    notify({
      topic: 'fault',
      message: `Something went wrong: ${describe(error)}`,
      action: { label: 'Reload', run: () => location.reload() },
    });
  window.addEventListener('error', ({ error }) => error && show(error));
  window.addEventListener('unhandledrejection', ({ reason }) => show(reason));
}

export function Crash(props: { error: unknown }): JSX.Element {
  const restart = (): void => {
    location.hash = '';
    location.reload();
  };
  return (
    <main class="screen">
      <div class="sheet">
        <div class="panel stack">
          <h1>The game ran aground</h1>
          <p>
            Your matches and records have not been touched. Reloading usually helps, above all just after an update.
          </p>
          <p class="problem">{describe(props.error)}</p>
          <div class="row fill">
            <button type="button" class="button main" onClick={() => location.reload()}>
              Reload
            </button>
            <button type="button" class="button" onClick={restart}>
              Main menu
            </button>
            <button type="button" class="button" onClick={exportEverything}>
              Export everything
            </button>
          </div>
        </div>
      </div>
    </main>
  );
}
