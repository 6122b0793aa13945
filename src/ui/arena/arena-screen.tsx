import './arena.css';
import { useSearchParams } from '@solidjs/router';
import { createSignal, type JSX, Show } from 'solid-js';
import type { Refusal } from '../../ecs/result.ts';
import type { ArenaDraft } from '../../storage/arena-draft.ts';
import type { FoughtBattle } from './battle-playback.ts';
import { Comparison } from './comparison.tsx';
import { Editor } from './editor.tsx';
import { createJobRunner } from './jobs.tsx';
import { openDraft } from './open-draft.ts';
import { Watch } from './watch.tsx';

export default function ArenaScreen(): JSX.Element {
  const { draft, change, replace, replaced } = openDraft();
  const [fought, setFought] = createSignal<FoughtBattle>();
  // The fight has an address of its own, so that the browser's Back button returns to the editor.
  const [search, setSearch] = useSearchParams();
  const jobs = createJobRunner();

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
            fallback={
              <Editor
                draft={current()}
                jobs={jobs}
                replaced={replaced()}
                onChange={change}
                onReplace={replace}
                onFight={() => fight(current())}
              />
            }
          >
            {(shown) => (
              <Watch title="Arena" fought={shown}>
                {(hasEnded) => (
                  <Comparison
                    fought={shown}
                    isTold={hasEnded()}
                    onChoose={(rules) => fight({ ...shown.draft, rules })}
                  />
                )}
              </Watch>
            )}
          </Show>
          <jobs.Progress />
        </>
      )}
    </Show>
  );
}
