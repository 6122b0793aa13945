import { A } from '@solidjs/router';
import { For, type JSX, onMount, Show } from 'solid-js';
import type { Verdict } from '../../ecs/game.ts';
import { otherSeat, type Pair, SEATS } from '../../ecs/seat.ts';
import { playSound } from '../../scenes/sound.ts';
import { isGuestsAlone, type SavedMatch } from '../../storage/matches.ts';
import { takeFocus } from '../controls/focus.ts';
import { ResultFeats } from '../logbook/result-feats.tsx';
import { KeepUnderName } from '../players/keep-under-name.tsx';
import { TallyLine } from '../players/tally-line.tsx';
import { askToKeepStorage } from '../shell/persistence.ts';
import { playerWithId } from '../state/overview.ts';
import { usePurpose } from './purpose.ts';
import { isPerson, seatNames } from './seats.ts';
import { VictoryBanner } from './victory-banner.tsx';

interface ResultProps {
  saved: SavedMatch;
  verdict: Verdict;
  /** By default, `title` and `isCheerful` follow from the verdict. */
  title?: string;
  isCheerful?: boolean;
  isAssisted?: boolean;
  /** A line on the match as a whole. */
  summary: string;
  /** Shown under the title. */
  score?: JSX.Element;
  /** The rows of the table: each has a heading, and a figure for each seat. */
  figures?: Record<string, Pair<number | string>>;
  /** Opens the review, in a game that has one. */
  onReview?: () => void;
  children: JSX.Element;
}

function headline({ seats }: SavedMatch, { winner }: Verdict): string {
  if (winner === null) return 'It’s a draw';
  if (seats.every(isPerson)) return `${seatNames(seats)[winner]} wins!`;
  return isPerson(seats[winner]) ? 'Victory!' : 'Defeat';
}

/** The Main menu and Review buttons, followed by the caller's button to play again. */
export function ResultButtons(props: { onReview: () => void; children: JSX.Element }): JSX.Element {
  return (
    <div class="row fill">
      <A href="/" class="button">
        Main menu
      </A>
      <button type="button" class="button" onClick={props.onReview}>
        Review
      </button>
      {props.children}
    </div>
  );
}

function ResultPanel(props: ResultProps): JSX.Element {
  const { showsTallies, nextStep, WayOn, whyNoReplay, describeEnd } = usePurpose();
  const ownWords = describeEnd?.(props.verdict);
  const names = seatNames(props.saved.seats);
  const { winner, resigned } = props.verdict;
  const isWon = props.isCheerful ?? (winner !== null && isPerson(props.saved.seats[winner]));
  onMount(() => playSound(isWon ? 'win' : 'lose'));
  return (
    <section class="panel result" classList={{ won: isWon }} aria-label="Result">
      <div class="stack">
        <h2 tabindex="-1" ref={takeFocus}>
          {ownWords?.title ?? props.title ?? headline(props.saved, props.verdict)}
        </h2>
        {/* A voyage and a puzzle tell of their own feats, and a match with no replay is not verified yet. */}
        <Show when={!props.saved.voyage && !ownWords && !whyNoReplay?.()}>
          <ResultFeats seats={props.saved.seats} occasion={{ match: props.saved.id }} />
        </Show>
        {props.score}
        <p class="summary">
          <Show when={!ownWords} fallback={ownWords?.summary}>
            {resigned && winner !== null && `${names[otherSeat(winner)]} gave up. `}
            {props.summary} {props.isAssisted && <b>Assisted by hints.</b>}{' '}
            {whyNoReplay?.() || <A href={`/replay/${props.saved.id}`}>Watch or send it</A>}
          </Show>
        </p>
        <Show when={!ownWords && props.figures}>
          <table>
            <thead>
              <tr>
                <td />
                <For each={names}>{(name) => <th scope="col">{name}</th>}</For>
              </tr>
            </thead>
            <tbody>
              <For each={Object.entries(props.figures ?? {})}>
                {([measure, figures]) => (
                  <tr>
                    <th scope="row">{measure}</th>
                    <For each={SEATS}>{(seat) => <td>{figures[seat]}</td>}</For>
                  </tr>
                )}
              </For>
            </tbody>
          </table>
        </Show>
        <For each={showsTallies ? props.saved.seats : []}>
          {(contestant) => (
            <Show when={contestant.kind === 'player' && playerWithId(contestant.id)}>
              {(player) => (
                <p class="record">
                  {player().name}’s record <TallyLine player={player()} game={props.saved.record.game} />
                </p>
              )}
            </Show>
          )}
        </For>
      </div>
      <fieldset class="stack" aria-label="What next">
        <Show when={isWon && isGuestsAlone(props.saved) && props.saved.countsAs !== 'nothing'}>
          <KeepUnderName>Keep this win under your name</KeepUnderName>
        </Show>
        <Show
          when={nextStep?.()}
          fallback={
            WayOn ? (
              <WayOn verdict={props.verdict} onReview={whyNoReplay?.() ? undefined : props.onReview} />
            ) : (
              props.children
            )
          }
        >
          {(step) => (
            <div class="row fill">
              <Show when={props.onReview}>
                <button type="button" class="button" onClick={props.onReview}>
                  Review
                </button>
              </Show>
              <A href={step().href} replace class="button main">
                {step().label}
              </A>
            </div>
          )}
        </Show>
      </fieldset>
    </section>
  );
}

/**
 * Shows how a match ended, and the tallies that it changed. The children offer to play again, unless the match's
 * purpose has a next step. It must be shown only once the match is stored, since a win may lead straight on.
 */
export function Result(props: ResultProps): JSX.Element {
  const { goesStraightOn, nextStep } = usePurpose();
  const { winner } = props.verdict;
  const step = goesStraightOn && winner !== null && isPerson(props.saved.seats[winner]) && nextStep?.();
  onMount(askToKeepStorage);
  return step ? <VictoryBanner href={step.href} /> : <ResultPanel {...props} />;
}
