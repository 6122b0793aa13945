import { A } from '@solidjs/router';
import { For, type JSX, Show } from 'solid-js';
import type { SavedMatch } from '../../storage/matches.ts';
import { Icon } from '../controls/icon.tsx';
import { caretRightIcon } from '../controls/icons.ts';
import { whenPlayed } from '../controls/words.ts';
import { matchPath, seatNames } from '../match/seats.ts';
import { overview } from '../state/overview.ts';
import { GAMES } from './games.ts';

/** A match of a game that this release lacks stays stored, and in exports. */
function playable(): SavedMatch[] {
  return overview().unfinished.filter(({ record }) =>
    GAMES.some(({ name, hasRecord }) => hasRecord && name === record.game),
  );
}

export function ContinueList(): JSX.Element {
  return (
    <Show when={playable().length > 0}>
      <section class="panel continue" aria-labelledby="continue-title">
        <h2 id="continue-title">Continue</h2>
        <ul>
          <For each={playable()}>
            {(match) => (
              <li>
                <A href={matchPath(match)} class="button">
                  <span>
                    {seatNames(match.seats).join(' vs ')}
                    <small>
                      {GAMES.find(({ name }) => name === match.record.game)?.title} · {whenPlayed(match.updated)}
                    </small>
                  </span>
                  <Icon svg={caretRightIcon} />
                </A>
              </li>
            )}
          </For>
        </ul>
      </section>
    </Show>
  );
}
