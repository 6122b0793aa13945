import { createResource, type JSX, Show, untrack } from 'solid-js';
import { Screen } from '../../controls/screen.tsx';
import type { PuzzleHost } from './host.ts';

interface FromWorkerProps<Value> {
  host: PuzzleHost;
  work: () => Promise<Value>;
  children: (value: Value) => JSX.Element;
}

/** Shows a screen that can be left while the worker makes a puzzle or its solution, and then what it has made. */
export function FromWorker<Value extends object>(props: FromWorkerProps<Value>): JSX.Element {
  const [made] = createResource(props.work);
  return (
    <Show
      when={made()}
      keyed
      fallback={
        <Screen title={props.host.title} parent={props.host.wayOut.href}>
          <div class="sheet">
            <progress aria-label="Setting the puzzle out" />
          </div>
        </Screen>
      }
    >
      {(value) => untrack(() => props.children(value))}
    </Show>
  );
}
