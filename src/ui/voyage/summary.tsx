import './summary.css';
import { A } from '@solidjs/router';
import { createResource, createSignal, For, type JSX, onMount, Show } from 'solid-js';
import { playSound } from '../../scenes/sound.ts';
import { FIGURES } from '../../series/voyage/content/figures.ts';
import { isStanding } from '../../series/voyage/mate.ts';
import { deedsOf, isWon, scoreOf } from '../../series/voyage/score.ts';
import { stopOf, type Voyage } from '../../series/voyage/state.ts';
import { isGuestsOwn } from '../../storage/matches.ts';
import { isCaptain, loadVoyages, type SavedVoyage } from '../../storage/voyages.ts';
import { Screen } from '../controls/screen.tsx';
import { ResultFeats } from '../logbook/result-feats.tsx';
import { spriteOf } from '../monsters/looks.tsx';
import { KeepUnderName } from '../players/keep-under-name.tsx';
import { askToKeepStorage } from '../shell/persistence.ts';
import { adviceOn } from './advice.ts';
import { newsInWords } from './news.ts';
import { RouteLog } from './route-log.tsx';
import { ShareVoyage, seedPath } from './share-voyage.tsx';
import { endingBackdrop, spriteOfRelic } from './sprites.ts';
import type { StepProps } from './step-props.ts';
import { nextInWords, openedInWords, unlockedBy } from './unlocked.ts';
import { DEED_WORDS } from './words.ts';

/** The crew on the quay after a win, or beside whoever beat it. */
function EndingScene(props: { voyage: Voyage }): JSX.Element {
  const { voyage } = props;
  const { step, crew } = voyage;
  const victor = step.kind === 'over' && step.victors?.at(0);
  const foe = victor && stopOf(voyage).foes.find(({ species }) => species.name === victor.name);
  return (
    <div class="ending-scene" style={{ 'background-image': `url(${endingBackdrop(voyage)})` }}>
      <For each={crew}>
        {(mate) => (
          <img
            classList={{ down: !isWon(voyage) && !isStanding(mate) }}
            src={spriteOf(mate.species)}
            alt={mate.species.name}
          />
        )}
      </For>
      <Show when={foe}>
        {(beater) => <img class="victor" src={spriteOf(beater().species)} alt={beater().species.name} />}
      </Show>
    </div>
  );
}

/** What this voyage opened that its captain's earlier ones had not, and what is left to open. */
async function progressInWords(saved: SavedVoyage): Promise<string[]> {
  const captain = saved.captain.kind === 'player' ? saved.captain.id : null;
  const all = (await loadVoyages()).filter((each) => isCaptain(each, captain));
  const earlier = all.filter(({ id, updated }) => id !== saved.id && Date.parse(updated) <= Date.parse(saved.updated));
  const isFirstWin = saved.result?.isWon && !earlier.some(({ result, tier }) => result?.isWon && tier >= saved.tier);
  const tier = isFirstWin ? FIGURES.tiers.at(saved.tier) : undefined;
  return [
    ...(tier ? [`${tier.name}, a harder tier, is open. ${tier.hardship?.text ?? ''}`] : []),
    ...openedInWords(unlockedBy(earlier), unlockedBy([saved])),
    ...nextInWords(unlockedBy(all)),
  ];
}

export function Summary(props: StepProps): JSX.Element {
  const { saved, voyage } = props;
  const { relics, seed, tier } = voyage;
  const [isSharing, setSharing] = createSignal(false);
  const [progress] = createResource(() => progressInWords(saved));
  const advice = adviceOn(voyage);
  const nextTier = Math.min(FIGURES.tiers.length, tier.number + Number(isWon(voyage)));
  const rows = deedsOf(voyage).map(({ deed, count, points }) => [DEED_WORDS[deed](count), points.toLocaleString('en')]);
  onMount(() => {
    playSound(isWon(voyage) ? 'win' : 'lose');
    askToKeepStorage();
  });
  return (
    <Screen title="Voyage over">
      <div class="sheet">
        <div class="columns">
          <section class="panel result tally" classList={{ won: isWon(voyage) }} aria-label="Result">
            <div class="stack">
              <EndingScene voyage={voyage} />
              <h2>{isWon(voyage) ? 'The isles are free!' : 'The voyage is lost'}</h2>
              <p class="points">{(saved.result?.score ?? scoreOf(voyage)).toLocaleString('en')} points</p>
              <p class="summary">
                <b>{newsInWords(voyage).join(' ')}</b> {saved.assisted && <b>Assisted by hints.</b>}
              </p>
              <ResultFeats seats={[saved.captain]} occasion={{ voyage: saved }} />
              <Show when={advice.length}>
                <ul class="lessons">
                  <For each={advice}>{(line) => <li>{line}</li>}</For>
                </ul>
              </Show>
              <Show when={progress.latest?.length}>
                <ul class="voyage-news opened">
                  <For each={progress.latest}>{(line) => <li>{line}</li>}</For>
                </ul>
              </Show>
              <p class="keepsakes">
                <For each={relics}>
                  {(relic) => <img src={spriteOfRelic(relic)} alt={relic.name} title={relic.name} />}
                </For>
              </p>
              <Show when={isGuestsOwn(saved.captain)}>
                <KeepUnderName>Keep this voyage under your name</KeepUnderName>
              </Show>
              <table>
                <tbody>
                  <For each={[...rows, [`${tier.name} tier`, `× ${tier.scorePercent / 100}`]]}>
                    {([deed, points]) => (
                      <tr>
                        <th scope="row">{deed}</th>
                        <td>{points}</td>
                      </tr>
                    )}
                  </For>
                </tbody>
              </table>
            </div>
          </section>
          <section class="panel stack">
            <h2>The route, on chart {seed}</h2>
            <RouteLog voyage={voyage} saved={saved} />
            <A href={seedPath(voyage)} replace class="button">
              Sail this chart again
            </A>
          </section>
        </div>
      </div>
      <fieldset class="row fill confirm" aria-label="What next">
        <button type="button" class="button" onClick={() => setSharing(true)}>
          Share
        </button>
        <A href={`/voyage?tier=${nextTier}`} replace class="button main">
          New voyage
        </A>
      </fieldset>
      <Show when={isSharing()}>
        <ShareVoyage voyage={voyage} isAssisted={saved.assisted ?? false} onClose={() => setSharing(false)} />
      </Show>
    </Screen>
  );
}
