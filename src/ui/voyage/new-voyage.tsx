import './voyage.css';
import { A, useLocation, useNavigate, useSearchParams } from '@solidjs/router';
import { createResource, createSignal, For, type JSX, Show } from 'solid-js';
import { accept, type Result } from '../../ecs/result.ts';
import { localTimeOf } from '../../puzzles/date.ts';
import { VESSELS } from '../../series/voyage/content/content.ts';
import { FIGURES } from '../../series/voyage/content/figures.ts';
import { dailySeed, isFromOtherEdition, readSeed } from '../../series/voyage/seeds.ts';
import { DAILY_UNLOCKS, newVoyage } from '../../series/voyage/start.ts';
import { isOpen } from '../../series/voyage/unlocks.ts';
import { isCaptain, loadVoyages, type SavedVoyage } from '../../storage/voyages.ts';
import { Choice } from '../controls/choice.tsx';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { Screen } from '../controls/screen.tsx';
import { Stepper } from '../controls/stepper.tsx';
import { GuideButton } from '../match/guide.tsx';
import { freshSeed, person } from '../match/seats.ts';
import { createRemembered } from '../navigation/remembered.ts';
import { followOtherTabs } from '../state/other-tabs.ts';
import { currentPlayer, currentPlayerId } from '../state/overview.ts';
import { saveNewVoyage } from './save-voyage.ts';
import { unlockedBy } from './unlocked.ts';
import { VesselChoice } from './vessel-choice.tsx';
import { VOYAGE_GUIDE } from './voyage-guide.tsx';

/** A fresh seed is short enough to read out to a friend. */
const FRESH_SEEDS = 1_000_000;

function Lobby(props: { past: SavedVoyage[] }): JSX.Element {
  const navigate = useNavigate();
  const [search] = useSearchParams<{ seed: string; tier: string; chart: string }>();
  const won = props.past.flatMap(({ result, tier }) => (result?.isWon ? [tier] : []));
  const tiers = FIGURES.tiers.slice(0, Math.max(0, ...won) + 1);
  const asked = Number.parseInt(search.tier ?? '', 10) || 1;
  const underWay = props.past.findLast(({ result }) => !result);
  const isChartAsked = Boolean(search.seed ?? search.chart);
  const occasion = (): string => JSON.stringify([search, currentPlayer()?.id, tiers.length]);
  const [tier, setTier] = createRemembered('voyage tier', Math.max(1, Math.min(tiers.length, asked)), occasion);
  const [source, setSource] = createRemembered<'new' | 'daily' | 'typed'>(
    'voyage chart',
    search.seed ? 'typed' : search.chart === 'today' ? 'daily' : 'new',
    occasion,
  );
  const [typed, setTyped] = createRemembered('voyage seed', String(search.seed ?? ''), occasion);
  const unlocks = unlockedBy(props.past);
  const [vessel, setVessel] = createRemembered('voyage ship', 0, occasion);
  const isDaily = (): boolean => source() === 'daily';
  const canSail = (): boolean => isDaily() || isOpen(VESSELS[vessel()], unlocks);
  const [problem, setProblem] = createSignal('');
  const address = useLocation();
  const willDiffer = (): boolean => isFromOtherEdition(typed() === search.seed ? address.search : typed());

  const seedOf = (): Result<number> => {
    if (source() === 'typed') return readSeed(typed());
    return accept(source() === 'daily' ? dailySeed(localTimeOf(new Date()).date) : freshSeed() % FRESH_SEEDS);
  };
  const start = oneAtATime(async (): Promise<void> => {
    const seed = seedOf();
    setProblem(seed.ok ? '' : seed.reason);
    if (!seed.ok || !canSail()) return;
    const outfit = isDaily() ? { unlocks: DAILY_UNLOCKS } : { unlocks, vessel: VESSELS[vessel()].id };
    const { id } = await saveNewVoyage(
      person(currentPlayer()),
      newVoyage({ seed: seed.value, tier: tier(), ...outfit }),
    );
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
            <For each={['chart/ship', 'chart/isle', 'monsters/kraken']}>
              {(name) => <img src={`sprites/${name}.svg`} alt="" />}
            </For>
          </div>
          <div class="stack">
            <p>Grow a crew through three seas, and beat the boss of each. It is saved at every step.</p>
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
            <Show when={!isDaily()}>
              <VesselChoice unlocks={unlocks} value={vessel()} onChange={setVessel} />
            </Show>
            <Show when={tiers.length > 1}>
              <Stepper
                label={`Tier ${tier()}: ${tiers[tier() - 1].name}`}
                less="An easier tier"
                more="A harder tier"
                min={1}
                max={tiers.length}
                value={tier()}
                onChange={setTier}
              />
              <ul class="hint">
                <For each={tiers.slice(0, tier()).flatMap(({ hardship }) => hardship ?? [])}>
                  {({ name, text }) => (
                    <li>
                      <b>{name}.</b> {text}
                    </li>
                  )}
                </For>
              </ul>
            </Show>
            <p class="hint">
              {isDaily() && 'Today’s chart, ship and first mates are the same for everyone. '}
              {tierHint()}
            </p>
          </div>
        </form>
      </div>
      <div class="row fill confirm">
        <Show when={underWay}>
          {(voyage) => (
            <A href={`/voyage/${voyage().id}`} replace class="button" classList={{ main: !isChartAsked }}>
              Continue from stop {Math.max(1, voyage().stops)}
            </A>
          )}
        </Show>
        <button
          type="submit"
          form="new-voyage"
          aria-disabled={!canSail()}
          class="button"
          classList={{ main: !underWay || isChartAsked }}
        >
          {canSail() ? (underWay ? 'Start another' : 'Set sail') : 'Not open yet'}
        </button>
      </div>
    </>
  );
}

export default function NewVoyage(): JSX.Element {
  const [search] = useSearchParams();
  const [past, { refetch }] = createResource(
    () => JSON.stringify(search),
    async () => (await loadVoyages()).filter((voyage) => isCaptain(voyage, currentPlayerId())),
  );
  followOtherTabs(/^voyaged?:/, refetch);
  return (
    <Screen title="Voyage" tools={<GuideButton guide={VOYAGE_GUIDE} />}>
      <Show when={past()} keyed>
        {(voyages) => <Lobby past={voyages} />}
      </Show>
    </Screen>
  );
}
