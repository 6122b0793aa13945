import { type Accessor, createResource, createSignal, onCleanup } from 'solid-js';
import { type ArenaDraft, isSameDraft, keepEarlierDraft, loadDraft, storeDraft } from '../../storage/arena-draft.ts';
import { writeOnlyNewest } from '../../storage/write-only-newest.ts';
import { listen } from '../controls/listen.ts';
import { followOtherTabs } from '../state/other-tabs.ts';
import { EXAMPLES } from './examples.ts';

/** Storing a larger battle with each key press would stall the page, so it waits for a pause. */
const LARGE_BATTLE = 2000;
const PAUSE_MS = 300;

export interface OpenDraft {
  /** Undefined until it has loaded. */
  draft: Accessor<ArenaDraft | undefined>;
  change(draft: ArenaDraft): void;
  /** Loads another battle, and keeps the player's own among their earlier ones. */
  replace(draft: ArenaDraft): void;
  /** What `replace` last replaced, until the next edit. */
  replaced: Accessor<ArenaDraft | undefined>;
}

/** The battle in Arena's editor, kept stored and in step with other tabs. */
export function openDraft(): OpenDraft {
  const [draft, { mutate, refetch }] = createResource(async () => (await loadDraft()) ?? EXAMPLES[1].battle);
  const [replaced, setReplaced] = createSignal<ArenaDraft>();
  let unsaved: ArenaDraft | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const write = writeOnlyNewest(async () => {
    const newest = unsaved;
    unsaved = undefined;
    if (newest) await storeDraft(newest);
  });
  const change = (changed: ArenaDraft): void => {
    unsaved = mutate(changed);
    setReplaced();
    clearTimeout(timer);
    if (changed.teams[0].monsters.length + changed.teams[1].monsters.length <= LARGE_BATTLE) write();
    else timer = setTimeout(write, PAUSE_MS);
  };
  // A browser may ask before it leaves only in the moment that a large edit is still unsaved.
  listen('beforeunload', (event) => {
    if (!unsaved) return;
    write();
    event.preventDefault();
  });
  onCleanup(write);
  followOtherTabs(/^arena$/, refetch);
  return {
    draft,
    change,
    replaced,
    replace(loaded) {
      const before = draft();
      const isOwn = before && EXAMPLES.every(({ battle }) => !isSameDraft(battle, before));
      if (isOwn) keepEarlierDraft(before);
      // Trying one example after another still leads back to the player's own teams.
      const undo = isOwn ? before : (replaced() ?? before);
      change(loaded);
      setReplaced(undo);
    },
  };
}
