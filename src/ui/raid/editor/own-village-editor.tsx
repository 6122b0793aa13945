import { useNavigate } from '@solidjs/router';
import { createSignal, type JSX, Show } from 'solid-js';
import { readVillage } from '../../../ecs/raid/read-village.ts';
import type { Village } from '../../../ecs/raid/village.ts';
import { accept, type Result } from '../../../ecs/result.ts';
import { removeVillage, type SavedVillage } from '../../../storage/villages.ts';
import { downloadJson } from '../../controls/download.ts';
import { oneAtATime } from '../../controls/one-at-a-time.ts';
import { useLeave } from '../../navigation/back.ts';
import { ShareDialog } from '../../sharing/share-button.tsx';
import { createWorkerClient } from '../../work/worker-client.ts';
import { hero } from '../hero-choice.tsx';
import { breachesInWords, createLastBreaches } from '../last-breaches.ts';
import { startSiege } from '../raiding.ts';
import { DeleteVillageDialog } from '../village-dialogs.tsx';
import { clockTime, starsOf } from '../words.ts';
import { openVillage } from './open-village.ts';
import { VillageEditor } from './village-editor.tsx';

/** The editor, with the ways to try a village out and to pass it on. */
export function OwnVillageEditor(props: { saved: SavedVillage }): JSX.Element {
  const leave = useLeave('/raid/villages');
  const navigate = useNavigate();
  const trial = createWorkerClient('trial');
  const { village, change } = openVillage(props.saved);
  const [breaches, setBreaches] = createLastBreaches(props.saved.id);
  const [shown, setShown] = createSignal<'send' | 'delete'>();
  const [report, setReport] = createSignal<Result<string> | undefined>(
    breaches().length > 0 ? accept(breachesInWords(breaches())) : undefined,
  );

  const ifSound = (act: (sound: Village) => unknown) => (): void => {
    const checked = readVillage(village());
    if (checked.ok) act(checked.value);
    else setReport(checked);
  };
  const raid = oneAtATime(async (sound: Village) => navigate(await startSiege(sound, { countsAs: 'nothing' })));
  const tryOut = oneAtATime(async (sound: Village) => {
    setReport(accept('The computer is raiding…'));
    const { stars, destruction, ticks, breaches } = await trial({ hero: hero(), village: sound });
    const score = `The computer took ${starsOf(stars)}: ${destruction}% in ${clockTime(ticks)}.`;
    setReport(accept(`${score} ${breachesInWords(setBreaches(breaches))}`));
  });
  const edit = (changed: Village): void => {
    // The marks are cells, which mean nothing on another isle.
    if (String(changed.rules?.outline) !== String(village().rules?.outline)) setBreaches([]);
    change(changed);
  };
  const more = (close: () => void): JSX.Element => {
    const closing = (act: () => unknown) => (): void => {
      close();
      act();
    };
    return (
      <div class="row fill">
        <button type="button" class="button danger" onClick={closing(() => setShown('delete'))}>
          Delete
        </button>
        <button type="button" class="button" onClick={closing(ifSound((sound) => downloadJson('village', sound)))}>
          Export
        </button>
      </div>
    );
  };

  return (
    <>
      <VillageEditor village={village()} onChange={edit} breaches={breaches()} report={report()} more={more}>
        <button type="button" class="button" onClick={ifSound(tryOut)}>
          Let the computer raid it
        </button>
        <button type="button" class="button" onClick={ifSound(() => setShown('send'))}>
          Send to a friend
        </button>
        <button type="button" class="button main" onClick={ifSound(raid)}>
          Test raid
        </button>
      </VillageEditor>
      <Show when={shown() === 'send'}>
        <ShareDialog noun="village" contents={async () => readVillage(village())} onClose={() => setShown()} />
      </Show>
      <Show when={shown() === 'delete'}>
        <DeleteVillageDialog
          name={village().name}
          onDelete={() => removeVillage(props.saved.id).then(leave)}
          onClose={() => setShown()}
        />
      </Show>
    </>
  );
}
