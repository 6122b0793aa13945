import { A } from '@solidjs/router';
import { createSignal, For, type JSX, onMount, Show } from 'solid-js';
import type { Result } from '../../ecs/result.ts';
import { playSound } from '../../scenes/sound.ts';
import { chartSprite } from '../../scenes/voyage/sprites.ts';
import { FIGURES } from '../../series/voyage/figures.ts';
import { deedsOf, isWon, scoreOf } from '../../series/voyage/voyage.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Icon } from '../controls/icon.tsx';
import { playIcon } from '../controls/icons.ts';
import { Report } from '../controls/report.tsx';
import { Screen } from '../controls/screen.tsx';
import { spriteOf } from '../monsters/looks.tsx';
import { SendButtons } from '../sharing/send-buttons.tsx';
import { askToKeepStorage } from '../shell/persistence.ts';
import { newsInWords } from './news.ts';
import type { StepProps } from './step-props.ts';
import { adviceOn, relicSprite, STOP_TITLES, seedPath, shareText } from './words.ts';

function ShareTextDialog(props: { text: string; onClose: () => void }): JSX.Element {
  const [report, setReport] = createSignal<Result<string>>();
  return (
    <Dialog title="Share this voyage" onClose={props.onClose}>
      <label class="field">
        Its link sets sail on the same chart
        <textarea readonly rows="7" value={props.text} onFocus={({ target }) => target.select()} />
      </label>
      <SendButtons noun="text" data={{ text: props.text }} onReport={setReport} />
      <Report of={report()} />
    </Dialog>
  );
}

export function Summary(props: StepProps): JSX.Element {
  const { saved, voyage } = props;
  const { chart, route, crew, relics, seed, tier } = voyage;
  const [isSharing, setSharing] = createSignal(false);
  const { name, scorePercent } = tier;
  const nextTier = isWon(voyage) ? FIGURES.tiers.at(tier.number) : undefined;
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
              <h2>{isWon(voyage) ? 'The isles are free!' : 'The voyage is lost'}</h2>
              <p class="points">{(saved.result?.score ?? scoreOf(voyage)).toLocaleString('en')} points</p>
              <p class="summary">
                {newsInWords(voyage).join(' ')} {adviceOn(voyage)}{' '}
                {nextTier && <b>{nextTier.name}, a harder tier, is open. </b>}
                {saved.assisted && <b>Assisted by hints.</b>}
              </p>
              <p class="keepsakes">
                <For each={crew}>
                  {(mate) => <img class="mate" src={spriteOf(mate.species)} alt={mate.species.name} />}
                </For>
                <For each={relics}>
                  {(relic) => <img src={relicSprite(relic.id)} alt={relic.name} title={relic.name} />}
                </For>
              </p>
              <table>
                <tbody>
                  <For each={[...Object.entries(deedsOf(voyage)), [`${name} tier`, `× ${scorePercent / 100}`]]}>
                    {([deed, points]) => (
                      <tr>
                        <th scope="row">{deed}</th>
                        <td>{points.toLocaleString('en')}</td>
                      </tr>
                    )}
                  </For>
                </tbody>
              </table>
            </div>
          </section>
          <section class="panel stack">
            <h2>The route, on chart {seed}</h2>
            <ol class="route">
              <For each={route.map((lane, leg) => chart[leg][lane])} fallback={<li>The ship never left port.</li>}>
                {(stop, leg) => (
                  <li>
                    <img src={chartSprite(stop.kind)} alt="" />
                    <span>
                      {stop.name} <small>{STOP_TITLES[stop.kind]}</small>
                    </span>
                    <For each={saved.matches.filter((match) => match.stop === leg() + 1)}>
                      {({ id }, stage) => (
                        <A
                          href={`/replay/${id}`}
                          class="button round"
                          aria-label={`Watch battle ${stage() + 1} at ${stop.name}`}
                        >
                          <Icon svg={playIcon} />
                        </A>
                      )}
                    </For>
                  </li>
                )}
              </For>
            </ol>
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
        <A href={`/voyage?tier=${tier.number + (nextTier ? 1 : 0)}`} replace class="button main">
          New voyage
        </A>
      </fieldset>
      <Show when={isSharing()}>
        <ShareTextDialog text={shareText(voyage, saved.assisted ?? false)} onClose={() => setSharing(false)} />
      </Show>
    </Screen>
  );
}
