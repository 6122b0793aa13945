import { For } from 'solid-js';
import { fleetSprite } from '../../scenes/fleet/hulls.ts';
import type { Guide } from '../match/guide.tsx';

const MARKS = [
  ['splash', 'Miss', 'nothing is there.'],
  ['fire', 'Hit', 'a ship is there, and still afloat.'],
  ['wreckage', 'Sunk', 'every cell of that ship is hit.'],
];

export const FLEET_GUIDE: Guide = {
  game: 'fleet',
  pages: [
    {
      title: 'Hide your fleet',
      Body: () => (
        <>
          <div class="figure">
            <img src={fleetSprite('emblem')} alt="" />
          </div>
          <p>
            Place your ships where the other side will not look. Tap or drag them, turn them, or let the dice do it.
          </p>
          <p>
            You can type too: <b>B4 3 down</b> puts a ship of three at B4, and <b>B4 B6</b> gives its two ends.
          </p>
        </>
      ),
    },
    {
      title: 'Sink theirs first',
      Body: () => (
        <>
          <p>Take turns to fire. By touch, tap a cell to aim and then press Fire.</p>
          <ul class="mark-key">
            <For each={MARKS}>
              {([sprite, name, meaning]) => (
                <li>
                  <img src={fleetSprite(sprite)} alt="" />
                  <span>
                    <b>{name}</b>: {meaning}
                  </span>
                </li>
              )}
            </For>
          </ul>
        </>
      ),
    },
  ],
  keys: [
    [['←', '↑', '↓', '→'], 'Move over the board'],
    [['Enter'], 'Place or pick up a ship; fire, or aim a salvo'],
    [['R', 'N', 'X'], 'Rotate the ship; next ship; place at random'],
    [['F'], 'Fire the salvo'],
    [['H'], 'A hint, against the computer. The result is marked as assisted'],
    [['P'], 'Use a power, on a voyage'],
    [['B'], 'Swap the boards on a small screen'],
    [['T'], 'Type commands'],
  ],
};
