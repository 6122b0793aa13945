import { RELICS, ROSTER, VESSELS } from '../../series/voyage/content/content.ts';
import { readState } from '../../series/voyage/read-state.ts';
import { FEATS, type Feat, joinUnlocks, type Unlocks, unlocksFrom } from '../../series/voyage/unlocks.ts';
import type { SavedVoyage } from '../../storage/voyages.ts';
import { listed } from '../controls/words.ts';
import { FEAT_WORDS } from './words.ts';

/** All that some voyages have opened. An entry of an earlier format does not say, so its state is read. */
export function unlockedBy(voyages: SavedVoyage[]): Unlocks {
  return joinUnlocks(
    voyages.flatMap(({ unlocks, state }) => {
      const voyage = unlocks ? undefined : readState(state);
      return unlocks ?? (voyage?.ok ? unlocksFrom(voyage.value) : []);
    }),
  );
}

/** The names of the ships and relics that some feats open. */
export function openedBy(feats: string[]): string[] {
  const isOpened = ({ feat }: { feat?: Feat }): boolean => feat !== undefined && feats.includes(feat);
  return [
    ...VESSELS.filter(isOpened).map(({ name }) => `the ${name}`),
    ...RELICS.filter(isOpened).map(({ name }) => name),
  ];
}

/** What `now` has that `before` lacked, in sentences. */
export function openedInWords(before: Unlocks, now: Unlocks): string[] {
  const things = openedBy(now.feats.filter((feat) => !before.feats.includes(feat)));
  const mates = ROSTER.monsters.filter(({ id }) => now.mates.includes(id) && !before.mates.includes(id));
  return [
    things.length > 0 && `Opened: ${listed(things)}.`,
    mates.length > 0 && `${listed(mates.map(({ name }) => name))} can now be first mate.`,
  ].filter((sentence) => sentence !== false);
}

/** The first feat that is still to be earned, and what it opens. */
export function nextInWords({ feats }: Unlocks): string[] {
  const feat = (Object.keys(FEATS) as Feat[]).find((each) => !feats.includes(each) && openedBy([each]).length > 0);
  return feat ? [`Next: ${FEAT_WORDS[feat].toLowerCase()}, to open ${listed(openedBy([feat]))}.`] : [];
}
