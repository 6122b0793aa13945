import { type Accessor, createSignal } from 'solid-js';
import type { Village } from '../../../ecs/raid/village.ts';
import { changeVillage, isSameVillage, loadVillage, type SavedVillage } from '../../../storage/villages.ts';
import { writeOnlyNewest } from '../../../storage/write-only-newest.ts';
import { notify } from '../../shell/notices.tsx';
import { followOtherTabs } from '../../state/other-tabs.ts';

export interface OpenVillage {
  village: Accessor<Village>;
  /** Resolves once the change is stored. */
  change(village: Village): Promise<void>;
}

/** Keeps a village stored while it is edited. Where another tab changes it, this one follows and overwrites nothing. */
export function openVillage(opened: SavedVillage): OpenVillage {
  const [village, setVillage] = createSignal(opened.village);
  let saved = opened;
  const follow = (newer: SavedVillage): void => {
    saved = newer;
    setVillage(newer.village);
    notify({
      topic: 'overtaken',
      message: 'This village was changed in another tab, so this one has caught up.',
      isBrief: true,
    });
  };
  const write = writeOnlyNewest(async () => {
    const result = await changeVillage(saved, { village: village() });
    if (result.overtaken) follow(result.saved);
    else saved = result.saved;
  });
  followOtherTabs(new RegExp(`^village:${opened.id}$`), async () => {
    const stored = await loadVillage(opened.id);
    if (stored && !isSameVillage(stored.village, saved.village)) follow(stored);
  });
  return {
    village,
    change(changed) {
      setVillage(changed);
      return write();
    },
  };
}
