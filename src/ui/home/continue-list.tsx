import { A } from '@solidjs/router';
import { For, type JSX, Show } from 'solid-js';
import { isPractice } from '../../storage/matches.ts';
import { Icon } from '../controls/icon.tsx';
import { caretRightIcon } from '../controls/icons.ts';
import { whenPlayed } from '../controls/words.ts';
import type { ContinueRow } from '../game-descriptor.ts';
import { GAMES, gameNamed, ownerOf } from '../games.ts';
import { matchPath, seatNames } from '../match/seats.ts';
import { overview, remoteRows } from '../state/overview.ts';

/** The latest first. A match of a game that this release lacks is not listed, but stays stored and in exports. */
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
    (one, other) => Date.parse(other.updated) - Date.parse(one.updated),
  );
}

/** Lists either what calls for the player, which the home screen puts first, or the rest. */
export function ContinueList(props: { isCalling: boolean }): JSX.Element {
  const title = props.isCalling ? 'Waiting for you' : 'Continue';
  const rows = (): ContinueRow[] => unfinishedPlay().filter(({ call }) => Boolean(call) === props.isCalling);
  return (
    <Show when={rows().length > 0}>
      <section class="panel continue" aria-label={title}>
        <h2>{title}</h2>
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
      </section>
    </Show>
  );
}
