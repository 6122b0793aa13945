import { A, useNavigate } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { matchPath } from '../match/seats.ts';
import { NameForm } from '../players/name-form.tsx';
import { enter, takeOwnName } from '../players/own-name.ts';
import { overview } from '../state/overview.ts';

export function Welcome(): JSX.Element {
  const navigate = useNavigate();
  const play = oneAtATime(async (): Promise<void> => {
    const { startFirstDuel } = await import('../duel/first-duel.tsx');
    navigate(matchPath(await startFirstDuel()));
    await enter(null);
  });
  return (
    <section class="panel stack welcome">
      <h2>Welcome aboard!</h2>
      <button type="button" class="button main play" onClick={play}>
        Play
      </button>
      <NameForm label="What’s your name?" action="Set sail" isSecondary submit={takeOwnName} />
      <button type="button" class="button" onClick={() => enter(null)}>
        Play as Guest
      </button>
      <p class="hint">
        {overview().isPartial && 'This device’s records cannot be read just now. '}
        <A href="/players">Import a backup</A>
      </p>
    </section>
  );
}
