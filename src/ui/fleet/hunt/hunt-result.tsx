import { A, useNavigate } from '@solidjs/router';
import type { JSX } from 'solid-js';
import type { Fleet } from '../../../ecs/fleet/fleet.ts';
import type { Outcome } from '../../../ecs/game.ts';
import { oneAtATime } from '../../controls/one-at-a-time.ts';
import { counted } from '../../controls/words.ts';
import { Result } from '../../match/result.tsx';
import type { Session } from '../../match/session.ts';
import { startHunt } from './start-hunt.ts';

function describeHunt({ shots, hits, sunk, hunt }: Outcome<Fleet>): string {
  const silenced = hunt?.silenced ? `, ${hunt.silenced} without ever firing` : '';
  const misses = counted(shots[0] - hits[0], 'miss', 'misses');
  return `${counted(shots[0], 'shot')} and ${misses}. ${counted(sunk[1].length, 'enemy ship')} sank${silenced}.`;
}

export function HuntResult(props: { session: Session<Fleet>; outcome: Outcome<Fleet> }): JSX.Element {
  const navigate = useNavigate();
  const { saved } = props.session;
  const again = oneAtATime(async (): Promise<void> => {
    navigate(await startHunt(saved.seats, saved.record.setup, saved.series), { replace: true });
  });
  return (
    <Result
      saved={saved}
      verdict={props.outcome}
      isAssisted={props.session.isAssisted()}
      summary={describeHunt(props.outcome)}
    >
      <div class="row fill">
        <A href="/" class="button">
          Main menu
        </A>
        <button type="button" class="button main" onClick={again}>
          Hunt again
        </button>
      </div>
    </Result>
  );
}
