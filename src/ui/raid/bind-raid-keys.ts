import type { Force } from '../../ecs/raid/figures.ts';
import { SPELLS } from '../../ecs/raid/kinds.ts';
import type { KeyMap } from '../keys/key-map.ts';
import { bindKeys, type HeldHandler } from '../keys/layers.ts';
import type { CardOrders } from './card-orders.ts';
import type { InputAction } from './held-input.ts';
import { CREW_KEYS, RAID_KEYS } from './raid-keys.ts';
import type { RaidSession } from './raid-session.ts';

/** Binds the keys that give orders. Returns all the keys that this raid has, for its help. */
export function bindRaidKeys(session: RaidSession, orders: CardOrders, chooseHero: () => void): KeyMap {
  const { view, clock, setClock, heldInput } = session;
  const when = (): boolean => !view().isOver;
  const holding = (...actions: InputAction[]): HeldHandler => ({
    hold(index, source) {
      setClock('running');
      heldInput.hold(source, actions[index]);
    },
    release: (source) => heldInput.release(source),
  });
  const deploy = (troop: Force) => (index: number) => orders.give({ kind: 'deploy', troop, gate: index + 1 });
  // With no cell named, the rules aim at the thickest crowd.
  const cast = (index: number): void =>
    orders.chosen() === SPELLS[index]
      ? orders.give({ kind: 'spell', spell: SPELLS[index] })
      : orders.choose(SPELLS[index]);

  bindKeys(
    RAID_KEYS,
    {
      move: holding('up', 'left', 'down', 'right'),
      moveByArrow: holding('left', 'up', 'down', 'right'),
      attack: holding('attack'),
      special: holding('special'),
      barbarian: deploy('barbarian'),
      archer: deploy('archer'),
      balloon: deploy('balloon'),
      spell: cast,
      heroCard: chooseHero,
    },
    // Space attacks from any button while the raid runs. While the clock stands, it presses the button.
    { when, overridesButtons: () => clock() === 'running' },
  );
  if (view().monsters.length === 0) return RAID_KEYS;
  bindKeys(CREW_KEYS, { crew: deploy('monster') }, { when });
  return { ...RAID_KEYS, ...CREW_KEYS };
}
