import type { Guide } from '../../match/guide.tsx';
import { EDITOR_KEYS } from './editor-keys.ts';

export const EDITOR_GUIDE: Guide = {
  pages: [
    {
      title: 'Build a village',
      Body: () => (
        <>
          <p>Choose a tool, and tap the map. Each piece costs gold, and every change is saved.</p>
          <p>
            Raiders land anywhere on the shore. They earn a star each for half the buildings, the town hall, and
            everything.
          </p>
          <p>
            The cog sets the isle’s land and size, and can make its vaults or cages the prize in place of the town hall.
          </p>
        </>
      ),
    },
  ],
  keys: EDITOR_KEYS,
};
