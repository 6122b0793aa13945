import './logbook.css';
import { A, useSearchParams } from '@solidjs/router';
import { createMemo, createResource, type JSX, Match, Show, Switch } from 'solid-js';
import { type Stars, starsInOrder } from '../../series/raid/conquest-progress.ts';
import { loadConquest } from '../../storage/conquest.ts';
import { choosePennant, type SavedLogbook } from '../../storage/logbooks.ts';
import { Choice } from '../controls/choice.tsx';
import { Screen } from '../controls/screen.tsx';
import { followOtherTabs } from '../state/other-tabs.ts';
import { currentPlayer, players, playerWithId } from '../state/overview.ts';
import { Monsters, Relics } from './collections.tsx';
import { FeatList } from './feat-list.tsx';
import { FEATS } from './feats.ts';
import { GUEST } from './logbook-path.ts';
import { earnedFeats } from './marks.ts';
import { flownFeat, TitledName } from './pennant.tsx';
import { StarList } from './star-list.tsx';
import { scanLogbook } from './update-logbook.ts';

const PAGES = [
  ['feats', 'Feats'],
  ['monsters', 'Monsters'],
  ['relics', 'Relics'],
  ['stars', 'Stars'],
] as const;

interface Contents {
  logbook: SavedLogbook;
  stars: Stars;
}

async function loadContents(id: string): Promise<Contents> {
  const owner = id === GUEST ? null : id;
  return { logbook: await scanLogbook(owner), stars: starsInOrder((await loadConquest(owner)).stars) };
}

function Standing(props: { logbook: SavedLogbook }): JSX.Element {
  const name = (): string => playerWithId(props.logbook.owner)?.name ?? 'Guest';
  const count = (): number => earnedFeats(props.logbook.marks).length;
  const advice = (): string => (count() > 0 ? 'Press one to fly its pennant.' : 'Each opens a pennant and a title.');
  return (
    <div class="standing">
      <Show when={flownFeat(props.logbook)} fallback={<p class="titled-name">{name()}</p>}>
        <TitledName name={name()} logbook={props.logbook} />
      </Show>
      <p class="hint">
        {count()} of {FEATS.length} feats. {advice()}
      </p>
    </div>
  );
}

export default function LogbookScreen(): JSX.Element {
  const [search, setSearch] = useSearchParams<{ player: string; page: string; feat: string }>();
  const ownerId = createMemo(() =>
    search.player === GUEST ? GUEST : ((playerWithId(search.player) ?? currentPlayer())?.id ?? GUEST),
  );
  const page = (): string => PAGES.find(([id]) => id === search.page)?.[0] ?? 'feats';
  const show = (change: typeof search): void => setSearch({ ...change, feat: undefined }, { replace: true });
  const [contents, { refetch, mutate }] = createResource(ownerId, loadContents);
  followOtherTabs(/^(finished|voyaged|conquest|puzzles|logbook):/, refetch);
  const choose = ({ logbook, stars }: Contents, pennant: string | undefined): void => {
    mutate({ logbook: { ...logbook, pennant }, stars });
    choosePennant(logbook.owner, pennant);
  };
  return (
    <Screen
      title="Logbook"
      tools={
        <A href="/records" replace class="button">
          Records
        </A>
      }
    >
      <div class="sheet">
        <div class="logbook">
          <section class="panel stack cover">
            <Show when={contents.latest} fallback={<p class="standing">Loading…</p>}>
              {(shown) => <Standing logbook={shown().logbook} />}
            </Show>
            <Choice<string> legend="Page" options={PAGES} value={page()} onChange={(id) => show({ page: id })} />
            <Show when={players().length > 0}>
              <Choice
                legend="Player"
                options={[...players().map(({ id, name }) => [id, name] as const), [GUEST, 'Guest']]}
                value={ownerId()}
                onChange={(player) => show({ player })}
              />
            </Show>
          </section>
          <Show when={contents.latest}>
            {(shown) => (
              <div class="pages">
                <Switch>
                  <Match when={page() === 'feats'}>
                    <FeatList logbook={shown().logbook} wanted={search.feat} onChoose={(id) => choose(shown(), id)} />
                    <p class="small-print">
                      A feat of skill is not earned with a hint, your own roster, or a rival at this device.
                    </p>
                  </Match>
                  <Match when={page() === 'monsters'}>
                    <Monsters marks={shown().logbook.marks} />
                  </Match>
                  <Match when={page() === 'relics'}>
                    <Relics marks={shown().logbook.marks} />
                  </Match>
                  <Match when={page() === 'stars'}>
                    <StarList stars={shown().stars} />
                  </Match>
                </Switch>
              </div>
            )}
          </Show>
        </div>
      </div>
    </Screen>
  );
}
