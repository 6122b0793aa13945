import { type JSX, Show } from 'solid-js';
import type { Duel } from '../../ecs/duel/duel.ts';
import { stormPercent } from '../../ecs/duel/turn.ts';
import type { DuelView } from '../../ecs/duel/view.ts';
import { counted } from '../controls/words.ts';
import { MatchBar, WhoseTurn } from '../match/match-bar.tsx';
import { usePurpose } from '../match/purpose.ts';
import type { Session } from '../match/session.ts';
import { skipOnPress } from '../match/skip.ts';
import { drawnSeatsOf } from './drawn-seat.ts';
import { DuelField } from './duel-field.tsx';
import { duelGuide } from './duel-guide.tsx';
import { DuelResult } from './duel-result.tsx';
import { Orders } from './orders.tsx';

const STORM_WARNING_ROUNDS = 4;

function stormNotice({ round, rules }: DuelView): string {
  if (round >= rules.stormRound) return ` · Storm: ${stormPercent(rules, round)}% health`;
  return rules.stormRound - round <= STORM_WARNING_ROUNDS ? ` · Storm in round ${rules.stormRound}` : '';
}

function progress(view: DuelView): string {
  if (view.turnsLeft !== undefined) return `Win in ${counted(view.turnsLeft, 'turn')}`;
  return `Round ${view.round}${stormNotice(view)}`;
}

export function Battle(props: { session: Session<Duel> }): JSX.Element {
  const { session } = props;
  const { startsPlain } = usePurpose();
  const { names, view, mover, outcome } = session;
  const drawnSeat = drawnSeatsOf(session.saved.seats);
  return (
    <main class="screen duel" classList={{ over: Boolean(outcome()), plain: startsPlain && view().turns === 0 }}>
      <MatchBar guide={duelGuide(view().chart, view().rules)} session={session}>
        <h1 data-seat={drawnSeat(mover())} aria-live="polite">
          <Show when={!outcome()} fallback="Battle over">
            <WhoseTurn name={names[mover()]} />
          </Show>
          <small>{outcome() ? '' : progress(view())}</small>
        </h1>
      </MatchBar>
      <DuelField
        display={session}
        drawnSeat={drawnSeat}
        seed={session.saved.record.seed}
        onStage={(stage) => skipOnPress(session, stage)}
      />
      <Show when={outcome()} fallback={<Orders session={session} />}>
        {(ended) => <DuelResult session={session} outcome={ended()} />}
      </Show>
    </main>
  );
}
