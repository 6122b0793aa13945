import { For } from 'solid-js';
import type { FleetView } from '../../ecs/fleet/view.ts';
import { fleetSprite } from '../../scenes/fleet/hulls.ts';
import type { Guide } from '../match/guide.tsx';
import { FLEET_KEYS, POWER_KEYS } from './fleet-keys.ts';

const MARKS = [
  ['splash', 'Miss', 'nothing is there.'],
  ['fire', 'Hit', 'a ship is there, and still afloat.'],
  ['wreckage', 'Sunk', 'every cell of that ship is hit.'],
];

export const FLEET_GUIDE: Guide = {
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
  keys: FLEET_KEYS,
};

/** The guide of a match, which lists the key for powers only if the player has any. */
export function fleetGuideFor({ powers }: FleetView): Guide {
  return powers.length > 0 ? { ...FLEET_GUIDE, keys: { ...POWER_KEYS, ...FLEET_KEYS } } : FLEET_GUIDE;
}
