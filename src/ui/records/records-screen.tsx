import './records.css';
import { useSearchParams } from '@solidjs/router';
import { createMemo, createResource, createSignal, type JSX, Show } from 'solid-js';
import { loadFinished, type SavedMatch, seatOfPlayer } from '../../storage/matches.ts';
import { isCaptain, loadVoyages, type SavedVoyage } from '../../storage/voyages.ts';
import { Choice } from '../controls/choice.tsx';
import { Screen } from '../controls/screen.tsx';
import { whenPlayed } from '../controls/words.ts';
import { GAMES } from '../home/games.ts';
import { nameOf, seatNames } from '../match/seats.ts';
import { currentPlayer, players, playerWithId } from '../state/overview.ts';
import { type Listing, PastList } from './past-list.tsx';
import { standingOf, tierName, voyageStandingOf } from './standing.ts';
import { StandingPanel } from './standing-panel.tsx';

function listMatch({ id, seats, assisted, voyage, updated, record: { outcome } }: SavedMatch): Listing {
  const names = seatNames(seats);
  const winner = outcome?.winner ?? null;
  const ending =
    winner === null ? 'Drawn' : outcome?.resigned ? `${names[1 - winner]} gave up` : `${names[winner]} won`;
  return {
    href: `/replay/${id}`,
    title: names.join(' vs '),
    details: [ending, voyage && 'on a voyage', assisted && 'assisted', whenPlayed(updated)],
  };
}

function listVoyage(voyage: SavedVoyage): Listing {
  const { id, result, stops, tier, assisted, updated } = voyage;
  return {
    href: `/voyage/${id}`,
    title: `${nameOf(voyage.captain)}: ${result?.score.toLocaleString('en')} points`,
    details: [
      result?.isWon ? 'Won' : `Lost at stop ${stops}`,
      tierName(tier),
      assisted && 'assisted',
      whenPlayed(updated),
    ],
  };
}

export default function RecordsScreen(): JSX.Element {
  const [search, setSearch] = useSearchParams<{ game: string }>();
  const [finished] = createResource(loadFinished);
  const [allVoyages] = createResource(loadVoyages);
  const [playerId, setPlayerId] = createSignal(currentPlayer()?.id ?? null);
  const lastPlayed = (): string => {
    const last = finished()?.at(-1);
    return last?.voyage ? 'voyage' : (last?.record.game ?? 'duel');
  };
  const game = (): string => search.game ?? lastPlayed();
  const matches = createMemo(() => {
    const id = playerId();
    return finished()?.filter(
      (match) => match.record.game === game() && (id === null || seatOfPlayer(match, id) !== undefined),
    );
  });
  const voyages = createMemo(() =>
    allVoyages()?.filter((voyage) => voyage.result && (playerId() === null || isCaptain(voyage, playerId()))),
  );
  const standing = createMemo(() =>
    game() === 'voyage'
      ? voyageStandingOf(voyages() ?? [])
      : standingOf(playerId() ?? '', matches() ?? [], ({ seats }, seat) => seatNames(seats)[seat]),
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
            <Show when={matches()?.some(({ voyage }) => voyage)}>
              <p class="hint">A voyage’s battles count only toward the voyage.</p>
            </Show>
            <Show when={(game() === 'voyage' ? voyages() : matches())?.some(({ assisted }) => assisted)}>
              <p class="hint">An assisted result sets no best.</p>
            </Show>
          </section>
          <Show
            when={game() === 'voyage'}
            fallback={<PastList title="Past matches" items={matches()} listingOf={listMatch} />}
          >
            <PastList title="Past voyages" items={voyages()} listingOf={listVoyage} />
          </Show>
        </div>
      </div>
    </Screen>
  );
}
