import './records.css';
import { A, useSearchParams } from '@solidjs/router';
import { createMemo, createResource, For, type JSX, Show } from 'solid-js';
import { loadFinished, type SavedMatch } from '../../storage/matches.ts';
import { Choice } from '../controls/choice.tsx';
import { Screen } from '../controls/screen.tsx';
import type { GameDescriptor } from '../game-descriptor.ts';
import { GAMES, ownerOf } from '../games.ts';
import { logbookPath } from '../logbook/logbook-path.ts';
import { createRemembered } from '../navigation/remembered.ts';
import { TallyLine } from '../players/tally-line.tsx';
import { followOtherTabs } from '../state/other-tabs.ts';
import { currentPlayer, currentPlayerId, players, playerWithId } from '../state/overview.ts';
import type { History } from './history.ts';
import { PastList } from './past-list.tsx';
import { StandingPanel } from './standing-panel.tsx';

const RECORDED_GAMES = GAMES.filter(({ loadRecords }) => loadRecords);
const DEFAULT_GAME = RECORDED_GAMES.find(({ matches }) => matches) ?? RECORDED_GAMES[0];

interface Records {
  /** By game. All are loaded at once, so that choosing another game takes no time. */
  histories: Map<GameDescriptor, History | undefined>;
  lastPlayed: string | undefined;
}

async function historyOf(game: GameDescriptor, finished: Promise<SavedMatch[]>): Promise<History | undefined> {
  const [records, matches] = await Promise.all([game.loadRecords?.(), finished]);
  return records?.loadHistory(matches.filter(({ record }) => record.game === game.name));
}

async function loadAllRecords(): Promise<Records> {
  const finished = loadFinished();
  const histories = await Promise.all(
    RECORDED_GAMES.map(async (game) => [game, await historyOf(game, finished)] as const),
  );
  const last = (await finished).at(-1);
  return { histories: new Map(histories), lastPlayed: last && (ownerOf(last)?.name ?? last.record.game) };
}

export default function RecordsScreen(): JSX.Element {
  const [search, setSearch] = useSearchParams<{ game: string }>();
  const [records, { refetch }] = createResource(loadAllRecords);
  followOtherTabs(/^(finished|voyaged|conquest):/, refetch);
  const [playerId, setPlayerId] = createRemembered('records player', currentPlayerId(), () => currentPlayer()?.id);
  const player = createMemo(() => playerWithId(playerId()));
  const game = (): GameDescriptor =>
    RECORDED_GAMES.find(({ name }) => name === (search.game ?? records()?.lastPlayed)) ?? DEFAULT_GAME;
  const history = createMemo(() => records()?.histories.get(game()));
  const pastPlay = createMemo(() => history()?.pastPlay(player()));
  return (
    <Screen
      title="Records"
      tools={
        <A href={logbookPath(playerId() ?? currentPlayerId())} replace class="button">
          Logbook
        </A>
      }
    >
      <div class="sheet">
        <div class="columns">
          <section class="panel stack">
            <Choice<string | null>
              legend="Player"
              options={[...players().map(({ id, name }) => [id, name] as const), [null, 'Everyone']]}
              value={playerId()}
              onChange={setPlayerId}
            />
            {/* The game that was played last is known only once all are loaded, and a press before that must count. */}
            <Choice
              legend="Game"
              options={RECORDED_GAMES.map(({ name, title }) => [name, title] as const)}
              value={search.game || records() ? game().name : undefined}
              onChange={(name) => setSearch({ game: name }, { replace: true })}
            />
            <Show when={player()}>
              {(chosen) => (
                <>
                  <TallyLine player={chosen()} game={game().name} />
                  <Show when={history()?.summary(chosen())}>{(summary) => <StandingPanel {...summary()} />}</Show>
                </>
              )}
            </Show>
            <For each={pastPlay()?.notes}>{(note) => <p class="hint">{note}</p>}</For>
            <Show when={pastPlay()?.hasAssisted}>
              <p class="hint">An assisted result sets no best.</p>
            </Show>
          </section>
          <PastList past={pastPlay()} />
        </div>
      </div>
    </Screen>
  );
}
