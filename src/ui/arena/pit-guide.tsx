import { digits, type KeyMap } from '../keys/key-map.ts';
import type { Guide } from '../match/guide.tsx';

export const PIT_KEYS = {
  choose: { keys: digits(1, 9), does: 'Add a fighter to the team, or take it out' },
} satisfies KeyMap;

export const PIT_GUIDE: Guide = {
  pages: [
    {
      title: 'Beat the line-up',
      Body: () => (
        <>
          <p>
            The two at the front trade blows, yours first, with no luck involved. The table shows what each would deal
            to the other.
          </p>
          <p>When one falls, the next in its line steps in and strikes at once. Wounds last.</p>
          <p>The strongest first never wins, and a fighter may be best kept back for a later foe.</p>
        </>
      ),
    },
  ],
  keys: PIT_KEYS,
};
