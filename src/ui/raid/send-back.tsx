import { createResource, createSignal, type JSX, Show } from 'solid-js';
import type { RaidSetup } from '../../ecs/raid/setup.ts';
import { accept, type Result, refuse } from '../../ecs/result.ts';
import { loadMatch, type SavedMatch } from '../../storage/matches.ts';
import { findOwnVillage } from '../../storage/villages.ts';
import { Icon } from '../controls/icon.tsx';
import { shareNetworkIcon } from '../controls/icons.ts';
import { idOf } from '../match/seat-picker.tsx';
import { seatNames } from '../match/seats.ts';
import { ShareDialog } from '../sharing/share-button.tsx';

async function isOnSentVillage({ record, seats, series, countsAs }: SavedMatch): Promise<boolean> {
  const { rules, conquest, village } = record.setup as RaidSetup;
  if (rules !== 'siege' || conquest || series || countsAs) return false;
  return !(await findOwnVillage(village, idOf(seats[0])));
}

/** The match as it is stored now, since a result screen holds it as it was opened. */
async function finishedReplay(id: string): Promise<Result<unknown>> {
  const saved = await loadMatch(id);
  return saved ? accept({ names: seatNames(saved.seats), ...saved.record }) : refuse('This raid is no longer stored.');
}

/** Shown only after a raid on a village that somebody else built. */
export function SendBackButton(props: { saved: SavedMatch }): JSX.Element {
  const [isShown] = createResource(() => isOnSentVillage(props.saved));
  const [isSending, setSending] = createSignal(false);
  return (
    <Show when={isShown()}>
      <button type="button" class="button" onClick={() => setSending(true)}>
        <Icon svg={shareNetworkIcon} />
        Send the replay back
      </button>
      <Show when={isSending()}>
        <ShareDialog
          noun="match"
          sendsAtOnce
          contents={() => finishedReplay(props.saved.id)}
          onClose={() => setSending(false)}
        />
      </Show>
    </Show>
  );
}
