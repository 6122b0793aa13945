import { useNavigate } from '@solidjs/router';
import { createSignal, type JSX, Show } from 'solid-js';
import { type Fleet, fleet } from '../../ecs/fleet/fleet.ts';
import type { Outcome } from '../../ecs/game.ts';
import { Match } from '../../ecs/match.ts';
import { perSeat } from '../../ecs/seat.ts';
import { createMatch, swapSeats } from '../../storage/matches.ts';
import { snapshotOf } from '../../storage/snapshot.ts';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { percent } from '../controls/words.ts';
import { Result, ResultButtons } from '../match/result.tsx';
import { freshSeed, matchPath, reseated } from '../match/seats.ts';
import type { Session } from '../match/session.ts';
import { HeatMap } from './heat-map.tsx';

export function FleetResult(props: { session: Session<Fleet>; outcome: Outcome<Fleet> }): JSX.Element {
  const navigate = useNavigate();
  const { saved } = props.session;
  const { shots, hits, afloat } = props.outcome;
  /** The seats change places, so that the first shot alternates. */
  const rematch = oneAtATime(async (): Promise<void> => {
    const seats = swapSeats(reseated(saved.seats));
    const snapshot = snapshotOf(Match.start(fleet, saved.record.setup, freshSeed()));
    navigate(matchPath(await createMatch(seats, snapshot, { onTable: saved.onTable })), { replace: true });
  });
  const [isReviewing, setReviewing] = createSignal(false);
  return (
    <>
      <Result
        onReview={() => setReviewing(true)}
        saved={saved}
        verdict={props.outcome}
        isAssisted={props.session.isAssisted()}
        summary=""
        figures={{
          Shots: shots,
          Accuracy: perSeat((seat) => (shots[seat] > 0 ? percent(hits[seat] / shots[seat]) : '–')),
          'Ships afloat': afloat,
        }}
      >
        <ResultButtons onReview={() => setReviewing(true)}>
          <button type="button" class="button main" onClick={rematch}>
            Rematch
          </button>
        </ResultButtons>
      </Result>
      <Show when={isReviewing()}>
        <HeatMap session={props.session} onClose={() => setReviewing(false)} />
      </Show>
    </>
  );
}
