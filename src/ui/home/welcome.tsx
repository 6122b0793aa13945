import { A, useNavigate } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { startFirstMatch } from '../games.ts';
import { matchPath } from '../match/seats.ts';
import { NameForm } from '../players/name-form.tsx';
import { enter, takeOwnName } from '../players/own-name.ts';
import { currentPlayerId, overview } from '../state/overview.ts';

export function Welcome(): JSX.Element {
  const navigate = useNavigate();
  const play = oneAtATime(async (takeIfTyped: () => Promise<boolean>): Promise<void> => {
    if (!(await takeIfTyped())) return;
    navigate(matchPath(await startFirstMatch()));
    await enter(currentPlayerId());
  });
  return (
    <section class="panel stack welcome">
      <h2>Welcome aboard!</h2>
      <NameForm
        label="What’s your name?"
        action="Set sail"
        submit={takeOwnName}
        lead={(takeIfTyped) => (
          <button type="button" class="button main play" onClick={() => play(takeIfTyped)}>
            Play
          </button>
        )}
      />
      <button type="button" class="button" onClick={() => enter(null)}>
        Play as Guest
      </button>
      <p class="hint">
        {overview().isPartial && 'This device’s records cannot be read just now. '}
        <A href="/open">Open a link</A> · <A href="/players">Import a backup</A>
      </p>
    </section>
  );
}
