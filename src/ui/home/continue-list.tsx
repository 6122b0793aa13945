import { A } from '@solidjs/router';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { isPractice } from '../../storage/matches.ts';
import { Icon } from '../controls/icon.tsx';
import { caretRightIcon } from '../controls/icons.ts';
import { whenPlayed } from '../controls/words.ts';
import type { ContinueRow } from '../game-descriptor.ts';
import { GAMES, gameNamed, ownerOf } from '../games.ts';
import { matchPath, seatNames } from '../match/seats.ts';
import { overview, remoteRows } from '../state/overview.ts';

/** More would push the games off the screen. */
const ROWS_SHOWN = 3;

/** A friend's move comes first, and then the latest. A match of a game that this release lacks is not listed, but stays stored and in exports. */
function unfinishedPlay(): ContinueRow[] {
  const seriesRows = GAMES.flatMap(({ series }) => series?.continueRows(overview()) ?? []);
  const { unfinished } = overview();
  const latestPractice = unfinished.find(isPractice);
  const matchRows = unfinished.flatMap((match): ContinueRow[] => {
    const game = gameNamed(match.record.game);
    if (!game?.matches || ownerOf(match) || (isPractice(match) && match !== latestPractice)) return [];
    return [
      {
        href: matchPath(match),
        who: seatNames(match.seats).join(' vs '),
        what: isPractice(match) ? `${game.title}, a test` : game.title,
        updated: match.updated,
      },
    ];
  });
  return [...remoteRows(), ...seriesRows, ...matchRows].sort(
    (one, other) => Number(!one.call) - Number(!other.call) || Date.parse(other.updated) - Date.parse(one.updated),
  );
}

export function ContinueList(): JSX.Element {
  const [showsAll, setShowsAll] = createSignal(false);
  const hasMore = (): boolean => !showsAll() && unfinishedPlay().length > ROWS_SHOWN;
  const rows = (): ContinueRow[] => (hasMore() ? unfinishedPlay().slice(0, ROWS_SHOWN - 1) : unfinishedPlay());
  return (
    <Show when={rows().length > 0}>
      <section class="panel continue" aria-labelledby="continue-title">
        <h2 id="continue-title">Continue</h2>
        <ul>
          <For each={rows()}>
            {({ href, who, what, updated, call }) => (
              <li>
                <A href={href} class="button" classList={{ main: Boolean(call) }}>
                  <span>
                    {who}
                    <small>
                      {what} · {whenPlayed(updated)}
                    </small>
                  </span>
                  {call ? <b>{call}</b> : <Icon svg={caretRightIcon} />}
                </A>
              </li>
            )}
          </For>
        </ul>
        <Show when={hasMore()}>
          <button type="button" class="button" onClick={() => setShowsAll(true)}>
            Show all {unfinishedPlay().length}
          </button>
        </Show>
      </section>
    </Show>
  );
}
