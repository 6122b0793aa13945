import { type JSX, Show } from 'solid-js';
import type { MatchRecord } from '../../ecs/record.ts';
import type { Pair } from '../../ecs/seat.ts';
import { downloadJson } from '../controls/download.ts';
import { Screen } from '../controls/screen.tsx';

interface Named {
  record: MatchRecord;
  names: Pair<string>;
}

function storedResult({ names, record: { outcome } }: Named): string {
  if (!outcome) return 'It was not finished.';
  return outcome.winner === null ? 'It was a draw.' : `${names[outcome.winner]} won it.`;
}

export function Unplayable(props: {
  noun?: string;
  reason: string;
  match?: Named;
  children?: JSX.Element;
}): JSX.Element {
  return (
    <Screen title={`This ${props.noun ?? 'match'} cannot be played`}>
      <div class="sheet">
        <div class="panel stack">
          <p class="problem">{props.reason}</p>
          <Show when={props.match}>
            {(match) => (
              <>
                <p>{storedResult(match())} Its record has been kept as it is.</p>
                <button type="button" class="button" onClick={() => downloadJson('match', match().record)}>
                  Download the record
                </button>
              </>
            )}
          </Show>
          {props.children}
        </div>
      </div>
    </Screen>
  );
}
