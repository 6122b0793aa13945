import { A } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { addPlayer } from '../../storage/add-player.ts';
import { choosePlayer } from '../../storage/players.ts';
import { WELCOMED } from '../../storage/settings.ts';
import { NameForm } from '../players/name-form.tsx';
import { overview, refreshOverview } from '../state/overview.ts';
import { changeSettings, settings } from '../state/settings.ts';

/** Ends the welcome, with that player or with Guest. */
export async function enter(playerId: string | null): Promise<void> {
  await choosePlayer(playerId);
  await changeSettings({ taught: [...settings().taught, WELCOMED] });
  await refreshOverview();
}

export function Welcome(): JSX.Element {
  return (
    <section class="panel stack">
      <h2>Welcome aboard!</h2>
      <p>
        Outwit three monsters, hunt a hidden fleet or storm a village, against the computer or a friend. Or take one
        crew through it all on a Voyage. Each game shows you how.
      </p>
      <NameForm label="What’s your name?" action="Set sail" submit={addPlayer} onDone={({ id }) => enter(id)} />
      <button type="button" class="button" onClick={() => enter(null)}>
        Play as Guest
      </button>
      <p class="hint">
        {overview().isPartial
          ? 'This device’s records cannot be read just now.'
          : 'This device has no records yet, so you start afresh.'}{' '}
        <A href="/players">Import a backup</A>
      </p>
    </section>
  );
}
