import type { JSX } from 'solid-js';
import { Icon } from '../../controls/icon.tsx';
import { bombIcon, dropIcon, hourglassIcon } from '../../controls/icons.ts';
import { digits, type KeyMap } from '../../keys/key-map.ts';
import type { Guide } from '../../match/guide.tsx';
import { MATCH_KEYS } from '../../match/match-keys.ts';
import { FLEET_KEYS } from '../fleet-keys.ts';
import { Flag } from './ships.tsx';

export const HUNT_KEYS = {
  moveCursor: FLEET_KEYS.moveCursor,
  jump: FLEET_KEYS.jump,
  pressCell: { ...FLEET_KEYS.pressCell, does: 'Fire, or use the chosen power' },
  mark: { keys: ['M'], does: 'Mark the cell as water, or take the mark off' },
  toggleMarking: { keys: ['W'], does: 'Switch between firing and marking' },
  power: { keys: digits(1, 9), does: 'Choose a power' },
  putAway: { keys: ['Escape'], does: 'Put the chosen power away' },
  ...MATCH_KEYS,
} satisfies KeyMap;

function MarkingHelp(): JSX.Element {
  return (
    <p>
      To note a cell that must be water, use <Icon svg={dropIcon} /> <b>Mark</b>, a long press or a right click. It
      costs nothing.
    </p>
  );
}

export const HUNT_GUIDE: Guide = {
  pages: [
    {
      title: 'Read the clues',
      Body: () => (
        <>
          <p>Sink every hidden ship. One tap is one shot.</p>
          <p>
            A number at the edge counts the <b>ship cells</b> in its row or column. Start where two high ones cross.
            Once they are all found, the rest of that line darkens.
          </p>
          <MarkingHelp />
        </>
      ),
    },
    {
      title: 'Beat the countdowns',
      Body: () => (
        <>
          <p>
            Each shot runs every <Icon svg={hourglassIcon} /> <b>countdown</b> down by 1. At 0 that ship fires for its{' '}
            <Icon svg={bombIcon} /> <b>damage</b>. Lose all your ships, and the Hunt is lost.
          </p>
          <p>
            A hit shows its ship’s flag, such as <Flag ship={1} />, so sink the most dangerous first.
          </p>
          <p>
            Each <b>power</b> works once, and runs no countdown down.
          </p>
        </>
      ),
    },
  ],
  keys: HUNT_KEYS,
};

const { power: _, putAway: __, ...KEYS_WITHOUT_POWERS } = HUNT_KEYS;

export const PUZZLE_GUIDE: Guide = {
  pages: [
    {
      title: 'Never miss',
      Body: () => (
        <>
          <p>
            A number at the edge counts the <b>ship cells</b> in its row or column. Fire only where a ship must be. A
            hit shows its ship’s flag, such as <Flag ship={1} />.
          </p>
          <p>Look for a line with no cell to spare, and ask where the longest ship still fits.</p>
          <MarkingHelp />
        </>
      ),
    },
  ],
  keys: { ...KEYS_WITHOUT_POWERS, pressCell: { ...HUNT_KEYS.pressCell, does: 'Fire' } },
};
