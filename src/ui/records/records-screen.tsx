import './records.css';
import { A, useSearchParams } from '@solidjs/router';
import { createMemo, createResource, createSignal, For, type JSX, Show } from 'solid-js';
import { loadFinished, type SavedMatch, seatOfPlayer } from '../../storage/matches.ts';
import { Choice } from '../controls/choice.tsx';
import { Icon } from '../controls/icon.tsx';
import { playIcon } from '../controls/icons.ts';
import { Screen } from '../controls/screen.tsx';
import { whenPlayed } from '../controls/words.ts';
import { GAMES } from '../home/games.ts';
import { seatNames } from '../match/seats.ts';
import { currentPlayer, players, playerWithId } from '../state/overview.ts';
import { standingOf } from './standing.ts';
import { StandingPanel } from './standing-panel.tsx';

const PAGE_LENGTH = 20;

function describe({ seats, assisted, updated, record: { outcome } }: SavedMatch): string {
  const names = seatNames(seats);
  const winner = outcome?.winner ?? null;
  const ending =
    winner === null ? 'Drawn' : outcome?.resigned ? `${names[1 - winner]} gave up` : `${names[winner]} won`;
  return [ending, assisted && 'assisted', whenPlayed(updated)].filter(Boolean).join(' · ');
}

export default function RecordsScreen(): JSX.Element {
  const [search, setSearch] = useSearchParams<{ game: string }>();
  const [finished] = createResource(loadFinished);
  const [playerId, setPlayerId] = createSignal(currentPlayer()?.id ?? null);
  const [shown, setShown] = createSignal(PAGE_LENGTH);
  const game = (): string => search.game ?? 'duel';
  const matches = createMemo(() => {
    const id = playerId();
    return (finished() ?? []).filter(
      (match) => match.record.game === game() && (id === null || seatOfPlayer(match, id) !== undefined),
    );
  });
  const standing = createMemo(() =>
    standingOf(playerId() ?? '', matches(), ({ seats }, seat) => seatNames(seats)[seat]),
  );
  return (
    <Screen title="Records">
      <div class="sheet">
        <div class="columns">
          <section class="panel stack">
            <Choice<string | null>
              legend="Player"
              options={[...players().map(({ id, name }) => [id, name] as const), [null, 'Everyone']]}
              value={playerId()}
              onChange={setPlayerId}
            />
            <Choice
              legend="Game"
              options={GAMES.filter(({ hasRecord }) => hasRecord).map(({ name, title }) => [name, title] as const)}
              value={game()}
              onChange={(name) => setSearch({ game: name }, { replace: true })}
            />
            <Show when={playerWithId(playerId())}>
              {(player) => <StandingPanel player={player()} game={game()} standing={standing()} />}
            </Show>
          </section>
          <section class="panel stack">
            <h2>Past matches</h2>
            <ul class="past-matches">
              <For
                each={matches().slice(-shown()).reverse()}
                fallback={
                  <li>{finished.loading ? 'Loading…' : 'None yet. Every finished match can be watched here.'}</li>
                }
              >
                {(match) => (
                  <li>
                    <A href={`/replay/${match.id}`} class="button">
                      <span>
                        {seatNames(match.seats).join(' vs ')}
                        <small>{describe(match)}</small>
                      </span>
                      <Icon svg={playIcon} />
                    </A>
                  </li>
                )}
              </For>
            </ul>
            <Show when={matches().length > shown()}>
              <button type="button" class="button" onClick={() => setShown(shown() * 2)}>
                Show more of {matches().length.toLocaleString('en')}
              </button>
            </Show>
          </section>
        </div>
      </div>
    </Screen>
  );
}
