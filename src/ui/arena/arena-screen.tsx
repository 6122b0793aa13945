import './arena.css';
import { useSearchParams } from '@solidjs/router';
import { createResource, createSignal, type JSX, Show } from 'solid-js';
import type { Refusal } from '../../ecs/result.ts';
import { type ArenaDraft, loadDraft, storeDraft } from '../../storage/arena-draft.ts';
import type { FoughtBattle } from './battle-playback.ts';
import { Comparison } from './comparison.tsx';
import { firstDraft } from './dialogs.tsx';
import { Editor } from './editor.tsx';
import { createJobRunner } from './jobs.tsx';
import { Watch } from './watch.tsx';

/** A larger battle came from a file, and storing it with each edit would stall the page. */
const MAX_STORED_MONSTERS = 2000;

export default function ArenaScreen(): JSX.Element {
  const [draft, { mutate: setDraft }] = createResource(async () => (await loadDraft()) ?? firstDraft());
  const [fought, setFought] = createSignal<FoughtBattle>();
  // The fight has an address of its own, so that the browser's Back button returns to the editor.
  const [search, setSearch] = useSearchParams();
  const jobs = createJobRunner();

  const change = (changed: ArenaDraft): void => {
    setDraft(changed);
    if (changed.teams[0].monsters.length + changed.teams[1].monsters.length <= MAX_STORED_MONSTERS) storeDraft(changed);
  };
  const fight = async (battle: ArenaDraft): Promise<Refusal | undefined> => {
    const transcript = await jobs.run('fight', battle);
    if (!transcript.ok) return transcript;
    setFought({ draft: battle, transcript: transcript.value });
    if (!search.watch) setSearch({ watch: 1 });
    return undefined;
  };
  if (search.watch) setSearch({ watch: undefined }, { replace: true });

  return (
    <Show when={draft()}>
      {(current) => (
        <>
          <Show
            when={search.watch ? fought() : undefined}
            keyed
            fallback={<Editor draft={current()} jobs={jobs} onChange={change} onFight={() => fight(current())} />}
          >
            {(shown) => (
              <Watch title="Arena" fought={shown} onBack={() => history.back()}>
                <Comparison fought={shown} onChoose={(rules) => fight({ ...shown.draft, rules })} />
              </Watch>
            )}
          </Show>
          <jobs.Progress />
        </>
      )}
    </Show>
  );
}
