import './voyage.css';
import { A, useLocation, useNavigate, useSearchParams } from '@solidjs/router';
import { createResource, createSignal, For, type JSX, Show } from 'solid-js';
import { accept, type Result } from '../../ecs/result.ts';
import { FIGURES } from '../../series/voyage/figures.ts';
import { dailySeed, isFromOtherEdition, readSeed } from '../../series/voyage/seeds.ts';
import { startVoyage } from '../../series/voyage/voyage.ts';
import { isCaptain, loadVoyages, type SavedVoyage } from '../../storage/voyages.ts';
import { Choice } from '../controls/choice.tsx';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { Screen } from '../controls/screen.tsx';
import { Welcome } from '../home/welcome.tsx';
import { GuideButton } from '../match/guide.tsx';
import { person } from '../match/seat-picker.tsx';
import { freshSeed } from '../match/seats.ts';
import { createRemembered } from '../navigation/remembered.ts';
import { HeroChoice, hero } from '../raid/hero-choice.tsx';
import { HERO_WAYS } from '../raid/words.ts';
import { followOtherTabs } from '../state/other-tabs.ts';
import { currentPlayer, overview } from '../state/overview.ts';
import { saveNewVoyage } from './save-voyage.ts';
import { VOYAGE_GUIDE } from './voyage-guide.tsx';

/** A fresh seed is short enough to read out to a friend. */
const FRESH_SEEDS = 1_000_000;

function Lobby(props: { past: SavedVoyage[] }): JSX.Element {
  const navigate = useNavigate();
  const [search] = useSearchParams<{ seed: string; tier: string }>();
  const won = props.past.flatMap(({ result, tier }) => (result?.isWon ? [tier] : []));
  const tiers = FIGURES.tiers.slice(0, Math.max(0, ...won) + 1);
  const asked = Number.parseInt(search.tier ?? '', 10) || 1;
  const underWay = props.past.findLast(({ result }) => !result);
  const occasion = (): string => JSON.stringify([search, currentPlayer()?.id, tiers.length]);
  const [tier, setTier] = createRemembered('voyage tier', Math.max(1, Math.min(tiers.length, asked)), occasion);
  const [source, setSource] = createRemembered<'new' | 'daily' | 'typed'>(
    'voyage chart',
    search.seed ? 'typed' : 'new',
    occasion,
  );
  const [typed, setTyped] = createRemembered('voyage seed', String(search.seed ?? ''), occasion);
  const [problem, setProblem] = createSignal('');
  const address = useLocation();
  const willDiffer = (): boolean => isFromOtherEdition(typed() === search.seed ? address.search : typed());

  const seedOf = (): Result<number> => {
    if (source() === 'typed') return readSeed(typed());
    return accept(source() === 'daily' ? dailySeed(new Date().toISOString()) : freshSeed() % FRESH_SEEDS);
  };
  const start = oneAtATime(async (): Promise<void> => {
    const seed = seedOf();
    setProblem(seed.ok ? '' : seed.reason);
    if (!seed.ok) return;
    const { id } = await saveNewVoyage(person(currentPlayer()), startVoyage(seed.value, tier(), hero()));
    navigate(`/voyage/${id}`, { replace: true });
  });
  const tierHint = (): string => {
    const locked = FIGURES.tiers.at(tiers.length);
    if (!locked) return 'Every tier is open.';
    const opening = `Win ${tiers.length > 1 ? `on ${tiers[tiers.length - 1].name}` : 'a voyage'} to open ${locked.name}, a harder tier.`;
    return asked > tiers.length ? `That link’s tier is not open yet. ${opening}` : opening;
  };

  return (
    <>
      <div class="sheet">
        <form
          id="new-voyage"
          class="panel lobby voyage-lobby"
          onSubmit={(event) => {
            event.preventDefault();
            start();
          }}
        >
          <div class="poster">
            <For each={['ship', 'isle', 'fortress']}>{(name) => <img src={`sprites/chart/${name}.svg`} alt="" />}</For>
          </div>
          <div class="stack">
            <p>Take one crew through ten stops to the fortress. It is saved at every step.</p>
            <Choice
              legend="Chart"
              options={[
                ['new', 'New'],
                ['daily', 'Today’s'],
                ['typed', 'A seed'],
              ]}
              value={source()}
              onChange={setSource}
            />
            <Show when={source() === 'typed'}>
              <label class="field">
                Seed, or a friend’s link
                <input value={typed()} autocomplete="off" onInput={({ target }) => setTyped(target.value)} />
              </label>
              <p class="problem" role="alert">
                {problem() ||
                  (willDiffer() &&
                    'That link is from another edition of the game, so your chart will differ from its own.')}
              </p>
            </Show>
            <HeroChoice />
            <p class="hint">Leads your raids on strongholds. {HERO_WAYS[hero()]}</p>
            <Show when={tiers.length > 1}>
              <Choice
                legend="Tier"
                options={tiers.map(({ name }, index) => [index + 1, name] as const)}
                value={tier()}
                onChange={setTier}
              />
            </Show>
            <p class="hint">
              {source() === 'daily' && 'Today’s chart is the same for everyone. '}
              {tierHint()}
            </p>
          </div>
        </form>
      </div>
      <div class="row fill confirm">
        <Show when={underWay}>
          {(voyage) => (
            <A href={`/voyage/${voyage().id}`} replace class="button" classList={{ main: !search.seed }}>
              Continue from stop {Math.max(1, voyage().stops)}
            </A>
          )}
        </Show>
        <button type="submit" form="new-voyage" class="button" classList={{ main: !underWay || Boolean(search.seed) }}>
          {underWay ? 'Start another' : 'Set sail'}
        </button>
      </div>
    </>
  );
}

export default function NewVoyage(): JSX.Element {
  const [search] = useSearchParams();
  const [past, { refetch }] = createResource(
    () => JSON.stringify(search),
    async () => (await loadVoyages()).filter((voyage) => isCaptain(voyage, currentPlayer()?.id ?? null)),
  );
  followOtherTabs(/^voyaged?:/, refetch);
  return (
    <Screen title="Voyage" tools={<GuideButton guide={VOYAGE_GUIDE} isQuiet />}>
      <Show
        when={overview().players}
        fallback={
          <div class="sheet">
            <Welcome />
          </div>
        }
      >
        <Show when={past()} keyed>
          {(voyages) => <Lobby past={voyages} />}
        </Show>
      </Show>
    </Screen>
  );
}
