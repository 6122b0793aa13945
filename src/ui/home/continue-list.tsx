import { A } from '@solidjs/router';
import { For, type JSX, Show } from 'solid-js';
import { Icon } from '../controls/icon.tsx';
import { caretRightIcon } from '../controls/icons.ts';
import { whenPlayed } from '../controls/words.ts';
import { matchPath, nameOf, seatNames } from '../match/seats.ts';
import { overview } from '../state/overview.ts';
import { GAMES } from './games.ts';

interface Unfinished {
  href: string;
  who: string;
  what: string;
  updated: string;
}

/** The latest first. A match of a game that this release lacks stays stored, and in exports. */
function unfinishedPlay(): Unfinished[] {
  const { unfinished, voyages } = overview();
  const matches = unfinished.flatMap((match): Unfinished[] => {
    const game = GAMES.find(({ name, hasRecord }) => hasRecord && name === match.record.game);
    if (!game || match.voyage) return [];
    return [
      { href: matchPath(match), who: seatNames(match.seats).join(' vs '), what: game.title, updated: match.updated },
    ];
  });
  const sailings = voyages.map(
    (voyage): Unfinished => ({
      href: `/voyage/${voyage.id}`,
      who: `${nameOf(voyage.captain)}’s voyage`,
      what: voyage.stops > 0 ? `Stop ${voyage.stops}` : 'In port',
      updated: unfinished.find(({ id }) => id === voyage.live)?.updated ?? voyage.updated,
    }),
  );
  return [...sailings, ...matches].sort((one, other) => Date.parse(other.updated) - Date.parse(one.updated));
}

export function ContinueList(): JSX.Element {
  return (
    <Show when={unfinishedPlay().length > 0}>
      <section class="panel continue" aria-labelledby="continue-title">
        <h2 id="continue-title">Continue</h2>
        <ul>
          <For each={unfinishedPlay()}>
            {({ href, who, what, updated }) => (
              <li>
                <A href={href} class="button">
                  <span>
                    {who}
                    <small>
                      {what} · {whenPlayed(updated)}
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
