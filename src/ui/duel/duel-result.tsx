import { A } from '@solidjs/router';
import { createSignal, For, type JSX, lazy, Show } from 'solid-js';
import type { Duel } from '../../ecs/duel/duel.ts';
import type { Outcome } from '../../ecs/game.ts';
import { type Pair, perSeat, SEATS } from '../../ecs/seat.ts';
import { Choice } from '../controls/choice.tsx';
import { counted } from '../controls/words.ts';
import { Result, ResultButtons } from '../match/result.tsx';
import type { Session } from '../match/session.ts';

const Review = lazy(async () => ({ default: (await import('./review.tsx')).Review }));

export function DuelResult(props: { session: Session<Duel>; outcome: Outcome<Duel> }): JSX.Element {
  const { saved, names } = props.session;
  const [keeps, setKeeps] = createSignal<Pair<boolean>>([true, true]);
  const [isReviewing, setReviewing] = createSignal(false);
  const ranOutOfTurns = (): boolean => props.session.history().at(-1)?.kind === 'out-of-turns';
  return (
    <>
      <Result
        onReview={() => setReviewing(true)}
        saved={saved}
        verdict={props.outcome}
        isAssisted={props.session.isAssisted()}
        summary={ranOutOfTurns() ? 'The turns ran out.' : `The battle took ${counted(props.outcome.turns, 'turn')}.`}
        figures={{ 'Monsters defeated': props.outcome.defeated, 'Health left': props.outcome.healthLeft }}
      >
        <For each={SEATS}>
          {(seat) => (
            <Choice
              legend={`Next team for ${names[seat]}`}
              options={[
                [true, 'The same'],
                [false, 'A new one'],
              ]}
              value={keeps()[seat]}
              onChange={(keep) => setKeeps(perSeat((each) => (each === seat ? keep : keeps()[each])))}
            />
          )}
        </For>
        <ResultButtons onReview={() => setReviewing(true)}>
          <A
            href={`/duel?after=${saved.id}&keep=${SEATS.filter((seat) => keeps()[seat]).join('')}`}
            replace
            class="button main"
          >
            Battle again
          </A>
        </ResultButtons>
      </Result>
      <Show when={isReviewing()}>
        <Review session={props.session} onClose={() => setReviewing(false)} />
      </Show>
    </>
  );
}
